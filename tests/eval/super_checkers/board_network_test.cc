#include "eval/super_checkers/board_network.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <numeric>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/super_checkers/notation.h"
#include "eval/binary_weights.h"
#include "eval/super_checkers/surroundings.h"
#include "eval/super_checkers/weights_file.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "tests/engine/super_checkers/random_position.h"
#include "tests/support.h"

namespace crownhead::super_checkers {
namespace {

using testing::HasSubstr;

const BoardNetwork& Shipped() { return *ShippedWeights("super").board; }

// Any bytes at all, as a file may hold.
std::unique_ptr<BoardNetwork> WildNetwork() {
  std::string bytes(sizeof(BoardNetwork), 0);
  std::ranges::generate(bytes, [random = SeededRandom(1)]() mutable { return random(); });
  auto network = std::make_unique<BoardNetwork>();
  std::memcpy(network.get(), bytes.data(), bytes.size());
  return network;
}

template <class Rules>
auto Opinion(BoardEvaluator<Rules>& evaluator, const Position<Rules>& position) {
  const MoveList<Move> moves = MovesIn<SuperCheckers<Rules>>(position);
  std::vector<int16_t> ratings(moves.size());
  evaluator.Rate(position, moves, ratings.data());
  return std::pair(evaluator.Evaluate(position), ratings);
}

template <class Rules>
void CheckAgreement(const BoardNetwork& network) {
  using G = SuperCheckers<Rules>;
  auto random = SeededRandom(5);
  BoardEvaluator<Rules> used(network);
  BoardEvaluator<Rules> narrower(network, std::min(BestCpuLevel(), CpuLevel::kAvx2));
  for (int i = 0; i < 300; ++i) {
    const auto position = RandomPosition<G>(random, 1 + i % kMaxPieces);
    if (position.IsOver()) continue;
    BoardEvaluator<Rules> fresh(network, CpuLevel::kPortable);
    const auto opinion = Opinion(used, position);
    ASSERT_EQ(opinion, Opinion(fresh, position)) << FormatLayout(position);
    ASSERT_EQ(opinion, Opinion(narrower, position)) << FormatLayout(position);
    ASSERT_EQ(std::reduce(opinion.first.begin(), opinion.first.end(), 0), kWholeShare);
    for (int side = 0; side < G::kSides; ++side)
      ASSERT_EQ(opinion.first[side] > 0, !(G::PlayersIn(position) & TeamOf<G>(side)).empty());
  }
}

TEST(BoardNetwork, UpdatedOrAfreshEveryProcessorAgrees) {
  CheckAgreement<SoloRules>(Shipped());
  CheckAgreement<SoloRules>(*WildNetwork());
  CheckAgreement<PartnerRules>(*ShippedWeights("super-partners").board);
}

// The board as `viewer` sees it, with that player as Red, and to move.
Solo::Position SeenBy(Player viewer, const Layout& layout) {
  Layout seen(kRed);
  Mailbox().Follow(layout, [&](Square square, Content /*before*/, Content piece) {
    const Content image = kSeenContents[viewer][piece];
    ForEachBit(kBoard, [&](Square place) {
      if (kSeenSquares[kRed][place] == kSeenSquares[viewer][square])
        seen.Put(image / kRankCount, static_cast<Rank>(image % kRankCount), SquareBit(place));
    });
  });
  return Solo::Position(seen);
}

Mailbox MailboxOf(const Layout& layout) {
  Mailbox mailbox;
  mailbox.Follow(layout, [](Square, Content, Content) {});
  return mailbox;
}

TEST(Inputs, EverySeatSeesItsMovesAsRedWould) {
  const auto described = [](const Solo::Position& position) {
    Mailbox mailbox = MailboxOf(position);
    MoveDescriber describer(position, mailbox);
    std::multiset<std::pair<MoveDescriber::Inputs, std::set<int>>> all;
    for (const Move move : MovesIn<Solo>(position)) {
      if (move.is_round_trip()) continue;
      std::set<int> near;
      Surroundings(mailbox, position.ToMove()).OfArrival(move, [&](int input) {
        near.insert(input);
      });
      all.emplace(describer.Describe(move, Solo::CaptureSize(position, move)), near);
    }
    return all;
  };
  auto random = SeededRandom(6);
  for (int i = 0; i < 300; ++i) {
    const auto position = RandomPosition<Solo>(random, 6);
    ASSERT_EQ(described(position), described(SeenBy(position.ToMove(), position)))
        << FormatLayout(position);
  }
}

std::set<int> InputsNear(const Layout& layout, Player owner, Square square) {
  const Mailbox mailbox = MailboxOf(layout);
  std::set<int> inputs;
  Surroundings(mailbox, owner).OfPiece(square, [&](int input) { inputs.insert(input); });
  return inputs;
}

TEST(Surroundings, EachPieceWithinReachIsAnInputOfItsOwn) {
  auto random = SeededRandom(7);
  for (int i = 0; i < 100; ++i) {
    const auto position = RandomPosition<Solo>(random, 1 + i % kMaxPieces);
    const Bitboard own = position.pieces(i % kPlayers);
    ForEachBit(own, [&](Square from) {
      const Bitboard within = SquaresWhere([&](Square to) {
        const int files = std::abs(FileOf(to) - FileOf(from));
        const int ranks = std::abs(RankOf(to) - RankOf(from));
        return to != from && files + ranks < 8 &&
               std::max(files, ranks) <= ((own & SquareBit(to)) != 0 ? 2 : 4);
      });
      const std::set<int> inputs = InputsNear(position, i % kPlayers, from);
      EXPECT_EQ(inputs.size(), Count(within & position.occupied())) << FormatLayout(position);
      EXPECT_THAT(inputs, testing::Each(testing::Lt(Surroundings::kInputs)));
    });
  }
}

TEST(Surroundings, AreTheSameAnywhereButDependOnWhoMovesFirst) {
  const auto near_red = [](std::string_view text) {
    const auto position = PositionFrom<Solo>(text);
    return InputsNear(position, kRed, LowestSquare(position.pieces(kRed)));
  };
  const std::set<int> inputs = near_red("red:red=Ke4:white=d5:blue=Kh7");
  EXPECT_EQ(near_red("red:red=Kh9:white=g10:blue=Kk12"), inputs);
  EXPECT_NE(near_red("blue:red=Ke4:white=d5:blue=Kh7"), inputs);
}

TEST(BoardNetwork, KnowsWhatIsAtStakeAndWhatNotToPlay) {
  BoardEvaluator<SoloRules> evaluator(Shipped());
  const auto position = [](const std::string& reds) {
    return PositionFrom<Solo>("red:red=d1,f1," + reds + ":white=a4,a6,e6:blue=e14,g14:black=n5,n7");
  };
  EXPECT_GT(evaluator.Evaluate(position("Sj3"))[kRed], evaluator.Evaluate(position("Kj3"))[kRed]);
  EXPECT_GT(evaluator.Evaluate(position("Kj3"))[kRed], evaluator.Evaluate(position("j3"))[kRed]);

  // The man on e6 would jump a King on f5.
  const Solo::Position choice = position("Kg4");
  const std::vector<Move> moves = {Must(Notation<Solo>::ParseMove(choice, "g4-f5")),
                                   Must(Notation<Solo>::ParseMove(choice, "g4-h5"))};
  std::vector<int16_t> ratings(2);
  evaluator.Rate(choice, moves, ratings.data());
  EXPECT_LT(ratings[0] + kRatingUnit, ratings[1]);
}

TEST(WeightsFile, Format2HasAllButTheSurroundings) {
  const auto wild = WildNetwork();
  std::string body(BytesOf(*wild).substr(0, offsetof(BoardNetwork, heads)));
  for (BoardNetwork::Head& head : wild->heads) {
    const auto append = [&body](auto& layer, int inputs) {
      body += BytesOf(layer.weights).substr(0, inputs * sizeof(Units));
      body += BytesOf(layer.biases);
      std::fill(layer.weights.begin() + inputs / 2, layer.weights.end(), PairWeights());
    };
    append(head.hidden, 112);
    append(head.last, 32);
    body += BytesOf(head.strength);
    append(head.context, 112);
    body += BytesOf(head.rating);
  }
  ASSERT_EQ(body.size(), 598016);

  const std::string file = WeightsFile("crownhead-weights 2 super", body);
  const auto network = Must(ParseAnyWeights(file, "super")).board;
  EXPECT_FALSE(network->sees_surroundings());
  const size_t kept = offsetof(BoardNetwork, own_pieces);
  EXPECT_TRUE(BytesOf(*network).substr(0, kept) == BytesOf(*wild).substr(0, kept));
  EXPECT_THAT(ErrorOf(ParseAnyWeights(file, "super-partners")), HasSubstr("start with"));
}

TEST(WeightsFile, Format3RoundTripsAndRefusesWhatIsWrong) {
  std::string file = FormatWeights(Shipped(), "super");
  EXPECT_EQ(FormatWeights(*Must(ParseAnyWeights(file, "super")).board, "super"), file);
  EXPECT_THAT(ErrorOf(ParseAnyWeights(file, "super-partners")), HasSubstr("start with"));
  EXPECT_THAT(ErrorOf(ParseAnyWeights(file + "\n", "super")), HasSubstr("should be a binary file"));
  file[1000] ^= 1;
  EXPECT_THAT(ErrorOf(ParseAnyWeights(file, "super")), HasSubstr("damaged"));
  EXPECT_NE(
      Must(ParseAnyWeights(FormatWeights(ShippedNetwork(SoloRules()), "super"), "super")).counts,
      nullptr);
}

}  // namespace
}  // namespace crownhead::super_checkers
