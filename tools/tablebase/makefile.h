#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "absl/status/statusor.h"
#include "search/tablebase/build/job.h"

namespace crownhead::tablebase {

// A Makefile for GNU make in which each job is a rule that runs `program`. Fails if make has no way
// to spell the folder.
absl::StatusOr<std::string> FormatMakefile(std::span<const Job> jobs,
                                           const std::filesystem::path& folder,
                                           const std::filesystem::path& program);

}  // namespace crownhead::tablebase
