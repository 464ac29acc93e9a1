#include <algorithm>
#include <filesystem>
#include <string>
#include <utility>
#include <vector>

#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "nlohmann/json.hpp"
#include "platform/files.h"
#include "tests/folders.h"
#include "tests/support.h"
#include "tests/tools/cli/user.h"

namespace crownhead::cli {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

// White gives both kings away in a won ending.
constexpr char kThrownAway[] =
    R"([Black "<script>\"x\"</script> & }"] [FEN "W:WK23,K27:B12,K28"] 1. 27-24 {<i>mine</i>} (1. 27-32) 28x19x26 *)";

Transcript Review(const std::string& pdn, std::vector<std::string> words = {}) {
  words.insert(words.begin(), {"review", "-", "--nodes", "20000"});
  return Type(words, pdn);
}

TEST(Review, NamesTheMoveThatChangedTheResult) {
  const json review = json::parse(Review(kThrownAway, {"--json"}).out);
  EXPECT_EQ(review["turning_point"], 1);
  EXPECT_EQ(review["moves"][0]["grade"], "blunder");
  EXPECT_EQ(review["moves"][0]["loss"], 1.0);
  EXPECT_EQ(review["moves"][0]["proved_by"], "table");
  EXPECT_EQ(review["moves"][1]["grade"], "forced");
  EXPECT_TRUE(review["players"]["black"]["accuracy"].is_null());
  EXPECT_LT(review["players"]["white"]["accuracy"], 1);
  EXPECT_THAT(Review(kThrownAway).out, AllOf(HasSubstr("White's 1. 27-24?? (the tables prove it)"),
                                             HasSubstr("wins in 29 moves"), HasSubstr("100% |")));
}

TEST(Review, FindsAManGivenAwayInTheOpening) {
  const json review = json::parse(
      Review("11-15 23-19 8-11 22-17 4-8 17-14 10x17 21x14 9x18 19x10 6x15", {"--json"}).out);
  EXPECT_EQ(review["opening"], "Old Fourteenth");
  EXPECT_EQ(review["turning_point"], 6);
  EXPECT_TRUE(review["moves"][5]["proved_by"].is_null());
  EXPECT_GT(review["players"]["black"]["accuracy"], review["players"]["white"]["accuracy"]);
  EXPECT_EQ(json::parse(Review("9-13 21-17 6-9", {"--json"}).out)["ballot"], 2);
  EXPECT_EQ(json::parse(Review("11-15 22-17 8-11 23-19 4-8", {"--json"}).out)["opening"],
            "Old Fourteenth");
}

TEST(Review, NeverMarksAMoveDrawnByBallot) {
  const auto marks = [](const std::string& pdn, std::vector<std::string> words = {}) {
    words.emplace_back("--json");
    const json review = json::parse(Review(pdn, words).out);
    return review["moves"][1]["mark"].get<std::string>();
  };
  const std::string loses_a_man = "9-14 21-17 14x21";
  EXPECT_NE(marks(loses_a_man), "");
  EXPECT_EQ(marks(loses_a_man, {"--ballot"}), "");
  EXPECT_EQ(marks("[Ballot \"29\"] " + loses_a_man), "");
  EXPECT_EQ(marks(Review(loses_a_man, {"--format", "pdn", "--ballot"}).out), "");
  // The Ballot tag that a review adds only names the opening.
  const std::string annotated = Review("9-13 21-17 6-9", {"--format", "pdn"}).out;
  EXPECT_THAT(annotated, HasSubstr("[Ballot \"2\"]"));
  EXPECT_EQ(json::parse(Review(annotated, {"--json"}).out)["moves"][1]["by_ballot"], false);
}

TEST(Review, SaysWhenTheResultContradictsTheBoard) {
  const auto conflict = [](const std::string& rest) {
    return json::parse(
        Review("[FEN \"W:WK23,K27:B12,K28\"] " + rest, {"--json"}).out)["result_conflict"];
  };
  EXPECT_TRUE(conflict("27-24 28x19x26 1-0").is_null());
  EXPECT_TRUE(conflict("27-24 28x19x26 *").is_null());
  EXPECT_THAT(conflict("27-24 28x19x26 0-1"),
              AllOf(HasSubstr("White won, but"), HasSubstr("Black wins")));
  EXPECT_THAT(conflict("27-32 1/2-1/2"), HasSubstr("a win for White, as the tables prove"));
  const std::string far_ahead = "[FEN \"B:W21-32:B1-6\"] 6-9 1-0";
  for (const char* form : {"text", "html", "pdn"})
    EXPECT_THAT(Review(far_ahead, {"--format", form}).out, HasSubstr("looks won for White"));
}

TEST(Review, SumsUpWhereAPlayerGoesWrong) {
  const std::string games = R"(
      [White "A Ames"] [Black "Birch"] [FEN "W:WK23,K27:B12,K28"] 27-24 28x19x26 1-0
      [White "Birch"] [Black "Cole"] [FEN "W:WK23,K27:B12,K28"] 27-32 *
      [White "Ames, A."] [Black "Birch"] 9-14 21-17 14x21 1-0)";
  const json habits = json::parse(Review(games, {"--player", "ames", "--summary", "--json"}).out);
  EXPECT_EQ(habits["games"], 2);
  EXPECT_EQ(habits["losses"], 2);
  EXPECT_EQ(habits["wins_let_slip"], 1);
  EXPECT_EQ(habits["pieces_given"], 2);
  EXPECT_EQ(habits["parts"][1]["name"], "ending");
  EXPECT_EQ(habits["worst"][1]["number"], 3);
  EXPECT_THAT(Review(games).out,
              AllOf(HasSubstr("Where Birch goes wrong"), Not(HasSubstr("Where Cole"))));
  EXPECT_THAT(Review(games, {"--player", "Dale"}).err,
              HasSubstr("no game has a player named 'Dale'"));
}

