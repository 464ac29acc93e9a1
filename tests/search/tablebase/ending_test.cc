#include <algorithm>
#include <memory>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include "engine/base/cpu.h"
#include "engine/checkers/notation.h"
#include "eval/checkers/handwritten.h"
#include "gtest/gtest.h"
#include "search/negamax/ending_search.h"
#include "search/tablebase/built_in.h"
#include "search/tablebase/informed_evaluator.h"
#include "tests/support.h"

namespace crownhead::tablebase {
namespace {

using checkers::English;
using checkers::EnglishRules;
using checkers::Move;
using WithTables = Informed<EnglishRules, checkers::HandwrittenEvaluator<EnglishRules>>;

constexpr std::string_view kFirstPosition = "W:WK23,K27:B12,K28";

class Player {
 public:
  // With distances for up to `distance_pieces`, and outcomes alone beyond.
  explicit Player(int distance_pieces = kBuiltInPieces, int threads = 1)
      : files_(FilesWith(distance_pieces)),
        library_(Must(Library::Open("checkers", {files_}))),
        search_(table_, threads, CpuLevel::kPortable, WithTables(Prober<EnglishRules>(*library_))) {
  }

  Report<Move> Search(const History<English>& game, const SearchRequest& request) {
    return search_.Search(game, request);
  }

  Score ScoreOf(const checkers::Position& position) {
    return Prober<EnglishRules>(*library_).ScoreOf(position, Detail::kDistance).value();
  }

 private:
  static std::vector<EmbeddedFile> FilesWith(int distance_pieces) {
    std::vector<EmbeddedFile> files(BuiltInTables().begin(), BuiltInTables().end());
    for (const Material slice : SlicesUpTo(kBuiltInPieces)) {
      const std::string name = TableId{"checkers", slice, Detail::kDistance}.FileName();
      if (slice.pieces() > distance_pieces)
        std::erase_if(files, [&](EmbeddedFile file) { return file.name == name; });
    }
    return files;
  }

