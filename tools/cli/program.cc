#include "tools/cli/program.h"

#include <algorithm>
#include <optional>
#include <ostream>
#include <string_view>

#include "absl/status/statusor.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"
#include "tools/cli/arguments.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/completion.h"
#include "tools/cli/help.h"
#include "tools/cli/man_page.h"

namespace crownhead::cli {
namespace {

constexpr std::string_view kShells[] = {"bash", "zsh"};
constexpr Flag kShellFlag = {"shell", "SHELL", "bash or zsh.", OneOf<kShells>};

absl::Status RunCompletion(const Arguments& arguments, const Console& console) {
  ASSIGN_OR_RETURN(const std::optional<int> shell, arguments.Choice(kShellFlag, kShells));
  if (!shell.has_value()) return UsageError("completion needs a shell: bash or zsh");
  console.out << (kShells[*shell] == "bash" ? BashCompletion : ZshCompletion)(AllCommands());
  return absl::OkStatus();
}

absl::Status RunManual(const Arguments& /*arguments*/, const Console& console) {
  console.out << ManPage(AllCommands());
  return absl::OkStatus();
}

Command CompletionCommand() {
  return {.name = "completion",
          .summary = "Print a script that completes commands in bash or zsh",
          .description =
              "Prints the script for a shell to load, as by 'source <(crownhead completion bash)'. "
              "The packages install it.",
          .flags = {kShellFlag},
          .examples = {{"zsh", "The script for zsh"}},
          .run = RunCompletion,
          .operand = &kShellFlag};
}

Command ManualCommand() {
  return {.name = "manual",
          .summary = "Print the man page",
          .description =
              "Prints the man page in roff, as for 'crownhead manual | man -l -'. The packages "
              "install it.",
          .examples = {{"", "The page"}},
          .run = RunManual};
}

// Takes the command's name out of `words`. Null if there is none.
absl::StatusOr<const Command*> TakeCommand(std::span<const Command> commands,
                                           std::vector<std::string>& words) {
  std::vector<std::string> names;
  for (const Command& command : commands) names.emplace_back(command.name);
  const auto word = std::ranges::find_first_of(words, names);
  if (word != words.begin() && !words[0].starts_with('-')) {
    return UsageError("there is no command ", Quote(words[0]), ChoicesOrGuess(words[0], names));
  }
  if (word == words.end()) return nullptr;
  const Command& command = *std::ranges::find(commands, *word, &Command::name);
  words.erase(word);
  return &command;
}

absl::Status Dispatch(std::vector<std::string> words, const Console& console) {
  if (!words.empty() && words[0] == "help") {
    words.erase(words.begin());
    words.emplace_back("--help");
  }
  const bool wants_help = std::erase(words, "--help") + std::erase(words, "-h") > 0;
  const bool wants_version = std::erase(words, "--version") > 0;
  const std::vector<Command> commands = AllCommands();
  ASSIGN_OR_RETURN(const Command* command, TakeCommand(commands, words));

  if (wants_help) {
    console.out << (command == nullptr ? ProgramHelp(commands) : CommandHelp(*command));
  } else if (wants_version) {
    console.out << "crownhead " << kVersion << '\n';
  } else {
    if (command == nullptr) command = &commands.front();
    ASSIGN_OR_RETURN(const Arguments arguments, Arguments::Parse(*command, words));
    RETURN_IF_ERROR(command->run(arguments, console));
  }
  return console.out.flush() ? absl::OkStatus() : absl::DataLossError("cannot write the output");
}

}  // namespace

std::vector<Command> AllCommands() {
  return {PlayCommand(),     ServeCommand(), AnalyzeCommand(),    ReviewCommand(),
          ConvertCommand(),  MovesCommand(), PerftCommand(),      BenchCommand(),
          MatchCommand(),    HubCommand(),   SolveCommand(),      TablebaseCommand(),
          SelfPlayCommand(), FitCommand(),   CompletionCommand(), ManualCommand()};
}

int Run(std::span<const std::string> words, const Console& console) {
  const absl::Status status = Dispatch({words.begin(), words.end()}, console);
  if (status.ok()) return 0;
  if (!status.message().empty()) console.Complain(status.message());
  return status.code() == kUsageCode ? 2 : 1;
}

}  // namespace crownhead::cli
