#pragma once

#include <filesystem>
#include <string_view>

#include "gtest/gtest.h"

namespace crownhead {

// An empty folder for the running test alone.
inline std::filesystem::path FreshFolder(std::string_view name = "files") {
  const std::filesystem::path folder =
      std::filesystem::path(testing::TempDir()) /
      testing::UnitTest::GetInstance()->current_test_info()->name() / name;
  std::filesystem::remove_all(folder);
  std::filesystem::create_directories(folder);
  return folder;
}

}  // namespace crownhead
