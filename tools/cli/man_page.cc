#include "tools/cli/man_page.h"

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "api/variant.h"
#include "api/wording.h"
#include "tools/cli/common_flags.h"

namespace crownhead::cli {
namespace {

constexpr size_t kLineWidth = 76;

constexpr std::string_view kClosingSections = R"(.SH ENVIRONMENT
.TP
.B NO_COLOR
Turns colour off.
.TP
.B XDG_DATA_HOME
Stands in for
.I \(ti/.local/share
in the paths below.
.SH FILES
.TP
.I \(ti/.local/share/crownhead/games
Saved games.
.TP
.I \(ti/.local/share/crownhead/tablebases
Endgame tables.
.SH EXIT STATUS
0 when done, 1 for bad input or a failure, and 2 for wrong usage.
)";

// Roff would make typographic signs of these, which a shell does not take.
std::string Literal(std::string_view text) {
  return absl::StrReplaceAll(
      text, {{"\\", "\\e"}, {"-", "\\-"}, {"'", "\\(aq"}, {"~", "\\(ti"}, {"\"", "\\(dq"}});
}

// A line that starts with a dot would be a request.
std::string Prose(std::string_view text) {
  return absl::StrReplaceAll(Wrapped(Literal(text), kLineWidth), {{"\n.", "\n\\&."}}) + "\n";
}

std::string Section(const Command& command) {
  std::string text = absl::StrCat(
      ".SS \"crownhead ", command.name,
      command.operand != nullptr ? absl::StrCat(" [", command.operand->value, "]") : "", "\"\n");
  for (const std::string_view paragraph : absl::StrSplit(command.description, '\n')) {
    absl::StrAppend(&text, text.ends_with("\"\n") ? "" : ".PP\n", Prose(paragraph));
  }
  for (const Flag& flag : command.flags) {
    absl::StrAppend(&text, ".TP\n\\fB\\-\\-", Literal(flag.name), "\\fR",
                    flag.value.empty() ? "" : absl::StrCat(" \\fI", flag.value, "\\fR"), "\n",
                    Prose(flag.help));
  }
  for (const Example& example : command.examples) {
    absl::StrAppend(&text, ".PP\n", Prose(absl::StrCat(example.purpose, ":")),
                    ".RS\n.nf\ncrownhead ", command.name, example.arguments.empty() ? "" : " ",
                    Literal(example.arguments), "\n.fi\n.RE\n");
  }
  return text;
}

}  // namespace

std::string ManPage(std::span<const Command> commands) {
  std::string page = absl::StrCat(
      ".TH CROWNHEAD 1 \"\" \"crownhead ", kVersion, "\"\n.nh\n.SH NAME\ncrownhead \\- ",
      Literal(kPurpose),
      "\n.SH SYNOPSIS\n.B crownhead\n[\\fICOMMAND\\fR] [\\fIFLAGS\\fR]\n.SH DESCRIPTION\n"
      "With no command, a game starts.\n\\fB\\-\\-help\\fR describes the program or a command, "
      "and\n\\fB\\-\\-version\\fR prints the version.\n");
  for (const Command& command : commands)
    absl::StrAppend(&page, ".TP\n.B ", command.name, "\n", Prose(command.summary));
  page += ".SH GAMES\n";
  for (const std::string_view game : GameNames())
    absl::StrAppend(&page, ".TP\n.B ", Literal(game), "\n",
                    Prose((*FindVariant(game))->info().title));
  page += ".SH COMMANDS\n";
  for (const Command& command : commands) page += Section(command);
  return absl::StrCat(page, kClosingSections);
}

}  // namespace crownhead::cli
