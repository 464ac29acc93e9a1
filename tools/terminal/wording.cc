#include "tools/terminal/wording.h"

#include <optional>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_split.h"
#include "engine/text.h"
#include "search/score.h"

namespace crownhead::terminal {

namespace {

std::string OutcomeText(const Proof& proof, std::string_view draw) {
  std::string text = proof.outcome == Outcome::kDraw
                         ? std::string(draw)
                         : absl::StrCat(proof.outcome == Outcome::kWin ? "wins" : "loses",
                                        proof.exact ? " in " : " within ", proof.plies);
  if (proof.by_rule.has_value()) {
    absl::StrAppend(&text, " (given the repetitions, ",
                    OutcomeText(ExactProof(*proof.by_rule, proof.source), "draws"), ")");
  }
  return text;
}

}  // namespace

std::string WithCommas(uint64_t number) {
  if (number < 1000) return absl::StrCat(number);
  return absl::StrFormat("%s,%03d", WithCommas(number / 1000), number % 1000);
}

std::string Abbreviated(double number) {
  if (number < 999.5) return absl::StrFormat("%.0f", number);
  std::string_view suffixes = "kMGT";
  for (number /= 1000; number >= 999.5 && suffixes.size() > 1; number /= 1000) {
    suffixes.remove_prefix(1);
  }
  return absl::StrFormat("%.*f%c", number < 99.95 ? 1 : 0, number, suffixes[0]);
}

std::string Counted(int64_t count, std::string_view one, std::string_view many) {
  return absl::StrCat(count, " ", count == 1 ? one : many);
}

std::string GameTitle(const VariantInfo& info) {
  if (info.adjacent.empty()) return std::string(info.title);
  return absl::StrCat(info.title, " (adjacent: ", info.adjacent, ")");
}

std::string ScoreText(const AnalysisLine& line) {
  if (line.proof.has_value()) return OutcomeText(*line.proof, "draw");
  if (IsBeyondEvaluation(line.score)) return line.score > 0 ? "wins?" : "loses?";
  return absl::StrFormat("%+.2f", line.score / 100.0);
}

std::string MoveVerdict(const AnalysisLine& line) {
  const std::string& move = line.moves[0].text;
  if (line.proof.has_value()) return absl::StrCat(move, " ", OutcomeText(*line.proof, "draws"));
  if (!IsBeyondEvaluation(line.score)) return absl::StrCat(move, " scores ", ScoreText(line));
  return absl::StrCat(move, line.score > 0 ? " seems to win" : " seems to lose");
}

std::string ProofText(const GameState& game, const Proof& proof) {
  const std::string_view mover = game.players()[game.ToMove()].title;
  const auto claim = [mover](const Proof& claimed) -> std::string {
    if (claimed.outcome == Outcome::kDraw) return "it is a draw";
    return absl::StrCat(mover, " ",
                        OutcomeText({claimed.outcome, claimed.plies, claimed.exact}, ""),
                        claimed.plies == 1 ? " ply" : " plies");
  };
  std::string text = absl::StrCat(
      proof.source == Source::kTable ? "From the table: " : "Proved by search: ", claim(proof),
      ".");
  if (proof.by_rule.has_value()) {
    absl::StrAppend(&text, " But a third repetition would come first, so by the rules ",
                    claim(ExactProof(*proof.by_rule, proof.source)), ".");
  }
  return text;
}

std::string ResultText(const GameState& game, const GameResult& result) {
  std::vector<std::string> winners;
  for (Player player = 0; const PlayerView& view : game.players()) {
    if (result.winners.contains(player++)) winners.emplace_back(view.title);
  }
  if (winners.empty()) return absl::StrCat("Draw: ", result.reason);
  return absl::StrCat(JoinInWords(winners, "and"),
                      winners.size() == 1 ? " wins: " : " win: ", result.reason);
}

std::string StatusText(const GameState& game) {
  if (const std::optional<GameResult> result = game.Result()) return ResultText(game, *result);
  return absl::StrCat(game.players()[game.ToMove()].title, " to move");
}

std::string MovesText(std::span<const MoveView> moves, size_t width) {
  std::string text;
  for (const MoveView& move : moves) {
    if (!text.empty() && text.size() + 1 + move.text.size() > width) break;
    absl::StrAppend(&text, text.empty() ? "" : " ", move.text);
  }
  return text;
}

std::string Wrapped(std::string_view text, size_t width, size_t indent) {
  std::string wrapped;
  size_t column = indent;
  for (const std::string_view word : absl::StrSplit(text, ' ', absl::SkipEmpty())) {
    if (column > indent && column + 1 + word.size() > width) {
      absl::StrAppend(&wrapped, "\n", std::string(indent, ' '));
      column = indent;
    }
    const std::string_view space = column > indent ? " " : "";
    absl::StrAppend(&wrapped, space, word);
    column += space.size() + word.size();
  }
  return wrapped;
}

}  // namespace crownhead::terminal
