#ifndef TOOLS_CLI_COMMANDS_COMMANDS_H_
#define TOOLS_CLI_COMMANDS_COMMANDS_H_

#include "tools/cli/command.h"

namespace crownhead::cli {

Command AnalyzeCommand();
Command BenchCommand();
Command ConvertCommand();
Command FitCommand();
Command HubCommand();
Command MatchCommand();
Command MovesCommand();
Command PerftCommand();
Command PlayCommand();
Command ReviewCommand();
Command ServeCommand();
Command SelfPlayCommand();
Command SolveCommand();
Command TablebaseCommand();

}  // namespace crownhead::cli

#endif  // TOOLS_CLI_COMMANDS_COMMANDS_H_
