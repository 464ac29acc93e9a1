// Confirms the forced results that the search claims. The search prunes, and its table mixes lines
// with different pasts, so its word is not proof. The prover tries every defence, under the draw
// rules as the game's history has them.

#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>
#include <utility>
#include <vector>

#include "engine/game.h"
#include "engine/history.h"
#include "search/budget.h"
#include "search/report.h"
#include "search/score.h"
#include "search/transposition_table.h"
#include "search/tree/tablebase_probe.h"
#include "search/tree/tuning.h"

namespace crownhead::tree {

// Repetitions within a line need no care: a fastest win never visits a position twice, and one
// that ends a game early cannot harm a player who wants only a draw. What the prover learns about
// a position therefore holds on every path to it, and is safe to keep in the table.
template <SearchableGame G, class E>
class Prover {
 public:
  using Position = G::Position;
  using Move = G::Move;

  // The search's entries in `tt` suggest which moves to try first.
  Prover(const History<G>& history, TablebaseProbe<G, E> tablebase, TranspositionTable& tt,
         NodeMeter& meter)
      : root_{history.position(), history.counts(), /*drawn=*/false},
        seen_twice_(history.SeenTwice()),
        tablebase_(std::move(tablebase)),
        tt_(tt),
        meter_(meter),
        lists_(kMaxPly + 1) {}

  // Allows the proofs that follow this many nodes between them.
  void Allow(uint64_t nodes) { node_limit_ = meter_.visited() + nodes; }

  // Each returns a proved line if `claim`, a win, a loss or a draw, holds for the player at the
  // root. A draw is followed for `depth` plies.
  std::optional<Line<Move>> ProvePosition(Score claim, int depth) {
    std::optional<Line<Move>> line = Prove(root_, claim, depth);
    return line.has_value() && !line->moves.empty() ? line : std::nullopt;
  }

  std::optional<Line<Move>> ProveMove(Move move, Score claim, int depth) {
    std::optional<Line<Move>> line = Prove(After(root_, move), Delayed(claim, -1), depth);
    if (!line.has_value()) return std::nullopt;
    line->moves.insert(line->moves.begin(), move);
    const bool exact = line->proof->exact;
    line->proof = ExactProof(Delayed(line->score, 1), Source::kSearch);
    line->proof->exact = exact;
    line->score = line->proof->score();
    return line;
  }

 private:
  static constexpr int kNever = std::numeric_limits<int>::max();

  struct State {
    Position position;
    DrawCounts counts;
    bool drawn;
  };

  struct Goal {
    PlayerSet team;  // Everyone else tries to stop it.
    bool draw_suffices;
    // Whether it is enough to reach a win in the endgame tables in time, however long that takes.
    bool tables_suffice = false;
  };

  static constexpr PlayerSet OthersThan(PlayerSet team) {
    return PlayerSet::All(G::kPlayers) - team;
  }

  std::optional<Line<Move>> Prove(const State& state, Score claim, int depth) {
    const PlayerSet us = TeamOf<G>(root_.position.ToMove());
    if (claim == kDraw) {
      if (!Forces({us, true}, state, depth) || !Forces({OthersThan(us), true}, state, depth)) {
        return std::nullopt;
      }
      return Line<Move>{DrawnLine(state, depth), kDraw, Proof{Outcome::kDraw}};
    }

    const Goal win = {claim > 0 ? us : OthersThan(us), false};
    Goal met = {win.team, false, /*tables_suffice=*/tablebase_.is_on()};
    int horizon = met.tables_suffice ? kTableProofStep : std::min(PliesToEnd(claim), kMaxPly);
    int plies = PliesToForce(met, state, horizon);
    while (plies == kNever && met.tables_suffice && horizon + kTableProofStep <= depth) {
      plies = PliesToForce(met, state, horizon += kTableProofStep);
    }
    if (plies == kNever) return std::nullopt;
    for (int faster;
         plies <= kMaxPly && (faster = PliesToForce(win, state, plies - 1)) != kNever;) {
      plies = faster;
      met = win;
    }
    const bool exact = plies <= kMaxPly && !OutOfNodes();

    // Retracing a proof is nearly free, as the table holds it, but the nodes may be gone.
    node_limit_ = std::max(node_limit_, meter_.visited() + kMinProofNodes);
    Line<Move> line{met.tables_suffice && !exact ? LineIntoTables(met, state, horizon)
                                                 : WonLine(win, state, plies, exact)};
    line.proof =
        Proof{claim > 0 ? Outcome::kWin : Outcome::kLoss, std::min(plies, kUnknownDistance), exact};
    line.score = line.proof->score();
    return line;
  }

