// Scripts that let a shell complete the program's commands, flags and values.

#ifndef TOOLS_CLI_COMPLETION_H_
#define TOOLS_CLI_COMPLETION_H_

#include <span>
#include <string>

#include "tools/cli/command.h"

namespace crownhead::cli {

// The first command is the one that runs when none is named.
std::string BashCompletion(std::span<const Command> commands);
std::string ZshCompletion(std::span<const Command> commands);

}  // namespace crownhead::cli

#endif  // TOOLS_CLI_COMPLETION_H_
