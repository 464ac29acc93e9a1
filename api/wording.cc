#include "api/wording.h"

#include <optional>

#include "absl/functional/function_ref.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "engine/base/text.h"
#include "search/score.h"

namespace crownhead {

namespace {

using Distance = absl::FunctionRef<std::string(int plies)>;

std::string OutcomeText(const Proof& proof, std::string_view draw, Distance distance) {
  std::string text(proof.outcome == Outcome::kDraw  ? draw
                   : proof.outcome == Outcome::kWin ? "wins"
                                                    : "loses");
  if (proof.has_plies())
    absl::StrAppend(&text, proof.exact ? " in " : " within ", distance(proof.plies));
  if (proof.by_rule.has_value()) {
    absl::StrAppend(&text, " (by the draw rules, ",
                    OutcomeText(ExactProof(*proof.by_rule, proof.source), "draws", distance), ")");
  }
  return text;
}

std::string InMoves(const GameState& game, int plies) {
  const int players = game.PlayersIn().size();
  return Counted((plies + players - 1) / players, "move", "moves");
}

std::string OutcomeText(const GameState& game, const Proof& proof, std::string_view draw,
                        Unit unit) {
  return OutcomeText(proof, draw, [&](int plies) {
    return unit == Unit::kMoves ? InMoves(game, plies) : absl::StrCat(plies);
  });
}

std::string Percentage(Score share) {
  return absl::StrFormat("%.1f%%", 100.0 * share / kWholeShare);
}

// Among three sides, being put out by the others together is only a fear.
bool SeemsForced(const GameState& game, const AnalysisLine& line) {
  return IsBeyondEvaluation(line.score) && (line.score > 0 || game.SidesIn() <= 2);
}

template <class Writer>
std::string JoinMoves(std::span<const MoveView> moves, size_t width, const Writer& write) {
  std::string text;
  for (const MoveView& move : moves) {
    const std::string word = write(move);
    if (!text.empty() && text.size() + 1 + word.size() > width) break;
    absl::StrAppend(&text, text.empty() ? "" : " ", word);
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
  number /= 1000;
  for (; number >= 999.5 && suffixes.size() > 1; suffixes.remove_prefix(1)) number /= 1000;
  return absl::StrFormat("%.*f%c", number < 99.95 ? 1 : 0, number, suffixes[0]);
}

std::string Counted(int64_t count, std::string_view one, std::string_view many) {
  return absl::StrCat(count, " ", count == 1 ? one : many);
}

std::string GameTitle(const VariantInfo& info) {
  if (info.house_rule == nullptr) return std::string(info.title);
  return absl::StrCat(info.title, " (", info.house_rule->name, ": ", info.house_choice, ")");
}

std::string OutcomeText(const Proof& proof) {
  return OutcomeText(proof, "draw", [](int plies) { return absl::StrCat(plies); });
}

std::string ScoreText(const GameState& game, const AnalysisLine& line, Unit unit) {
  if (line.proof.has_value()) return OutcomeText(game, *line.proof, "draw", unit);
  if (SeemsForced(game, line)) return line.score > 0 ? "wins?" : "loses?";
  if (!line.shares.empty()) return Percentage(ShareOf(game, line, line.moves[0].player));
  return absl::StrFormat("%+.2f", line.score / 100.0);
}

std::string SharesText(const GameState& game, const AnalysisLine& line) {
  std::vector<std::string> sides;
  for (Player first = 0; first < game.sides(); ++first) {
    if ((game.TeamOf(first) & game.PlayersIn()).empty()) continue;
    sides.push_back(absl::StrCat(JoinInWords(Titles(game, game.TeamOf(first)), "and"), " ",
                                 Percentage(ShareOf(game, line, first))));
  }
  return absl::StrJoin(sides, ", ");
}

std::string MoveVerdict(const GameState& game, const AnalysisLine& line, Unit unit) {
  const std::string& move = line.moves[0].text;
  if (line.proof.has_value())
    return absl::StrCat(move, " ", OutcomeText(game, *line.proof, "draws", unit));
  if (!SeemsForced(game, line)) return absl::StrCat(move, " scores ", ScoreText(game, line));
  return absl::StrCat(move, line.score > 0 ? " seems to win" : " seems to lose");
}

std::string ProofText(const GameState& game, const Proof& proof, Unit unit) {
  const auto distance = [&](int plies) {
    return unit == Unit::kMoves ? InMoves(game, plies) : Counted(plies, "ply", "plies");
  };
  const auto claim = [&](const Proof& claimed) -> std::string {
    if (claimed.outcome == Outcome::kDraw) return "it is a draw";
    return absl::StrCat(game.players()[game.ToMove()].title, " ",
                        OutcomeText({claimed.outcome, claimed.plies, claimed.exact}, "", distance));
  };
  std::string text = absl::StrCat(
      proof.source == Source::kTable ? "From the table: " : "Proved by search: ", claim(proof),
      ".");
  if (proof.by_rule.has_value()) {
    absl::StrAppend(&text, " But a draw rule would come first, so by the rules ",
                    claim(ExactProof(*proof.by_rule, proof.source)), ".");
  }
  if (proof.rule_may_intervene) text += " But a draw rule may come first.";
  return text;
}

std::string ResultText(const GameState& game, const GameResult& result) {
  const std::vector<std::string> winners = Titles(game, result.winners);
  if (winners.empty()) {
    const bool some_are_out = game.SidesIn() < game.sides();
    return absl::StrCat(
        "Draw",
        some_are_out ? " between " + JoinInWords(Titles(game, game.PlayersIn()), "and") : "", ": ",
        result.reason);
  }
  return absl::StrCat(JoinInWords(winners, "and"),
                      winners.size() == 1 ? " wins: " : " win: ", result.reason);
}

std::string StatusText(const GameState& game) {
  if (const std::optional<GameResult> result = game.Result()) return ResultText(game, *result);
  return absl::StrCat(game.players()[game.ToMove()].title, " to move");
}

std::string MovesText(std::span<const MoveView> moves, size_t width) {
  return JoinMoves(moves, width, [](const MoveView& move) { return move.text; });
}

std::string LineText(const GameState& game, std::span<const MoveView> moves, size_t width) {
  if (game.players().size() == 2) return MovesText(moves, width);
  return JoinMoves(moves, width, [&game](const MoveView& move) {
    return absl::StrCat(game.players()[move.player].title, ":", move.text);
  });
}

std::string MoveNews(const GameState& game, const MoveView& move) {
  std::vector<std::string> news;
  if (move.text != kResign)
    news.push_back(absl::StrCat(game.players()[move.player].title, " plays ", move.text, "."));
  if (!move.crowning.empty()) news.push_back(move.crowning);
  for (const Exit& exit : move.exits) {
    news.push_back(
        absl::StrCat(game.players()[exit.player].title, " ", exit.reason, ", and is out."));
  }
  return absl::StrJoin(news, " ");
}

std::vector<std::string> Titles(const GameState& game, PlayerSet players) {
  std::vector<std::string> titles;
  for (Player player = 0; const PlayerView& view : game.players()) {
    if (players.contains(player++)) titles.emplace_back(view.title);
  }
  return titles;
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

}  // namespace crownhead