  bool Forces(Goal goal, const State& state, int plies) {
    return PliesToForce(goal, state, plies) != kNever;
  }

  // A number of plies, at most `plies`, within which the goal's team can end the game as wished.
  // kNever if there is none, or the nodes have run out. Plies in the tables come on top, if those
  // suffice.
  int PliesToForce(Goal goal, const State& state, int plies) {
    if (plies < 0 || OutOfNodes() || !meter_.Visit()) return kNever;
    if (!G::HasMove(state.position)) {
      const PlayerSet winners = G::Winners(state.position);
      return (winners.empty() ? goal.draw_suffices : !(winners & goal.team).empty()) ? 0 : kNever;
    }
    if (state.drawn) return goal.draw_suffices ? 0 : kNever;
    if (const std::optional<int> known = LookUp(goal, state, plies)) return *known;
    if (plies == 0 || (PlayersIn<G>(state.position) & goal.team).empty()) return kNever;

    // A success and a failure are separate facts, under neighbouring keys.
    const uint64_t key = Key(goal, state, plies);
    const TranspositionEntry success = tt_.Find(key);
    if (success.bound != Bound::kNone && success.depth <= plies) return success.score;
    const TranspositionEntry failure = tt_.Find(key ^ 1);
    if (failure.depth >= plies) return kNever;

    // The goal's team needs one move that works. Against the others, every move must.
    const bool chooses = goal.team.contains(state.position.ToMove());
    const MoveList<Move>& moves = lists_[plies];
    ListMoves<G>(state.position, lists_[plies]);
    const int first = FirstToTry(state, chooses ? success : failure, moves);
    int longest = 0;
    int index = first;
    for (size_t tried = 0; tried < moves.size(); ++tried) {
      index = static_cast<int>((first + tried) % moves.size());
      const int needed = PliesToForce(goal, After(state, moves[index]), plies - 1);
      longest = chooses ? needed : std::max(longest, needed);
      if ((needed != kNever) == chooses) break;
    }
    if (longest == kNever && OutOfNodes()) return kNever;

    const int result = longest == kNever ? kNever : longest + 1;
    tt_.Store(result == kNever ? key ^ 1 : key,
              {.score = static_cast<int16_t>(std::min(result, kUnknownDistance)),
               .move = static_cast<uint16_t>(index),
               .depth = static_cast<uint8_t>(std::min(result, plies)),
               .bound = Bound::kExact});
    return result;
  }

  // The same, if the endgame tables settle it. The root is never left to them, as it needs a move.
  std::optional<int> LookUp(Goal goal, const State& state, int plies) {
    if (!tablebase_.Covers(state.position) || &state == &root_) return std::nullopt;
    const auto hit = tablebase_.Probe(state.position, state.counts, !goal.draw_suffices);
    if (!hit.has_value()) return std::nullopt;
    const Score score = goal.team.contains(state.position.ToMove()) ? hit->score : -hit->score;
    // A draw rule can only turn a win into a draw.
    if (goal.draw_suffices && score >= kDraw) return 0;
    if (!goal.draw_suffices && score <= kDraw) return kNever;
    if (!goal.draw_suffices && !goal.tables_suffice) {
      if (!HasDistance(score)) return std::nullopt;
      if (PliesToEnd(score) > plies) return kNever;
    }
    if (!hit->is_final) return std::nullopt;
    return goal.draw_suffices ? kNever : PliesToEnd(score);
  }

