#include "tools/cli/help.h"

#include <cstddef>
#include <string_view>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_split.h"
#include "api/variant.h"
#include "api/wording.h"
#include "tools/cli/common_flags.h"

namespace crownhead::cli {
namespace {

constexpr size_t kWidth = 80;
constexpr int kTermWidth = 20;

std::string Entry(std::string_view term, std::string_view meaning) {
  return absl::StrFormat("  %-*s %s\n", kTermWidth, term, Wrapped(meaning, kWidth, kTermWidth + 3));
}

}  // namespace

std::string ProgramHelp(std::span<const Command> commands) {
  std::string help = absl::StrCat("Crownhead ", kPurpose,
                                  ".\n\nUsage: crownhead [COMMAND] [FLAGS]\n\nCommands:\n");
  for (const Command& command : commands) help += Entry(command.name, command.summary);
  help += "\nGames, for --game:\n";
  for (const std::string_view game : GameNames())
    help += Entry(game, (*FindVariant(game))->info().title);
  return help +
         "\nWith no command, a game starts. 'crownhead COMMAND --help' has flags and\n"
         "examples, and 'crownhead --version' the version.\n";
}

std::string CommandHelp(const Command& command) {
  std::string help = absl::StrCat(
      "Usage: crownhead ", command.name,
      command.operand != nullptr ? absl::StrCat(" [", command.operand->value, "]") : "",
      " [FLAGS]\n\n");
  for (const std::string_view paragraph : absl::StrSplit(command.description, '\n')) {
    absl::StrAppend(&help, Wrapped(paragraph, kWidth), "\n\n");
  }
  if (!command.flags.empty()) help += "Flags:\n";
  for (const Flag& flag : command.flags) {
    help += Entry(absl::StrCat("--", flag.name, " ", flag.value), flag.help);
  }
  help += command.flags.empty() ? "Examples:\n" : "\nExamples:\n";
  for (const Example& example : command.examples) {
    absl::StrAppend(&help, "  # ", example.purpose, "\n  crownhead ", command.name,
                    example.arguments.empty() ? "" : " ", example.arguments, "\n");
  }
  return help;
}

}  // namespace crownhead::cli
