// Seeded random games that every game must get through. A new game joins by being listed in Games.

#include <cstdint>
#include <map>
#include <string>
#include <tuple>

#include "api/variant.h"
#include "engine/checkers/notation.h"
#include "engine/super_checkers/notation.h"
#include "engine/tictactoe/notation.h"
#include "gtest/gtest.h"
#include "tests/engine/invariants.h"
#include "tests/support.h"

namespace crownhead {
namespace {

using tictactoe::Adjacency;

template <template <class...> class List>
using Games =
    List<checkers::English, checkers::Flying, super_checkers::Solo, super_checkers::Partners,
         tictactoe::Classic, tictactoe::TicTacToe<Adjacency::kAll>,
         tictactoe::TicTacToe<Adjacency::kLines>, tictactoe::TicTacToe<Adjacency::kOrthogonal>,
         checkers::Pool, checkers::Russian, checkers::Brazilian>;

constexpr int kPlayouts = 150;

template <class G>
class Playout : public testing::Test {};
TYPED_TEST_SUITE(Playout, Games<testing::Types>);

TEST(PlayoutSuite, CoversEveryGameInTheCatalog) {
  EXPECT_GE(std::tuple_size_v<Games<std::tuple>>, AllVariants().size());
}

// Calls `visit` with the game at each ply of each playout.
template <class G, class Visitor>
void ForEachPly(const Visitor& visit) {
  for (int seed = 0; seed < kPlayouts && !testing::Test::HasFailure(); ++seed) {
    auto random = SeededRandom(seed);
    History<G> history;
    for (visit(history); !history.End().has_value(); visit(history)) {
      const auto moves = MovesIn<G>(history.position());
      history.Play(moves[random() % moves.size()]);
    }
  }
}

TYPED_TEST(Playout, EveryPositionKeepsTheInvariants) {
  using G = TypeParam;
  ForEachPly<G>([](const History<G>& history) { CheckInvariants<G>(history.position()); });
}

TYPED_TEST(Playout, DifferentPositionsHashDifferently) {
  using G = TypeParam;
  std::map<uint64_t, PositionOf<G>> seen;
  ForEachPly<G>([&](const History<G>& history) {
    const auto& position = history.position();
    EXPECT_TRUE(seen.try_emplace(position.Hash(), position).first->second == position);
  });
}

TYPED_TEST(Playout, NoPositionReturnsAfterProgress) {
  using G = TypeParam;
  std::map<std::string, int> last_seen;
  int ply = 0;
  ForEachPly<G>([&](const History<G>& history) {
    const auto [entry, is_new] =
        last_seen.try_emplace(Notation<G>::FormatPosition(history.position()), ++ply);
    if (!is_new) EXPECT_LE(ply - entry->second, history.quiet_plies());
    if (history.End().has_value()) last_seen.clear();
  });
}

}  // namespace
}  // namespace crownhead
