#ifndef TOOLS_CLI_HELP_H_
#define TOOLS_CLI_HELP_H_

#include <span>
#include <string>

#include "tools/cli/command.h"

namespace crownhead::cli {

std::string ProgramHelp(std::span<const Command> commands);
std::string CommandHelp(const Command& command);

}  // namespace crownhead::cli

#endif  // TOOLS_CLI_HELP_H_