  std::vector<EmbeddedFile> files_;
  std::unique_ptr<Library> library_;
  TranspositionTable table_ = TranspositionTable::Create(4).value();
  EndingSearch<English, WithTables> search_;
};

checkers::Position RandomPosition(std::mt19937_64& random, std::string_view slice) {
  const SliceIndex index(*FindSlice(slice));
  return SliceIndex::Cursor(index, random() % index.entries()).position();
}

// Kings go round, keeping the value, until so many quiet plies have passed.
History<English> AfterShuffling(Player& judge, std::string_view position, int plies) {
  History<English> game = HistoryFrom<English>(position);
  auto random = SeededRandom(3);
  while (game.quiet_plies() < plies) {
    const Score before = judge.ScoreOf(game.position());
    const MoveList<Move> moves = MovesIn<English>(game.position());
    game.Play(moves[random() % moves.size()]);
    const Score after = -judge.ScoreOf(game.position());
    if (game.quiet_plies() == 0 || game.Occurrences(game.position()) > 1 ||
        OutcomeOf(after) != OutcomeOf(before) || PliesToEnd(after) < 20)
      game.Undo();
  }
  return game;
}

TEST(EndingSearch, GivesEveryMovesValueAtDepthOne) {
  History<English> game = HistoryFrom<English>(kFirstPosition);
  const Report<Move> report = Player().Search(game, {.limits = {.depth = 1}, .lines = kAllLines});
  EXPECT_EQ(report.proof, (Proof{Outcome::kWin, 57, true, Source::kTable}));
  ASSERT_EQ(report.lines.size(), MovesIn<English>(game.position()).size());
  for (const Line<Move>& line : report.lines) EXPECT_EQ(line.proof->source, Source::kTable);
  EXPECT_EQ(report.lines[0].moves.size(), 57);
  for (const Move move : report.lines[0].moves) game.Play(move);
  EXPECT_EQ(game.End(), Ending::kNoMoves);
}

TEST(EndingSearch, AnOutcomeAloneHasNoDistance) {
  const Report<Move> report =
      Player(3).Search(HistoryFrom<English>(kFirstPosition), {.limits = {.depth = 1}});
  EXPECT_EQ(report.proof->outcome, Outcome::kWin);
  EXPECT_EQ(report.proof->source, Source::kTable);
  EXPECT_FALSE(report.proof->has_plies());
}

TEST(EndingSearch, WinsWithOutcomesAloneAgainstPerfectDefence) {
  Player attacker(3);
  Player defender;
  auto random = SeededRandom(1);
  for (int games = 0; games < 12;) {
    History<English> game(RandomPosition(random, games % 2 == 0 ? "2k-1m1k" : "1m1k-1m1k"));
    if (const Score score = defender.ScoreOf(game.position());
        score <= kDraw || PliesToEnd(score) < 30)
      continue;
    const checkers::Position start = game.position();
    while (!game.End().has_value()) {
      Player& mover = game.position().ToMove() == start.ToMove() ? attacker : defender;
      game.Play(
          mover.Search(game, {.limits = {.nodes = 30'000}, .prove = false}).lines[0].moves[0]);
    }
    EXPECT_EQ(game.End(), Ending::kNoMoves) << checkers::FormatFen(start);
    EXPECT_NE(game.position().ToMove(), start.ToMove());
    ++games;
  }
}

TEST(EndingSearch, ADrawnEndingGetsTheMoveWithTheMostLosingReplies) {
  Player player;
  auto random = SeededRandom(2);
  int with_a_choice = 0;
  while (with_a_choice < 30) {
    const checkers::Position position = RandomPosition(random, "1m1k-1m1k");
    if (player.ScoreOf(position) != kDraw) continue;
    const auto slips = [&](Move move) {
      const checkers::Position next = position.After(move);
      if (player.ScoreOf(next) != kDraw) return std::ptrdiff_t{-1};
      return std::ranges::count_if(MovesIn<English>(next), [&](Move reply) {
        return player.ScoreOf(next.After(reply)) > kDraw;
      });
    };
    const Move chosen =
        player.Search(History<English>(position), {.limits = {.depth = 1}}).lines[0].moves[0];
    for (const Move move : MovesIn<English>(position)) {
      EXPECT_GE(slips(chosen), slips(move));
      with_a_choice += slips(move) >= 0 && slips(move) < slips(chosen);
    }
  }
}

TEST(EndingSearch, SaysWhenTheQuietPlyLimitComesFirst) {
  Player player;
  const History<English> game = AfterShuffling(player, "B:WK1:BK29,K31", 74);
  const Report<Move> shallow = player.Search(game, {.limits = {.depth = 1}});
  EXPECT_EQ(shallow.proof->outcome, Outcome::kWin);
  EXPECT_TRUE(shallow.proof->rule_may_intervene);
  const Report<Move> deep = player.Search(game, {.limits = {.depth = 10}});
  EXPECT_EQ(deep.proof->score(), player.ScoreOf(game.position()));
  EXPECT_EQ(deep.proof->by_rule, kDraw);
  EXPECT_FALSE(deep.proof->rule_may_intervene);
}

TEST(EndingSearch, TheLoserTakesAThirdRepetition) {
  const History<English> game =
      HistoryFrom<English>("B:WK1:BK29,K31", "29-25 1-5 25-29 5-1 29-25 1-5 25-29");
  const Report<Move> report = Player().Search(game, {.limits = {.depth = 1}});
  EXPECT_EQ(report.proof->outcome, Outcome::kLoss);
  EXPECT_EQ(report.proof->by_rule, kDraw);
  EXPECT_EQ(Notation<English>::DescribeMove(game.position(), report.lines[0].moves[0]).text, "5-1");
}

TEST(EndingSearch, ProofsThatEndInTheTablesAgreeWithThoseThatDoNot) {
  auto random = SeededRandom(4);
  Player player(kBuiltInPieces, 2);
  int compared = 0;
  int only_with_tables = 0;
  for (int trial = 0; trial < 40; ++trial) {
    const History<English> game(RandomPosition(random, "1m2k-2m"));
    const auto with = player.Search(game, {.limits = {.nodes = 60'000}}).proof;
    const auto without =
        player.Search(game, {.limits = {.nodes = 60'000}, .features = {.lookup = false}}).proof;
    only_with_tables += with.has_value() && !without.has_value();
    if (!with.has_value() || !without.has_value()) continue;
    ++compared;
    EXPECT_EQ(with->outcome, without->outcome);
    EXPECT_TRUE(!without->exact || with->plies >= without->plies);
    EXPECT_TRUE(!with->exact || with->plies <= without->plies);
  }
  EXPECT_GT(compared, 3);
  EXPECT_GT(only_with_tables, 3);
}

}  // namespace

}  // namespace crownhead::tablebase
