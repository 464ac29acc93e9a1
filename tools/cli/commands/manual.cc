#include <ostream>
#include <string>
#include <string_view>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "api/variant.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/common_flags.h"
#include "tools/resources/resources.h"

namespace crownhead::cli {
namespace {

// Roff would make typographic signs of these, which a shell does not take.
std::string Roff(std::string_view text) {
  return absl::StrReplaceAll(text, {{"\\", "\\e"},
                                    {"-", "\\-"},
                                    {"'", "\\(aq"},
                                    {"~", "\\(ti"},
                                    {"\"", "\\(dq"},
                                    {"\n", "\n.PP\n"}});
}

std::string Entry(std::string_view term, std::string_view meaning) {
  return absl::StrCat(".TP\n.B ", Roff(term), "\n", Roff(meaning), "\n");
}

std::string Section(const Command& command) {
  std::string text = absl::StrCat(
      ".SS \"crownhead ", command.name,
      command.operand != nullptr ? absl::StrCat(" [", command.operand->value, "]") : "", "\"\n",
      Roff(command.description), "\n");
  for (const Flag& flag : command.flags) {
    absl::StrAppend(&text, ".TP\n\\fB\\-\\-", Roff(flag.name), "\\fR \\fI", flag.value, "\\fR\n",
                    Roff(HelpOf(flag)), "\n");
  }
  for (const Example& example : command.examples) {
    absl::StrAppend(&text, ".PP\n", Roff(example.purpose), ":\n.RS\n.nf\n",
                    Roff(command.LineOf(example)), "\n.fi\n.RE\n");
  }
  return text;
}

absl::Status RunManual(const Arguments& /*arguments*/, const Console& console) {
  std::string summaries;
  std::string games;
  std::string sections;
  for (const Command& command : AllCommands()) {
    summaries += Entry(command.name, command.summary);
    sections += Section(command);
  }
  for (const std::string_view game : GameNames())
    games += Entry(game, (*FindVariant(game))->info().title);
  console.out << absl::StrReplaceAll(Resource("manual.roff"), {{"@VERSION@", kVersion},
                                                               {"@PURPOSE@", Roff(kPurpose)},
                                                               {"@SUMMARIES@", summaries},
                                                               {"@GAMES@", games},
                                                               {"@COMMANDS@", sections}});
  return absl::OkStatus();
}

}  // namespace

Command ManualCommand() {
  return {.name = "manual",
          .summary = "Print the man page",
          .description =
              "Prints the man page in roff, as for 'crownhead manual | man -l -'. The packages "
              "install it.",
          .examples = {{"", "The page"}},
          .run = RunManual};
}

}  // namespace crownhead::cli
