#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "api/review/commentary.h"
#include "api/wording.h"
#include "tools/review/reports.h"

namespace crownhead::review {
namespace {

constexpr int kGraphRows = 7;
constexpr int kMarginWidth = 6;

// A file's text must not steer the terminal.
std::string Printable(std::string_view text) {
  std::string printable;
  for (size_t i = 0; i < text.size(); ++i) {
    const auto byte = static_cast<uint8_t>(text[i]);
    const bool is_c1 =
        byte == 0xc2 && i + 1 < text.size() && static_cast<uint8_t>(text[i + 1]) < 0xa0;
    printable += byte < ' ' || byte == 0x7f || is_c1 ? ' ' : text[i];
    i += is_c1;
  }
  return printable;
}

// With two sides, the first one's chances. With more, each one's, by its letter. Errors are marked
// underneath.
std::string Graph(const Commentary& words, const GameReview& review, int columns) {
  const GameState& start = words.start();
  const size_t plies = review.moves.size();
  const size_t width = std::min<size_t>(plies, std::max(columns - kMarginWidth - 1, 1));
  std::vector<std::string> rows(kGraphRows, std::string(width, ' '));
  if (start.sides() == 2) rows[kGraphRows / 2].assign(width, '-');
  std::string marks(width, ' ');
  for (size_t column = 0; column < width; ++column) {
    const auto moves =
        std::span(review.moves).first((column + 1) * plies / width).subspan(column * plies / width);
    for (int side = 0; side < (start.sides() == 2 ? 1 : start.sides()); ++side) {
      const double share = moves.back().after.prospects[side];
      if (start.sides() > 2 && share == 0) continue;
      char& cell = rows[std::lround((1 - share) * (kGraphRows - 1))][column];
      cell = start.sides() == 2 || cell != ' ' ? '*' : start.players()[side].letter;
    }
    marks[column] =
        "  imB"[static_cast<int>(std::ranges::max_element(moves, {}, &ReviewedMove::grade)->grade)];
  }

  std::vector<std::string> keys;
  keys.reserve(start.sides());
  for (int side = 0; side < start.sides(); ++side)
    keys.push_back(
        absl::StrCat(std::string(1, start.players()[side].letter), " ", words.SideName(side)));
  std::string text = absl::StrCat(
      "Chances of ", start.sides() == 2 ? words.SideName(0) : absl::StrJoin(keys, ", "),
      ", move by move:\n");
  for (int row = 0; row < kGraphRows; ++row) {
    const std::string_view label = row == 0                ? "100%"
                                   : row == kGraphRows / 2 ? "50%"
                                   : row == kGraphRows - 1 ? "0%"
                                                           : "";
    absl::StrAppendFormat(&text, "%4s |%s\n", label, absl::StripTrailingAsciiWhitespace(rows[row]));
  }
  if (marks.find_first_not_of(' ') == std::string::npos) return text;
  return absl::StrCat(text, std::string(kMarginWidth, ' '),
                      absl::StripTrailingAsciiWhitespace(marks), "\n");
}

}  // namespace

std::string TextReport(const FiledGame& game, const GameReview& review, int columns) {
  const Commentary words(game, review);
  std::string text;
  const auto say = [&](std::string_view sentence, size_t indent = 0) {
    absl::StrAppend(&text, std::string(indent, ' '), Wrapped(Printable(sentence), columns, indent),
                    "\n");
  };
  say(absl::StrCat("Game ", std::max(game.record.number, 1), ": ", words.Title(), ". ",
                   words.Result()));
  if (review.moves.empty()) return text + "It has no moves.\n\n";
  if (!words.ResultConflict().empty()) say(words.ResultConflict());
  if (!words.OpeningName().empty()) say("Opening: " + words.OpeningName() + ".");

  absl::StrAppend(&text, "\n", Graph(words, review, columns), "\n");
  constexpr char kRow[] = "%8s %13s %9s %9s  %s\n";
  absl::StrAppendFormat(&text, kRow, "accuracy", "inaccuracies", "mistakes", "blunders", "player");
  for (Player player = 0; const PlayerSummary& summary : review.players) {
    absl::StrAppendFormat(
        &text, kRow, AccuracyText(summary), absl::StrCat(summary.count(Grade::kInaccuracy)),
        absl::StrCat(summary.count(Grade::kMistake)), absl::StrCat(summary.count(Grade::kBlunder)),
        Printable(words.NameOf(player++)));
  }
  text += '\n';
  for (const ReviewedMove& move : review.moves) {
    if (!move.is_error()) continue;
    say(words.Label(move));
    say(words.Criticism(move), 4);
    if (move.better->moves.size() > 1)
      say("Line: " + LineText(words.start(), move.better->moves), 4);
  }
  say(words.TurningPoint());
  return text + '\n';
}

std::string TextReport(const Habits& habits, int columns) {
  std::string text = absl::StrCat("Where ", Printable(habits.name()), " goes wrong\n",
                                  Wrapped(absl::StrJoin(habits.Findings(), " "), columns), "\n\n");
  const std::vector<Habits::Part> parts = habits.Parts();
  if (parts.empty()) return text;
  text += "accuracy  moves  errors\n";
  for (const Habits::Part& part : parts) {
    absl::StrAppendFormat(&text, "%8s %6d %7d  %s\n", AccuracyText({part.accuracy()}), part.moves,
                          part.errors, part.name);
  }
  if (!habits.worst().empty()) text += "\nThe worst:\n";
  for (const Habits::Error& error : habits.worst()) {
    const std::string line = absl::StrCat("Game ", error.game, ", ", error.text);
    absl::StrAppend(&text, "  ", Wrapped(Printable(line), columns, 4), "\n");
  }
  return text + '\n';
}

}  // namespace crownhead::review
