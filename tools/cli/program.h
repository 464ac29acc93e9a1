#pragma once

#include <span>
#include <string>

#include "tools/cli/command.h"

namespace crownhead::cli {

// Runs a command line, given without the program's name. Returns the exit status: 0 if done, 1 for
// bad input or a failure, 2 for wrong usage.
int Run(std::span<const std::string> words, const Console& console);

}  // namespace crownhead::cli
