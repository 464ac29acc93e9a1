#ifndef TOOLS_CLI_COMMANDS_COMMANDS_H_
#define TOOLS_CLI_COMMANDS_COMMANDS_H_

#include "tools/cli/command.h"

namespace crownhead::cli {

Command AnalyzeCommand();
Command BenchCommand();
Command ConvertCommand();
Command FitCommand();
Command MatchCommand();
Command MovesCommand();
Command PerftCommand();
Command PlayCommand();
Command SelfPlayCommand();
Command SolveCommand();

}  // namespace crownhead::cli

#endif  // TOOLS_CLI_COMMANDS_COMMANDS_H_