TEST(Review, WorksForEveryGameInEveryForm) {
  for (const auto& [game, moves] :
       {std::pair("flying", "11-15 22-18"), std::pair("super", "d3-e4 c6-d7 resign l9-k8"),
        std::pair("super-partners", "d3-e4 c6-d7"), std::pair("tictactoe", "b2 b1 a1"),
        std::pair("tictactoe-dynamic", "b2 b1 a1"), std::pair("checkers", "[Event \"Empty\"] *")}) {
    for (const char* form : {"text", "pdn", "json", "html"}) {
      const Transcript run = Review(moves, {"--game", game, "--format", form});
      EXPECT_EQ(run.status, 0) << game << run.err;
      EXPECT_FALSE(run.out.empty());
    }
    EXPECT_EQ(Type({"convert", "-"}, Review(moves, {"--game", game, "--format", "pdn"}).out).err,
              "");
  }
  EXPECT_THAT(Review("b2 b1 a1", {"--game", "tictactoe"}).out,
              HasSubstr("O turns a draw into a loss"));
}

TEST(Review, AGameMayGoOnPastADrawOrFromANewSetUp) {
  const json review = json::parse(
      Review(
          R"([FEN "B:WK32:BK1"] 1-5 32-28 5-1 28-32 1-5 32-28 5-1 28-32 1-6 /FEN "W:WK23,K27:B12,K28"/ 27-24)",
          {"--json"})
          .out);
  EXPECT_EQ(review["moves"].size(), 10);
  EXPECT_EQ(review["players"]["black"]["accuracy"], 100);
  EXPECT_EQ(review["turning_point"], 10);
}

TEST(Review, KeepsWhatTheGameHadAndUsersTextStaysText) {
  const std::string pdn = Review(kThrownAway, {"--format", "pdn"}).out;
  EXPECT_THAT(pdn, AllOf(HasSubstr("27-24?? {<i>mine</i>}\n{Blunder: "),
                         HasSubstr("\n(1. 27-32) 28x19x26"), HasSubstr("[WhiteAccuracy ")));
  EXPECT_EQ(Review(pdn, {"--format", "pdn"}).out, pdn);
  EXPECT_EQ(json::parse(Type({"convert", "-", "--json"}, pdn).out)["tags"]["Black"],
            "<script>\"x\"</script> & }");
  EXPECT_THAT(
      Review(kThrownAway, {"--format", "html"}).out,
      AllOf(HasSubstr("&lt;script&gt;"), HasSubstr("&lt;i&gt;mine"), HasSubstr("class=\"board\""),
            Not(HasSubstr("<script")), Not(HasSubstr("src="))));
  EXPECT_THAT(Review("[Black \"a\x1b[2Jb\"] 11-15").out, Not(HasSubstr("\x1b")));
}

TEST(Review, GamesComeInOrderOnAnyThreadsAndABadOneCostsNoOther) {
  std::string file;
  for (int game = 1; game <= 40; ++game)
    file += game == 7 ? "[Round \"\"] 11-12 *\n" : "[Variant \"tictactoe\"] b2 b1 *\n";
  const Transcript one = Review(file, {"--json", "--threads", "1", "--hash", "1"});
  EXPECT_EQ(one.status, 1);
  EXPECT_THAT(one.err, HasSubstr("game 7"));
  EXPECT_EQ(std::ranges::count(one.out, '\n'), 40);
  EXPECT_EQ(Review(file, {"--json", "--threads", "2", "--hash", "1"}).out, one.out);
}

TEST(Review, NeverOverwritesItsInput) {
  const std::filesystem::path folder = FreshFolder();
  Must(WriteFileAtomically(folder / "game.pdn", kThrownAway));
  std::filesystem::create_symlink(folder / "game.pdn", folder / "link.pdn");
  for (const char* output : {"game.pdn", "./game.pdn", "link.pdn"}) {
    EXPECT_THAT(Type({"review", folder / "game.pdn", "--output", folder / output}).err,
                HasSubstr("would overwrite its input"));
  }
  EXPECT_EQ(Must(ReadFile(folder / "game.pdn", 1000)), kThrownAway);
  EXPECT_EQ(Type({"review", folder / "game.pdn", "--output", folder / "out.HTML"}).status, 0);
  EXPECT_THAT(Must(ReadFile(folder / "out.HTML", 1 << 20)), testing::EndsWith("</html>\n"));
}

TEST(Review, IsOfferedAtTheEndOfAGame) {
  EXPECT_THAT(
      Type({"play", "--game", "tictactoe", "--human", "both"}, "b2\nb1\na1\na2\nc3\nreview\n").out,
      AllOf(HasSubstr("review, why, undo"), HasSubstr("The result changed at O's 1... b1??")));
}

}  // namespace

}  // namespace crownhead::cli
