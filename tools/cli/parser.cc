#include "tools/cli/parser.h"

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string_view>
#include <system_error>
#include <vector>

#include "CLI/CLI.hpp"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "api/wording.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"
#include "tools/cli/common_flags.h"

namespace crownhead::cli {
namespace {

// The CLI11 of Debian 12 does not wrap its help.
constexpr size_t kWidth = 79;
constexpr size_t kRightColumnWidth = 50;

void Declare(const Command& command, CLI::App& app) {
  app.allow_extras()->set_help_flag();
  for (const Flag& flag : command.flags) {
    const bool is_operand = command.operand != nullptr && command.operand->name == flag.name;
    const std::string names =
        absl::StrCat("--", flag.name, is_operand ? "," : "", is_operand ? flag.name : "");
    CLI::Option* option = flag.value.empty() ? app.add_flag(names) : app.add_option(names);
    option->description(Wrapped(HelpOf(flag), kRightColumnWidth))
        ->type_name(std::string(flag.value))
        ->take_last();
  }
}

// "depth" for "--depth=3" or "-depth".
std::string_view NameIn(std::string_view word) {
  return absl::StripPrefix(absl::StripPrefix(word.substr(0, word.find('=')), "-"), "-");
}

absl::Status Unexpected(const Command& command, std::string_view word) {
  const std::string_view name = NameIn(word);
  if (command.Find(name) != nullptr || (word.starts_with('-') && word != "-" && word != "--")) {
    const std::optional<std::string> guess = ClosestMatch(name, NamesOf(command.flags));
    return UsageError(command.name, " has no flag ", Quote(word.substr(0, word.find('='))),
                      guess ? absl::StrCat("; did you mean --", *guess, "?")
                            : absl::StrCat("; see 'crownhead ", command.name, " --help'"));
  }
  return UsageError("unexpected ", Quote(word),
                    word.find_first_of(":/") != std::string_view::npos && command.Find("position")
                        ? "; a position goes after --position, in quotes"
                        : "; each value follows its flag, in quotes if it has spaces");
}

// Gives each flag two hyphens, though it may come with one, or with the dash that a word processor
// makes of them, and each value a leading '=', so that CLI11 finds no syntax of its own in it.
absl::StatusOr<std::vector<std::string>> Respell(const Command& command,
                                                 std::span<const std::string> words) {
  std::vector<std::string> plain;
  for (auto raw = words.begin(); raw != words.end(); ++raw) {
    const std::string word = NormalizeTyped(*raw);
    const Flag* flag = word.starts_with('-') ? command.Find(NameIn(word)) : nullptr;
    if (flag == nullptr) {
      const bool is_odd = absl::StrContains(word, ':') || (word.starts_with('-') && word != "-") ||
                          command.Find(word) != nullptr;
      if (std::error_code unknown; is_odd && !std::filesystem::exists(*raw, unknown))
        return Unexpected(command, word);
      plain.push_back("=" + *raw);
      continue;
    }
    const std::string name = plain.emplace_back(absl::StrCat("--", flag->name));
    if (const size_t equals = raw->find('='); equals != std::string::npos) {
      if (flag->value.empty()) return UsageError(name, " takes no value");
      plain.push_back(raw->substr(equals));
    } else if (!flag->value.empty()) {
      ++raw;
      if (raw == words.end() || raw->starts_with("--"))
        return UsageError(name, " needs a value: ", name, " ", flag->value);
      plain.push_back("=" + *raw);
    }
  }
  return plain;
}

}  // namespace

absl::StatusOr<Arguments> Parse(const Command& command, std::span<const std::string> words) {
  ASSIGN_OR_RETURN(const std::vector<std::string> plain, Respell(command, words));
  CLI::App app;
  Declare(command, app);
  try {
    app.parse(std::vector<std::string>(plain.rbegin(), plain.rend()));
  } catch (const CLI::ParseError& error) {
    return UsageError(error.what());
  }
  const std::vector<std::string> extras = app.remaining();
  if (!extras.empty() && (command.operand == nullptr || !command.operand->repeats))
    return Unexpected(command, extras[0].substr(1));
  Arguments arguments;
  for (const Flag& flag : command.flags) {
    const std::string name = absl::StrCat("--", flag.name);
    std::vector<std::string> values = app[name]->results();
    if (command.operand != nullptr && command.operand->name == flag.name)
      values.insert(values.end(), extras.begin(), extras.end());
    if (values.empty()) continue;
    for (std::string& value : values) value = flag.value.empty() ? "" : value.substr(1);
    const std::string last = values.back();
    values.resize(flag.repeats ? values.size() - 1 : 0);
    arguments.Set({flag, name, last, values});
  }
  return arguments;
}

std::string ProgramHelp(std::span<const Command> commands) {
  CLI::App app(absl::StrCat("Crownhead ", kPurpose, "."), "crownhead");
  app.set_help_flag("--help", "Describe the program, or a command and its flags");
  app.add_flag("--version")->description("Print the version");
  for (const Command& command : commands)
    app.add_subcommand(std::string(command.name), Wrapped(command.summary, kRightColumnWidth))
        ->group("Commands");
  for (const std::string_view game : GameNames())
    app.add_subcommand(std::string(game), std::string((*FindVariant(game))->info().title))
        ->group("Games, for --game");
  return app.require_subcommand(0, 1)->footer("With no command, a game starts.")->help();
}

std::string CommandHelp(const Command& command) {
  std::string description;
  for (const std::string_view paragraph : absl::StrSplit(command.description, '\n'))
    absl::StrAppend(&description, description.empty() ? "" : "\n\n", Wrapped(paragraph, kWidth));
  CLI::App app(description, absl::StrCat("crownhead ", command.name));
  Declare(command, app);
  // As a footer they would be wrapped, and could not be copied.
  std::string help = app.help() + "\nExamples:\n";
  for (const Example& example : command.examples)
    absl::StrAppend(&help, "  # ", example.purpose, "\n  ", command.LineOf(example), "\n");
  return help;
}

}  // namespace crownhead::cli
