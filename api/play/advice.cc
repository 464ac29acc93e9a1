#include "api/play/advice.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "api/play/line_words.h"
#include "api/prospects.h"
#include "api/wording.h"
#include "engine/base/errors.h"
#include "search/score.h"

namespace crownhead {
namespace {

constexpr uint64_t kAdviceNodes = 4'000'000;
constexpr size_t kHintLineWidth = 56;
// Parts of the whole game.
constexpr double kSlip = 0.04;
constexpr double kMistake = 0.15;

// A node of a four-player game costs several of the others'.
Limits LimitsFor(const GameState& game) {
  return {.nodes = game.players().size() == 2 ? kAdviceNodes : kAdviceNodes / 4};
}

std::string Summary(const VariantInfo& info, const GameState& game, const AnalysisLine& line) {
  const std::string deed = WhatItDoes(info, game, line);
  return deed.empty() ? WhereItStands(info, game, line) : deed;
}

// How much of the whole game `line` gives up, beside `best`.
double Regret(const VariantInfo& info, const GameState& game, const AnalysisLine& line,
              const AnalysisLine& best) {
  const int side = game.ToMove() % info.sides;
  const double regret = ProspectsOf(info, game, best)[side] - ProspectsOf(info, game, line)[side];
  // In a game that is all but decided, a piece hardly changes the prospects.
  const bool drops_piece =
      !IsBeyondEvaluation(best.score) && best.score - line.score >= info.man_worth;
  return drops_piece ? std::max(regret, kSlip) : regret;
}

Advice Compare(const VariantInfo& info, const GameState& game, const AnalysisLine& played,
               const AnalysisLine& best) {
  const std::string& move = played.moves[0].text;
  std::string words;
  if (game.LegalMoves().size() == 1) {
    words = absl::StrCat(move, " was the only legal move.");
  } else if (Regret(info, game, played, best) < kSlip) {
    words = absl::StrCat(move, " was as good as any: it ", Summary(info, game, played), ".");
  } else {
    const std::string deed = WhatItDoes(info, game, played);
    words = absl::StrCat(
        move, " ", deed.empty() ? "loses nothing at once, but weakens your position" : deed,
        ". Better was ", best.moves[0].text, ", which ", Summary(info, game, best), ".");
  }
  const bool was_best = played.ScoreByRule() >= best.ScoreByRule();
  return {words, absl::StrCat(
                     MoveVerdict(game, played, Unit::kMoves), "; ",
                     was_best ? "nothing was better" : MoveVerdict(game, best, Unit::kMoves), ".")};
}

}  // namespace

absl::StatusOr<Advice> SuggestMove(Analyst& adviser, const VariantInfo& info,
                                   const GameState& game) {
  ASSIGN_OR_RETURN(const Analysis analysis,
                   adviser.Analyze(game, {.limits = LimitsFor(game), .lines = 2}));
  const AnalysisLine& best = analysis.lines[0];
  const bool is_least_evil = analysis.lines.size() > 1 && DoesHarm(info, game, best);
  std::string words =
      absl::StrCat(best.moves[0].text, is_least_evil ? " is the best there is, though it " : " ",
                   Summary(info, game, best), ".");
  if (analysis.lines.size() == 1) {
    words += " It is the only legal move.";
  } else if (const AnalysisLine& next = analysis.lines[1];
             Regret(info, game, next, best) >= kMistake) {
    const std::string deed = WhatItDoes(info, game, next);
    absl::StrAppend(&words, " Any other move is much worse",
                    deed.empty() ? "" : absl::StrCat(". For one, ", next.moves[0].text, " ", deed),
                    ".");
  }
  return Advice{words,
                absl::StrCat(MoveVerdict(game, best, Unit::kMoves), ". Play might go ",
                             LineText(game, best.moves, kHintLineWidth), "."),
                best.moves[0]};
}

absl::StatusOr<Advice> ExplainMove(Analyst& adviser, const VariantInfo& info, const GameState& game,
                                   PlayerSet players) {
  std::optional<Advice> latest;
  for (const std::unique_ptr<GameState> past = game.Clone(); !past->played().empty();) {
    const MoveView move = past->played().back();
    past->Undo();
    if (!players.contains(move.player) || move.text == kResign) continue;
    ASSIGN_OR_RETURN(const Analysis analysis,
                     adviser.Analyze(*past, {.limits = LimitsFor(game), .lines = kAllLines}));
    const AnalysisLine& best = analysis.lines[0];
    const AnalysisLine& played = *std::ranges::find(
        analysis.lines, move.text, [](const AnalysisLine& line) { return line.moves[0].text; });
    Advice advice = Compare(info, *past, played, best);
    // After a shot, the move to learn from is the one before the forced captures.
    if (info.solved ? OutcomeOf(played.ScoreByRule()) < OutcomeOf(best.ScoreByRule())
                    : past->LegalMoves().size() > 1) {
      if (latest && !info.solved) advice.words = latest->words + " Before that, " + advice.words;
      return advice;
    }
    if (!latest.has_value()) latest = std::move(advice);
  }
  return latest.value_or(Advice{"You have not moved yet."});
}

std::optional<std::string> DescribeSquare(const GameState& game, std::string_view typed) {
  const BoardView board = game.Board();
  const auto square = std::ranges::find_if(board.squares, [typed](const SquareView& view) {
    return !typed.empty() && (view.name == typed || view.alias == typed);
  });
  const std::vector<MoveView> all = game.LegalMoves();
  // Where pieces are placed, a square is a move, or an attempt at one.
  if (square == board.squares.end() || all.empty() || all[0].route.size() == 1) return std::nullopt;

  const auto index = static_cast<int>(square - board.squares.begin());
  std::vector<MoveView> moves;
  std::ranges::copy_if(all, std::back_inserter(moves), [&](const MoveView& move) {
    return (square->piece ? move.route.front() : move.route.back()) == index;
  });
  if (!square->piece.has_value()) {
    return absl::StrCat(
        square->name, " is empty",
        moves.empty() ? ", and you cannot move there." : ". To go there: ", MovesText(moves));
  }
  const std::string subject = absl::StrCat("The piece on ", square->name);
  if (square->piece->owner != game.ToMove())
    return absl::StrCat(subject, " is ", game.players()[square->piece->owner].title, "'s.");
  if (!moves.empty()) return absl::StrCat(subject, " can play ", MovesText(moves));
  return absl::StrCat(
      subject, " cannot move",
      all[0].captured.empty() ? ": it is blocked." : ", as you must capture: " + MovesText(all));
}

}  // namespace crownhead
