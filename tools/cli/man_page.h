#ifndef TOOLS_CLI_MAN_PAGE_H_
#define TOOLS_CLI_MAN_PAGE_H_

#include <span>
#include <string>

#include "tools/cli/command.h"

namespace crownhead::cli {

// crownhead(1), in roff.
std::string ManPage(std::span<const Command> commands);

}  // namespace crownhead::cli

#endif  // TOOLS_CLI_MAN_PAGE_H_