  std::vector<Move> LineIntoTables(Goal goal, const State& start, int plies) {
    bool has_arrived = LookUp(goal, start, plies).has_value();
    return Follow(start, plies, [&](Player /*mover*/, const State& next, int left) {
      if (has_arrived || !Forces(goal, next, left)) return false;
      has_arrived = LookUp(goal, next, left).has_value();
      return true;
    });
  }

  // The winner keeps within the distance. If that is exact, the loser holds out for all of it.
  std::vector<Move> WonLine(Goal goal, const State& start, int plies, bool exact) {
    return Follow(start, plies, [&](Player mover, const State& next, int left) {
      if (goal.team.contains(mover)) return Forces(goal, next, left);
      return !exact || (!Forces(goal, next, left - 1) && !OutOfNodes());
    });
  }

  std::vector<Move> DrawnLine(const State& start, int plies) {
    return Follow(start, plies, [&](Player mover, const State& next, int left) {
      const PlayerSet us = TeamOf<G>(root_.position.ToMove());
      return Forces({us.contains(mover) ? us : OthersThan(us), true}, next, left);
    });
  }

  // Plays the first move that `suits`, until the game ends or none does.
  template <class Predicate>
  std::vector<Move> Follow(State state, int plies, const Predicate& suits) {
    std::vector<Move> line;
    MoveList<Move> moves;
    for (; plies > 0 && !state.drawn; --plies) {
      ListMoves<G>(state.position, moves);
      std::ranges::rotate(moves, moves.begin() + FirstToTry(state, {}, moves));
      const auto chosen = std::ranges::find_if(moves, [&](Move move) {
        return suits(state.position.ToMove(), After(state, move), plies - 1);
      });
      if (chosen == moves.end()) break;
      line.push_back(*chosen);
      state = After(state, *chosen);
    }
    return line;
  }

  State After(const State& state, Move move) const {
    const Position next = state.position.After(move);
    const DrawCounts counts = state.counts.template After<G>(state.position, move, next);
    return {
        next, counts,
        counts.PliesLeft<G>() <= 0 ||
            (counts.quiet_plies > 0 && std::ranges::find(seen_twice_, next) != seen_twice_.end())};
  }

  // Keys differ from the search's own, from goal to goal, and from search to search, since each
  // has its own history. The counts matter only where one could run out.
  uint64_t Key(Goal goal, const State& state, int plies) const {
    const uint64_t counts =
        CountsEndings<G> || plies >= state.counts.template PliesLeft<G>() ? state.counts.Key() : 0;
    const uint64_t salt = tt_.searches() << 32 | goal.team.bits() << 3 |
                          (goal.tables_suffice ? 4 : 0) | (goal.draw_suffices ? 2 : 0) | 1;
    return state.position.Hash() ^ salt * 0x9fb21c651e98df25 ^ counts * 0xd1b54a32d192ed03;
  }

  int FirstToTry(const State& state, TranspositionEntry own, const MoveList<Move>& moves) const {
    const uint16_t index =
        own.bound != Bound::kNone ? own.move : tt_.Find(state.position.Hash()).move;
    return index < moves.size() ? index : 0;
  }

  bool OutOfNodes() const { return meter_.stopped() || meter_.visited() >= node_limit_; }

  const State root_;
  const std::vector<Position> seen_twice_;
  TablebaseProbe<G, E> tablebase_;
  TranspositionTable& tt_;
  NodeMeter& meter_;
  uint64_t node_limit_ = 0;
  // One for each number of plies left.
  std::vector<MoveList<Move>> lists_;
};

}  // namespace crownhead::tree
