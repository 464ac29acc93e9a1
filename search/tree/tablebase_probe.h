#pragma once

#include <algorithm>
#include <concepts>
#include <optional>

#include "engine/base/cpu.h"
#include "engine/game.h"
#include "engine/history.h"
#include "eval/evaluator.h"
#include "search/score.h"
#include "search/tree/path.h"
#include "search/tree/tuning.h"

namespace crownhead::tree {

// An evaluator that comes with endgame tables, which is how a search is handed them.
template <class E, class G>
concept InformedEvaluator =
    requires(E evaluator, const PositionOf<G> position, bool with_distance) {
      { E::Pieces(position) } -> std::same_as<int>;
      { evaluator.most_pieces() } -> std::same_as<int>;
      // The position's own value, if the tables have it. Without the distance it is quicker.
      { evaluator.LookUp(position, with_distance) } -> std::same_as<std::optional<Score>>;
    };

struct TablebaseHit {
  Score score = kDraw;  // With distances counted from the position itself.
  // If not, the winner has still to show the way: a draw rule may come first, or the table gives
  // no distance and so no sense of progress.
  bool is_final = true;
};

// Says how far one search can rely on the tables, which know nothing of the game's past.
template <Game G, class E>
class TablebaseProbe {
 public:
  using Position = G::Position;

  // Without tables it covers nothing, and costs nothing.
  TablebaseProbe(const History<G>& /*history*/, const E& /*evaluator*/, bool /*enabled*/) {}

  static constexpr bool is_on() { return false; }
  static constexpr bool Covers(const Position& /*position*/) { return false; }
  static constexpr bool IsWorthProbing(const Position& /*position*/, Depth /*depth*/) {
    return false;
  }
  static std::optional<TablebaseHit> Probe(const Position& /*position*/, const auto& /*counts*/,
                                           bool /*with_distance*/) {
    return std::nullopt;
  }
};

template <Game G, InformedEvaluator<G> E>
class TablebaseProbe<G, E> {
 public:
  using Position = G::Position;

  TablebaseProbe(const History<G>& history, const E& evaluator, bool enabled)
      : evaluator_(evaluator), most_pieces_(enabled ? evaluator.most_pieces() : 0) {
    if constexpr (requires { evaluator.quick_pieces(); }) quick_pieces_ = evaluator.quick_pieces();
    if (!Covers(history.position()) || !evaluator_.LookUp(history.position(), false)) return;
    known_root_pieces_ = E::Pieces(history.position());
    for (const Position& position : history.SeenTwice()) {
      const Score score = evaluator_.LookUp(position, true).value_or(kDraw);
      if (score != kDraw) nearest_repeat_ = std::min(nearest_repeat_, PliesToEnd(score));
    }
  }

  bool is_on() const { return most_pieces_ > 0; }
  bool knows_root() const { return known_root_pieces_ > 0; }

  CROWNHEAD_INLINE bool Covers(const Position& position) const {
    return E::Pieces(position) <= most_pieces_;
  }

  // The larger a table, the more its answer costs beside a shallow search. Only within a known
  // ending must every leaf be scored alike.
  CROWNHEAD_INLINE bool IsWorthProbing(const Position& position, Depth depth) const {
    if (!Covers(position)) return false;
    const int pieces = E::Pieces(position);
    return pieces <= kMostQuickPieces || knows_root() ||
           depth >= (pieces <= quick_pieces_ ? kQuickTableMinDepth : kSlowTableMinDepth);
  }

  std::optional<TablebaseHit> Probe(const Position& position, const DrawCounts& counts,
                                    bool with_distance) {
    // After progress, a winner is trusted to make more in time, but not where some endings get only
    // a few moves.
    constexpr bool kHasTime = !CountsEndings<G>;
    const std::optional<Score> score =
        evaluator_.LookUp(position, with_distance || knows_root() || !kHasTime);
    if (!score.has_value()) return std::nullopt;
    if (*score == kDraw) return TablebaseHit();
    if (!HasDistance(*score))
      return TablebaseHit{*score, kHasTime && E::Pieces(position) != known_root_pieces_};
    // The fastest win only ever comes nearer the end, so it repeats nothing that is further off.
    const int plies = PliesToEnd(*score);
    const bool is_fresh = counts.quiet_plies == 0;
    return TablebaseHit{*score, (is_fresh && kHasTime) || (plies <= counts.PliesAssured<G>() &&
                                                           (is_fresh || plies <= nearest_repeat_))};
  }

  // The same, if no ending's count is running.
  std::optional<TablebaseHit> Probe(const Position& position, int quiet_plies, bool with_distance) {
    return Probe(position, DrawCounts{quiet_plies}, with_distance);
  }

 private:
  E evaluator_;
  int most_pieces_;
  int quick_pieces_ = 0;
  int known_root_pieces_ = 0;
  int nearest_repeat_ = kUnknownDistance;
};

// The score of a node that the tables know, given what the evaluation makes of it. Wins without a
// distance are told apart by how easy they look, and those that are not final also by how soon the
// line makes progress, or the winner would shuffle for ever.
template <SearchableGame G>
Score ScoreOf(TablebaseHit hit, const Node<G>& node, Score evaluation) {
  if (hit.score == kDraw) return kDraw;
  const int sign = hit.score > 0 ? 1 : -1;
  const Score lead = std::clamp(sign * evaluation, -kMostLead, kMostLead);
  if (hit.is_final) {
    return Delayed(hit.score,
                   node.ply + (HasDistance(hit.score) ? 0 : (kMostLead - lead) / kLeadPerPly));
  }
  if (HasDistance(hit.score)) return sign * (kKnownWin + 2 * kMostLead - PliesToEnd(hit.score));
  const Node<G>* before_progress = &node;
  while (before_progress->quiet_plies < before_progress->ply)
    before_progress -= before_progress->quiet_plies + 1;
  return sign * (kKnownWin + lead - kStallingCost * before_progress->quiet_plies);
}

}  // namespace crownhead::tree
