// With their heuristics off, the searches give the values of plain unpruned versions.

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "engine/super_checkers/notation.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "search/multiplayer/maxn.h"
#include "search/multiplayer/paranoid.h"
#include "tests/engine/super_checkers/random_position.h"
#include "tests/support.h"

namespace crownhead {
namespace {

// Compiled for one kind of processor only.
template <class Base>
struct Plain : Base {
  static constexpr bool kPortableOnly = true;
};

using Solo = Plain<super_checkers::Solo>;
using Partners = Plain<super_checkers::Partners>;

// Lopsided and coarse, so that there is much to prune and there are many ties.
template <class G>
struct NoiseEvaluator {
  Shares<G> Evaluate(const PositionOf<G>& position) const {
    Shares<G> shares{};
    std::vector<int> sides;
    for (int side = 0; side < G::kSides; ++side) {
      if (!(G::PlayersIn(position) & TeamOf<G>(side)).empty()) sides.push_back(side);
    }
    uint64_t noise = position.Hash() >> 8;
    std::ranges::rotate(sides, sides.begin() + static_cast<int>(noise % sides.size()));
    int left = 100;
    for (int waiting = static_cast<int>(sides.size()) - 1; const int side : sides) {
      noise >>= 12;
      const int share = waiting == 0 ? left : 1 + static_cast<int>(noise % (left - waiting));
      shares[side] = static_cast<int16_t>(100 * share);
      left -= share;
      --waiting;
    }
    return shares;
  }
};

template <class G>
Shares<G> Judge(const PositionOf<G>& position) {
  return G::HasMove(position) ? NoiseEvaluator<G>().Evaluate(position)
                              : EqualShares<G>(G::PlayersIn(position));
}

template <class G>
Score PlainParanoid(const PositionOf<G>& position, int side, int depth) {
  const Score share = Judge<G>(position)[side];
  if (depth == 0 || !G::HasMove(position) || share == 0) return share;
  std::vector<Score> scores;
  for (const auto move : MovesIn<G>(position))
    scores.push_back(PlainParanoid<G>(position.After(move), side, depth - 1));
  return SideOf<G>(position.ToMove()) == side ? std::ranges::max(scores) : std::ranges::min(scores);
}

// Every opponent but one in each round plays what looks best for themselves.
Score PlainBestReply(const Solo::Position& position, int side, int depth, bool spent) {
  const Score share = Judge<Solo>(position)[side];
  if (depth == 0 || !Solo::HasMove(position) || share == 0) return share;
  const auto moves = MovesIn<Solo>(position);
  const auto natural = std::ranges::max(
      moves, {}, [&](auto move) { return Judge<Solo>(position.After(move))[position.ToMove()]; });
  const bool is_ours = position.ToMove() == side;
  std::vector<Score> scores;
  for (const auto move : moves) {
    if (!is_ours && spent && move != natural) continue;
    scores.push_back(PlainBestReply(position.After(move), side, depth - 1,
                                    !is_ours && (spent || move != natural)));
  }
  return is_ours ? std::ranges::max(scores) : std::ranges::min(scores);
}

// Ties go to the greediest capture, and then to the move listed last, as in the search.
Shares<Solo> PlainMaxN(const Solo::Position& position, int depth, uint64_t& nodes) {
  ++nodes;
  if (depth == 0 || !Solo::HasMove(position)) return Judge<Solo>(position);
  auto moves = MovesIn<Solo>(position);
  std::ranges::reverse(moves);
  std::ranges::stable_sort(moves, std::greater(),
                           [&](auto move) { return Solo::CaptureSize(position, move); });
  std::optional<Shares<Solo>> best;
  for (const auto move : moves) {
    const Shares<Solo> shares = PlainMaxN(position.After(move), depth - 1, nodes);
    if (!best || shares[position.ToMove()] > (*best)[position.ToMove()]) best = shares;
  }
  return *best;
}

constexpr SearchFeatures Bare(Algorithm algorithm) {
  return {.algorithm = algorithm,
          .history = false,
          .table = false,
          .quiescence = false,
          .reductions = false};
}

// Calls `check(position, report, depth)` on searches of random positions, too shallow to repeat
// one.
template <class G, template <class, class> class Searcher, class Check>
void ForRandomSearches(SearchFeatures features, int lines, const Check& check) {
  auto random = SeededRandom(11);
  TranspositionTable table = TranspositionTable::Create(1).value();
  for (int i = 0; i < 120 && !testing::Test::HasFailure(); ++i) {
    const auto position = super_checkers::RandomPosition<G>(
        random, 2, i % 2 == 0 ? super_checkers::kCentre : super_checkers::kBoard);
    if (G::PlayersIn(position).size() < 4) continue;
    SCOPED_TRACE(super_checkers::FormatLayout(position));
    const int depth = 2 + i % 3;
    table.Clear();
    const auto report = Searcher<G, NoiseEvaluator<G>>(table).Search(
        History<G>(position),
        {.limits = {.depth = depth}, .lines = lines, .prove = false, .features = features});
    if (report.depth == depth) check(position, report, depth);
  }
}

template <class G>
Score ShareOfMover(const PositionOf<G>& position, const Line<MoveOf<G>>& line) {
  Score share = 0;
  for (Player player = 0; player < G::kPlayers; ++player) {
    if (TeamOf<G>(position.ToMove()).contains(player)) share += line.shares.at(player);
  }
  if (!IsBeyondEvaluation(line.score)) EXPECT_EQ(line.score, share - kWholeShare / G::kSides);
  return share;
}

template <class G>
void CheckParanoid(const SearchFeatures& features) {
  ForRandomSearches<G, Paranoid>(
      features, 3, [](const auto& position, const auto& report, int depth) {
        const int side = SideOf<G>(position.ToMove());
        EXPECT_EQ(ShareOfMover<G>(position, report.lines[0]),
                  PlainParanoid<G>(position, side, depth));
        for (const auto& line : report.lines) {
          EXPECT_EQ(ShareOfMover<G>(position, line),
                    PlainParanoid<G>(position.After(line.moves[0]), side, depth - 1));
        }
      });
}

TEST(Paranoid, GivesTheValuesOfPlainMinimax) {
  CheckParanoid<Solo>(Bare(Algorithm::kParanoid));
  CheckParanoid<Partners>(Bare(Algorithm::kParanoid));
}

TEST(Paranoid, OrderingAndTheTableChangeNoValue) {
  CheckParanoid<Solo>(
      {.algorithm = Algorithm::kParanoid, .quiescence = false, .reductions = false});
}

TEST(BestReply, GivesTheValuesOfAPlainVersion) {
  ForRandomSearches<Solo, Paranoid>(
      Bare(Algorithm::kBestReply), 1, [](const auto& position, const auto& report, int depth) {
        EXPECT_EQ(ShareOfMover<Solo>(position, report.lines[0]),
                  PlainBestReply(position, position.ToMove(), depth, false));
      });
}

TEST(MaxN, GivesTheValuesOfPlainMaxNFromFewerNodes) {
  for (const int lines : {1, kAllLines}) {
    uint64_t pruned_nodes = 0;
    uint64_t plain_nodes = 0;
    ForRandomSearches<Solo, MaxN>(
        Bare(Algorithm::kMaxN), lines, [&](const auto& position, const auto& report, int depth) {
          EXPECT_EQ(ShareOfMover<Solo>(position, report.lines[0]),
                    PlainMaxN(position, depth, plain_nodes)[position.ToMove()]);
          pruned_nodes += report.nodes;
          for (const auto& line : report.lines) {
            uint64_t ignored = 0;
            EXPECT_EQ(line.shares, SharesByPlayer<Solo>(PlainMaxN(position.After(line.moves[0]),
                                                                  depth - 1, ignored)));
          }
        });
    if (lines == 1) EXPECT_LT(pruned_nodes, plain_nodes);
  }
}

}  // namespace
}  // namespace crownhead
