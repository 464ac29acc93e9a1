// A reported outcome must be true. These tests check it against an independent solver.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

#include "gtest/gtest.h"
#include "search/score.h"
#include "tests/engine/checkers/quiet_walk.h"
#include "tests/search/negamax/fixture.h"
#include "tests/support.h"

namespace crownhead {
namespace {

using checkers::Move;
using checkers::Position;

// The true score of every position that can be reached from one, with the draw rules ignored.
class Solution {
 public:
  explicit Solution(const Position& root) {
    std::vector<std::vector<size_t>> successors;
    IndexOf(root);
    while (successors.size() < positions_.size()) {
      const Position position = positions_[successors.size()];
      successors.emplace_back();
      for (const Move move : MovesIn<English>(position)) {
        successors.back().push_back(IndexOf(position.After(move)));
      }
    }
    scores_.assign(positions_.size(), kDraw);
    for (std::vector<Score> before; before != scores_;) {
      before = scores_;
      for (size_t i = 0; i < positions_.size(); ++i) {
        scores_[i] = LossIn(0);
        for (const size_t next : successors[i]) {
          scores_[i] = std::max(scores_[i], Delayed(-before[next], 1));
        }
      }
    }
  }

  const std::vector<Position>& positions() const { return positions_; }
  Score ScoreOf(const Position& position) const { return scores_[indices_.at(position.Hash())]; }

 private:
  size_t IndexOf(const Position& position) {
    const auto [entry, is_new] = indices_.try_emplace(position.Hash(), positions_.size());
    if (is_new) positions_.push_back(position);
    return entry->second;
  }

  std::unordered_map<uint64_t, size_t> indices_;
  std::vector<Position> positions_;
  std::vector<Score> scores_;
};

void ExpectTrue(const std::optional<Proof>& proof, Score truth) {
  if (!proof.has_value()) return;
  if (proof->exact) {
    EXPECT_EQ(proof->score(), truth);
  } else {
    EXPECT_EQ(proof->outcome == Outcome::kWin, truth > 0);
    EXPECT_GE(proof->plies, PliesToEnd(truth));
  }
}

TEST(Proof, AgreesWithASolverOnThreePieces) {
  const Solution solution(PositionFrom<English>("B:W30:B2,K9"));
  auto random = SeededRandom(6);
  int proved = 0;
  for (int trial = 0; trial < 150; ++trial) {
    const Position& position = solution.positions()[random() % solution.positions().size()];
    SCOPED_TRACE(checkers::FormatFen(position));
    const History<English> history(position);
    const CheckersReport report = SearchAfresh(
        history, {.limits = {.nodes = 1000 + random() % 400'000}, .lines = 1 + trial % 3});
    ExpectTrue(report.proof, solution.ScoreOf(position));
    proved += report.proof.has_value();
    for (const Line<Move>& line : report.lines) {
      ExpectTrue(line.proof, Delayed(-solution.ScoreOf(position.After(line.moves[0])), 1));
      EXPECT_EQ(IsDecisive(line.score), line.proof && line.proof->outcome != Outcome::kDraw);
      Replay(history, line);
    }
  }
  EXPECT_GT(proved, 50);
}

TEST(Proof, AnExactLineEndsTheGameOnTime) {
  const auto history = HistoryFrom<English>("B:WK32:BK1,K5");
  const CheckersReport report = SearchAfresh(history, {});
  const Score truth = Solution(history.position()).ScoreOf(history.position());
  ASSERT_EQ(report.proof, (Proof{Outcome::kWin, PliesToEnd(truth)}));
  EXPECT_EQ(report.lines[0].score, truth);
  EXPECT_EQ(static_cast<int>(report.lines[0].moves.size()), report.proof->plies);
  EXPECT_EQ(Replay(history, report.lines[0]).End(), Ending::kNoMoves);
}

TEST(Proof, AWinInOneIsProvedAtDepthOne) {
  const CheckersReport report =
      SearchAfresh(HistoryFrom<English>("B:W18:B15"), {.limits = {.depth = 1}});
  EXPECT_EQ(report.proof, (Proof{Outcome::kWin, 1}));
  EXPECT_EQ(report.lines[0].score, 9999);
}

TEST(Proof, ALevelScoreOrAWinningLeadIsNoProof) {
  EXPECT_EQ(SearchAfresh(History<English>(), {.limits = {.depth = 12}}).proof, std::nullopt);
  EXPECT_EQ(SearchAfresh(HistoryFrom<English>("B:W30-32:B1-12"), {.limits = {.depth = 8}}).proof,
            std::nullopt);
}

TEST(Proof, KingAgainstKingIsADraw) {
  const auto history = HistoryFrom<English>("B:WK30:BK1");
  const CheckersReport report = SearchAfresh(history, {});
  EXPECT_EQ(report.proof, Proof{Outcome::kDraw});
  Replay(history, report.lines[0]);
}

TEST(Proof, AWinThatTheEightyPlyRuleCutsShortIsADraw) {
  constexpr const char* kPosition = "B:WK32:BK1,K5";
  const int plies = SearchAfresh(HistoryFrom<English>(kPosition), {}).proof->plies;
  const auto proof_after = [&](int quiet_plies) {
    const checkers::QuietWalk walk = checkers::QuietWalkTo(kPosition, quiet_plies);
    return SearchAfresh(HistoryFrom<English>(walk.start, walk.moves), {}).proof;
  };
  // The last ply captures, so the count may stand at 79 before it.
  EXPECT_EQ(proof_after(80 - plies), (Proof{Outcome::kWin, plies}));
  EXPECT_EQ(proof_after(80 - plies + 6), Proof{Outcome::kDraw});
}

TEST(Proof, AWinningMoveThatRepeatsAThirdTimeIsADraw) {
  const auto history =
      HistoryFrom<English>("W:WK32:BK23,K19", "32-28 19-15 28-32 15-19 32-28 19-15 28-32");
  const Move repeats = Must(Notation<English>::ParseMove(history.position(), "15-19"));
  const auto proof_of_move = [&](const History<English>& game) {
    const CheckersReport report = SearchAfresh(game, {.limits = {.depth = 40}, .lines = kAllLines});
    EXPECT_EQ(report.proof.value().outcome, Outcome::kWin);
    return std::ranges::find(report.lines, repeats, [](const auto& line) { return line.moves[0]; })
        ->proof;
  };
  EXPECT_EQ(proof_of_move(History<English>(history.position())).value().outcome, Outcome::kWin);
  EXPECT_EQ(proof_of_move(history).value().outcome, Outcome::kDraw);
}

}  // namespace
}  // namespace crownhead
