#include "search/solver/solution.h"

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "engine/tictactoe/notation.h"
#include "eval/level.h"
#include "gtest/gtest.h"
#include "search/negamax/negamax.h"
#include "search/solver/look_up.h"
#include "search/transposition_table.h"
#include "tests/engine/invariants.h"
#include "tests/support.h"

namespace crownhead {
namespace {

using tictactoe::Adjacency;
using tictactoe::Move;
using tictactoe::Position;
using tictactoe::TicTacToe;

template <class G>
class Solved : public testing::Test {
 protected:
  const Solution<G> solution;
};

using Games = testing::Types<tictactoe::Classic, TicTacToe<Adjacency::kAll>,
                             TicTacToe<Adjacency::kLines>, TicTacToe<Adjacency::kOrthogonal>>;
TYPED_TEST_SUITE(Solved, Games);

TYPED_TEST(Solved, EveryValueFollowsFromItsSuccessors) {
  for (const Position& position : this->solution.positions()) {
    CheckInvariants<TypeParam>(position);
    Score best = TypeParam::HasMove(position) ? -kInfinity : FinalScore<TypeParam>(position, 0);
    for (const Move move : MovesIn<TypeParam>(position)) {
      best = std::max(best, this->solution.ScoreOf(position, move));
    }
    ASSERT_EQ(this->solution.ScoreOf(position), best);
  }
}

// So no position that a user can load is missing from the table.
TYPED_TEST(Solved, HoldsExactlyThePositionsThatCanBeRead) {
  std::set<std::string> reachable;
  for (const Position& position : this->solution.positions()) {
    reachable.insert(Notation<TypeParam>::FormatPosition(position));
  }
  std::set<std::string> readable;
  std::vector<std::string> warnings;
  for (tictactoe::Bitboard x = 0; x <= tictactoe::kBoard; ++x) {
    for (tictactoe::Bitboard o = 0; o <= tictactoe::kBoard; ++o) {
      for (Player mover = 0; mover < 2 && (x & o) == 0; ++mover) {
        const std::string text = Notation<TypeParam>::FormatPosition({mover, x, o});
        if (Notation<TypeParam>::ParsePosition(text, warnings).ok()) readable.insert(text);
      }
    }
  }
  EXPECT_TRUE(readable == reachable);
}

TYPED_TEST(Solved, NegamaxAgreesOnEveryPosition) {
  TranspositionTable table = TranspositionTable::Create(1).value();
  Negamax<TypeParam, LevelEvaluator<TypeParam>> negamax(table);
  for (const Position& position : this->solution.positions()) {
    if (!TypeParam::HasMove(position)) continue;
    table.Clear();
    const Report<Move> report = negamax.Search(
        History<TypeParam>(position), {.limits = {.depth = 11},
                                       .prove = false,
                                       .features = {.reductions = false, .futility = false}});
    ASSERT_EQ(report.lines[0].score, AsUnproved(this->solution.ScoreOf(position)))
        << Notation<TypeParam>::FormatPosition(position);
  }
}

TYPED_TEST(Solved, AWonLineEndsOnTime) {
  for (const Position& position : this->solution.positions()) {
    const Score score = this->solution.ScoreOf(position);
    if (score == kDraw || !TypeParam::HasMove(position)) continue;
    const Report<Move> report = LookUp(this->solution, History<TypeParam>(position), {});
    ASSERT_EQ(std::ssize(report.lines[0].moves), PliesToEnd(score));
  }
}

// The value under the full rules, by plain minimax over whole games of up to `plies` more plies.
template <class G>
Score ScoreByRule(History<G>& game, int plies) {
  if (game.End() == Ending::kNoMoves) return FinalScore<G>(game.position(), 0);
  if (game.End().has_value() || plies == 0) return kDraw;
  Score best = -kInfinity;
  for (const Move move : MovesIn<G>(game.position())) {
    game.Play(move);
    best = std::max(best, Delayed(-ScoreByRule(game, plies - 1), 1));
    game.Undo();
  }
  return best;
}

TEST(LookUp, RanksByTheRulesWhereARepetitionComesFirst) {
  using G = TicTacToe<Adjacency::kOrthogonal>;
  constexpr int kHorizon = 7;
  const Solution<G> solution;
  auto random = SeededRandom(8);
  int changed = 0;
  for (int trial = 0; trial < 600; ++trial) {
    // Both players slide out and back, out and back, less the last move.
    History<G> game = RandomGame<G>(random, 6);
    std::vector<Move> cycle;
    for (int ply = 0; ply < 7 && !game.End().has_value(); ++ply) {
      const MoveList<Move> moves = MovesIn<G>(game.position());
      if (ply < 2) cycle.push_back(moves[random() % moves.size()]);
      if (std::ranges::count(moves, cycle[ply % 2]) == 0) break;
      game.Play(cycle[ply % 2]);
    }
    if (game.End().has_value()) continue;

    const Report<Move> report = LookUp(solution, game, {});
    EXPECT_EQ(report.proof->score(), solution.ScoreOf(game.position()));
    const Score score = report.lines[0].ScoreByRule();
    EXPECT_EQ(report.proof->by_rule.value_or(report.proof->score()), score);
    EXPECT_EQ(ScoreByRule(game, kHorizon), PliesToEnd(score) <= kHorizon ? score : kDraw);
    changed += report.proof->by_rule.has_value();
  }
  EXPECT_GT(changed, 10);
}

}  // namespace
}  // namespace crownhead
