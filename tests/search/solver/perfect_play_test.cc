// The solved games, through the facade.

#include <algorithm>
#include <fstream>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "api/play/computer_player.h"
#include "api/variant.h"
#include "gtest/gtest.h"
#include "tests/support.h"

namespace crownhead {
namespace {

std::unique_ptr<GameState> Load(const Variant& variant, const std::string& position) {
  std::vector<std::string> warnings;
  return Must(variant.Load(position, warnings));
}

TEST(Census, MatchesAnIndependentSolver) {
  std::ifstream file("tests/search/solver/tictactoe.tsv");
  int rows = 0;
  for (std::string line; std::getline(file, line);) {
    if (!line.starts_with("tictactoe")) continue;
    ++rows;
    const std::vector<std::string> fields = absl::StrSplit(line, '\t');
    const bool classic = fields[1] == "-";
    const Variant& variant =
        *Must(classic ? FindVariant(fields[0]) : FindVariant(fields[0], fields[1]));
    const Census census = Must(variant.Solve()).census;
    const Proof start =
        *Must(Must(variant.CreateAnalyst({}))->Analyze(*variant.NewGame(), {})).proof;
    EXPECT_EQ(absl::StrCat(fields[0], "\t", fields[1], "\t", census.positions, "\t", census.wins,
                           "\t", census.draws, "\t", census.losses, "\t",
                           start.score() == kDraw      ? "draw"
                           : start.score() == WinIn(9) ? "win"
                                                       : "?",
                           "\t", census.longest_decided_plies),
              line);
    EXPECT_EQ(census.up_to_symmetry, classic ? 765 : 744);
    EXPECT_EQ(census.games, classic ? std::optional<uint64_t>(255'168) : std::nullopt);
  }
  EXPECT_EQ(rows, 4);
}

// Each move keeps the position's exact value, so no win is let go, no draw is lost, wins are the
// fastest and losses the slowest.
TEST(TopLevel, PlaysPerfectlyInEveryPosition) {
  for (const Variant* variant : AllVariants()) {
    if (!variant->info().solved) continue;
    const std::unique_ptr<Analyst> analyst = Must(variant->CreateAnalyst({.hash_megabytes = 1}));
    const std::vector<std::string> positions = Must(variant->Solve()).positions;
    std::map<std::string, Score> scores;
    for (const std::string& position : positions) {
      scores[position] = Must(analyst->Analyze(*Load(*variant, position), {})).proof->score();
    }
    const auto score_of = [&](const GameState& game, const MoveView& move) {
      return Delayed(-scores.at(game.After(move)->PositionText()), 1);
    };
    const auto losing_replies = [&](const GameState& game, const MoveView& move) {
      const std::unique_ptr<GameState> next = game.After(move);
      return std::ranges::count_if(next->LegalMoves(), [&](const MoveView& reply) {
        return score_of(*next, reply) < kDraw;
      });
    };

    ComputerPlayer player(*analyst, StyleOfLevel(variant->info(), kStrongestLevel), 1);
    for (const std::string& position : positions) {
      const std::unique_ptr<GameState> game = Load(*variant, position);
      if (game->Result().has_value()) continue;
      const MoveView played = Must(player.Decide(*game)).move;
      ASSERT_EQ(score_of(*game, played), scores[position]) << position;
      if (scores[position] != kDraw) continue;
      const auto traps = losing_replies(*game, played);
      for (const MoveView& other : game->LegalMoves()) {
        if (score_of(*game, other) == kDraw)
          ASSERT_GE(traps, losing_replies(*game, other)) << position;
      }
    }
  }
}

TEST(LowLevels, SometimesMissAThreat) {
  const Variant& variant = *Must(FindVariant("tictactoe"));
  const std::unique_ptr<Analyst> analyst = Must(variant.CreateAnalyst({.hash_megabytes = 1}));
  const auto misses = [&](int level) {
    ComputerPlayer player(*analyst, StyleOfLevel(variant.info(), level), 1);
    int count = 0;
    for (int i = 0; i < 200; ++i) {
      analyst->Forget();
      count += Must(player.Decide(*Load(variant, "xx./.o./..."))).move.text != "c3";
    }
    return count;
  };
  EXPECT_GT(misses(1), misses(2));
  EXPECT_GT(misses(2), 20);
  EXPECT_EQ(misses(3), 0);
  EXPECT_EQ(misses(kStrongestLevel), 0);
}

}  // namespace
}  // namespace crownhead
