#include <algorithm>
#include <optional>
#include <ostream>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "engine/base/errors.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/common_flags.h"
#include "tools/resources/resources.h"

namespace crownhead::cli {
namespace {

constexpr std::string_view kShells[] = {"bash", "zsh"};
constexpr Flag kShellFlag = {"shell", "SHELL", "bash or zsh.", OneOf<kShells>};

absl::Status RunCompletion(const Arguments& arguments, const Console& console) {
  ASSIGN_OR_RETURN(const std::optional<int> shell, arguments.Choice(kShellFlag, kShells));
  if (!shell.has_value()) return UsageError("completion needs a shell: bash or zsh");
  console.out << Resource(absl::StrCat("completion.", kShells[*shell]));
  return absl::OkStatus();
}

void OfferValues(const Flag& flag, std::ostream& out) {
  if (flag.choices != nullptr) {
    for (const std::string_view choice : flag.choices()) out << choice << '\n';
  }
  for (const std::string_view form : absl::StrSplit(flag.value, '|')) {
    if (form == "FILE" || form == "DIR" || absl::ascii_islower(form[0])) out << form << '\n';
  }
}

}  // namespace

void OfferCompletions(std::span<const std::string> words, std::ostream& out) {
  if (words.empty()) return;
  const std::vector<Command> commands = AllCommands();
  const std::span<const std::string> before = words.first(words.size() - 1);
  const auto name = std::ranges::find_first_of(before, commands, {}, {}, &Command::name);
  const Command& command =
      name == before.end() ? commands[0] : *std::ranges::find(commands, *name, &Command::name);
  const std::string previous = before.empty() ? "help" : before.back();
  const Flag* flag = previous.starts_with("--") ? command.Find(previous.substr(2)) : nullptr;

  if (words.back().starts_with('-')) {
    for (const Flag& each : command.flags) out << "--" << each.name << ':' << HelpOf(each) << '\n';
    out << "--help:Describe this command.\n";
  } else if (name == before.end() && previous == "help") {
    for (const Command& each : commands) out << each.name << ':' << each.summary << '\n';
  } else if (flag != nullptr && !flag->value.empty()) {
    OfferValues(*flag, out);
  } else if (command.operand != nullptr) {
    OfferValues(*command.operand, out);
  }
}

Command CompletionCommand() {
  return {.name = "completion",
          .summary = "Print the completions for bash or zsh",
          .description =
              "Prints the script for a shell to load, as by 'source <(crownhead completion bash)'. "
              "The packages install it.",
          .flags = {kShellFlag},
          .examples = {{"zsh", "The script for zsh"}},
          .run = RunCompletion,
          .operand = &kShellFlag};
}

}  // namespace crownhead::cli
