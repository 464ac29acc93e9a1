#include "tools/cli/program.h"

#include <algorithm>
#include <ostream>

#include "absl/status/statusor.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"
#include "tools/cli/arguments.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/common_flags.h"
#include "tools/cli/parser.h"

namespace crownhead::cli {
namespace {

// Takes the command's name out of `words`. Null if there is none.
absl::StatusOr<const Command*> TakeCommand(std::span<const Command> commands,
                                           std::vector<std::string>& words) {
  const std::vector<std::string> names = NamesOf(commands);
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
  if (!words.empty() && words[0] == "__complete") {
    OfferCompletions(std::span(words).subspan(1), console.out);
    return absl::OkStatus();
  }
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
    ASSIGN_OR_RETURN(const Arguments arguments, Parse(*command, words));
    RETURN_IF_ERROR(CheckFiles(arguments));
    const absl::Status status = command->run(arguments, console);
    if (status.message().empty()) arguments.WarnOfIdleFlags(console);
    RETURN_IF_ERROR(status);
  }
  return console.out.flush() ? absl::OkStatus() : absl::DataLossError("cannot write the output");
}

}  // namespace

int Run(std::span<const std::string> words, const Console& console) {
  const absl::Status status = Dispatch({words.begin(), words.end()}, console);
  if (status.ok()) return 0;
  if (!status.message().empty()) console.Complain(status.message());
  return status.code() == kUsageCode ? 2 : 1;
}

}  // namespace crownhead::cli
