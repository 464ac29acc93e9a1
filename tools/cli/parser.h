// Commands as CLI11 reads and describes them.

#pragma once

#include <span>
#include <string>

#include "absl/status/statusor.h"
#include "tools/cli/arguments.h"
#include "tools/cli/command.h"

namespace crownhead::cli {

// Reads `--name value`, `--name=value` and `--switch`. The last of a repeated flag counts.
absl::StatusOr<Arguments> Parse(const Command& command, std::span<const std::string> words);

std::string ProgramHelp(std::span<const Command> commands);
std::string CommandHelp(const Command& command);

}  // namespace crownhead::cli
