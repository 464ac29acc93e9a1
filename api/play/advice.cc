#include "api/play/advice.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "api/wording.h"
#include "engine/base/errors.h"
#include "search/score.h"

namespace crownhead {
namespace {

constexpr uint64_t kAdviceNodes = 4'000'000;
constexpr size_t kHintLineWidth = 56;

// A node of a four-player game costs several of the others'.
Limits LimitsFor(const GameState& game) {
  return {.nodes = game.players().size() == 2 ? kAdviceNodes : kAdviceNodes / 4};
}

std::string Compare(const GameState& game, const AnalysisLine& played, const AnalysisLine& best) {
  const bool was_best = played.ScoreByRule() >= best.ScoreByRule();
  return absl::StrCat(MoveVerdict(game, played), "; ",
                      was_best ? "nothing was better" : MoveVerdict(game, best), ".");
}

}  // namespace

absl::StatusOr<std::string> SuggestMove(Analyst& adviser, const GameState& game) {
  ASSIGN_OR_RETURN(const Analysis analysis, adviser.Analyze(game, {.limits = LimitsFor(game)}));
  const AnalysisLine& best = analysis.lines[0];
  return absl::StrFormat("Hint: %s. Play might go %s.", MoveVerdict(game, best),
                         LineText(game, best.moves, kHintLineWidth));
}

absl::StatusOr<std::string> ExplainMove(Analyst& adviser, const GameState& game, PlayerSet players,
                                        bool solved) {
  std::optional<std::string> latest;
  for (const std::unique_ptr<GameState> past = game.Clone(); !past->played().empty();) {
    const MoveView move = past->played().back();
    past->Undo();
    if (!players.contains(move.player) || move.text == kResign) continue;
    ASSIGN_OR_RETURN(const Analysis analysis,
                     adviser.Analyze(*past, {.limits = LimitsFor(game), .lines = kAllLines}));
    const AnalysisLine& best = analysis.lines[0];
    const AnalysisLine& played = *std::ranges::find(
        analysis.lines, move.text, [](const AnalysisLine& line) { return line.moves[0].text; });
    if (!solved || OutcomeOf(played.ScoreByRule()) < OutcomeOf(best.ScoreByRule())) {
      return Compare(*past, played, best);
    }
    if (!latest.has_value()) latest = Compare(*past, played, best);
  }
  return latest.value_or("You have not moved yet.");
}

}  // namespace crownhead
