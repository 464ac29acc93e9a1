#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace crownhead::fuzz {

// Each takes any bytes, and aborts if the program mishandles them.
struct Target {
  std::string_view name;
  void (*run)(std::string_view input);
  // Good inputs to start from.
  std::vector<std::string> seeds;
};

std::vector<Target> AllTargets();

}  // namespace crownhead::fuzz
