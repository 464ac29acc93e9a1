#include "api/routes/routes.h"

#include <algorithm>
#include <set>
#include <stop_token>
#include <string>
#include <string_view>
#include <utility>

#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "nlohmann/json.hpp"
#include "tests/support.h"

namespace crownhead::routes {
namespace {

using testing::HasSubstr;
using testing::Not;

// The route's last answer, or {"error": …}.
Json Ask(std::string_view name, const Json& input, std::string_view file = "") {
  const Route& route = *std::ranges::find(AllRoutes(), name, &Route::name);
  const Fields fields(input);
  absl::StatusOr<Json> answer;
  if (route.search == nullptr) {
    answer = route.read != nullptr ? route.read(fields, file) : route.answer(fields);
  } else if (const auto task = route.search(fields, {.hash_megabytes = 1}); !task.ok()) {
    answer = task.status();
  } else {
    EXPECT_TRUE((*task)(std::stop_token(), [&](const Json& step) { answer = step; }).ok());
  }
  return answer.ok() ? *answer : Json{{"error", answer.status().message()}};
}

Json Ask(std::string_view name, const char* input) { return Ask(name, Json::parse(input)); }
std::string Text(const Json& json) { return json.get<std::string>(); }
Json Import(const Json& pdn) { return Ask("import", Json{{"number", "1"}}, Text(pdn)); }

TEST(Routes, AStateListsEveryLegalMoveLegByLeg) {
  const Json state = Ask("state", R"({"position": "B:W6,14,15,23,32:B1,4"})");
  std::set<std::string> moves;
  for (const Json& leg : state["legs"]) {
    if (!leg["move"].is_null()) moves.insert(Text(leg["move"]));
  }
  EXPECT_THAT(moves, testing::ElementsAre("1x10x17", "1x10x19x26"));
}

TEST(Routes, ALegSaysHowManyActionsAreLeft) {
  const Json state =
      Ask("state", R"({"game": "super", "position": "red:red=Sf5:white=a4:blue=k14:black=n11"})");
  EXPECT_EQ(state["legs"][0]["actions_left"], 3);
  EXPECT_EQ(state["legs"][1]["actions_left"], 2);
}

TEST(Routes, AGameEndsOffTheBoard) {
  EXPECT_EQ(Ask("resign", R"({"player": "white"})")["status"], "Black wins: White resigned");
  EXPECT_EQ(Ask("time-up", R"({"clock": {"start": 60}})")["result"]["winners"], Json{"white"});
  EXPECT_EQ(Ask("state", R"({"winners": []})")["result"]["winners"], Json::array());
  EXPECT_EQ(Ask("state", R"({"game": "super-partners", "winners": ["red"]})")["result"]["winners"],
            (Json{"red", "blue"}));
}

TEST(Routes, BadTermsAreToldTheCause) {
  for (const auto& [input, cause] : {std::pair{R"({"winners": ["black", "white"]})", "one side"},
                                     {R"({"winners": ["green"]})", "green"},
                                     {R"({"clock": {"increment": 3}})", "needs a start"},
                                     {R"({"clock": 5})", "clock"},
                                     {R"({"level": 11})", "level"},
                                     {R"({"winners": []})", "over"}})
    EXPECT_THAT(Text(Ask("move", input)["error"]), HasSubstr(cause)) << input;
}

TEST(Routes, TheComputerDoesNotRepeatAnOfferAtOnce) {
  Json game = Json::parse(R"({"position": "B:WK32:BK1,K2,K3,K4,K9,K10",
                              "moves": ["1-5", "32-28"], "humans": ["black"]})");
  const Json offer = Ask("offer", game);
  EXPECT_EQ(offer["offer"], "resignation");
  EXPECT_EQ(offer["ending"]["status"], "Black wins: White resigned");
  game["offered"] = {{"resignation", 2}};
  EXPECT_EQ(Ask("offer", game)["offer"], nullptr);
}

TEST(Routes, ADrawIsPutToTheComputerAndLeftToAPerson) {
  Json game = {{"position", "B:WK29,K30,K31,K32:BK1"}, {"humans", {"black"}}};
  EXPECT_EQ(Ask("draw", game)["declined_by"], "white");
  game["humans"].push_back("white");
  EXPECT_EQ(Ask("draw", game)["to_answer"], Json{"white"});
}

TEST(Routes, AHintHasWordsAndARoute) {
  const Json hint = Ask("hint", R"({"game": "tictactoe", "position": "xx./oo./... x"})");
  EXPECT_THAT(Text(hint["words"]), HasSubstr("c3"));
  EXPECT_EQ(hint["route"], Json{"c3"});
}

TEST(Routes, ABallotSaysWhichOpeningsAreBarred) {
  const auto count = [](const char* game) {
    const Json openings = Ask("ballot", Json{{"game", game}})["openings"];
    return std::ranges::count_if(openings, [](const Json& one) { return one["barred"] == true; });
  };
  EXPECT_EQ(count("checkers"), 18);
  EXPECT_EQ(count("tictactoe"), 0);
}

TEST(Routes, ALineAfterTheLastMoveComesBackAsASideLine) {
  const Json pdn = Ask("export", R"({"nodes": [{"move": "11-15"},
      {"parent": 0, "move": "23-19", "aside": true}, {"parent": 1, "move": "8-11"}]})")["pdn"];
  const Json game = Import(pdn);
  EXPECT_EQ(game["plies"], 1);
  ASSERT_EQ(game["nodes"].size(), 3);
  EXPECT_EQ(game["nodes"][1]["aside"], true);
}

TEST(Routes, TheTermsOfAGameComeBackFromItsFile) {
  const Json terms = Json::parse(R"({"humans": ["white"], "level": 3, "auto": true, "ballot": null,
      "clock": {"start": 300, "increment": 3, "left": {"black": 280, "white": 12.5}}})");
  const Json back = Import(Ask("export", terms)["pdn"])["terms"];
  EXPECT_EQ(back.size(), terms.size());
  for (const auto& [key, value] : terms.items()) EXPECT_EQ(back[key], value) << key;
}

TEST(Routes, AReviewGoesIntoTheFileJustOnce) {
  for (const char* text :
       {R"({"position": "W:WK23,K27:B12,K28", "moves": ["27-24"], "depth": 6})",
        R"({"game": "super-partners", "position": "red:red=Kf5:white=Kh7:blue=k14:black=n11",
               "moves": ["f5-g6"], "nodes": 20000})"}) {
    Json game = Json::parse(text);
    const Json review = Ask("review", game);
    EXPECT_FALSE(review["moves"][0]["better_route"].is_null());
    game.erase("nodes");
    EXPECT_THAT(Text(Ask("export", game)["pdn"]), Not(HasSubstr("?")));
    game["review"] = review;
    const Json once = Ask("export", game)["pdn"];
    EXPECT_THAT(Text(once), HasSubstr(Text(game["moves"][0]) + "?"));
    Json again = Import(once);
    again["review"] = review;
    EXPECT_EQ(Ask("export", again)["pdn"], once);
  }
}

TEST(Routes, AReviewKnowsOfTheBallotAndTheRecordedResult) {
  Json game =
      Json::parse(R"({"moves": ["9-14", "21-17", "14x21"], "depth": 4, "winners": ["white"]})");
  const Json review = Ask("review", game);
  EXPECT_NE(review["moves"][1]["mark"], "");
  game["humans"] = {"white"};
  game["review"] = review;
  const Json habits = Ask("habits", Json{{"games", {game}}});
  EXPECT_EQ(habits["wins"], 1);
  EXPECT_EQ(habits["worst"][0]["ply"], 2);
  game["review"]["moves"][0]["after"] = {1};
  EXPECT_THAT(Text(Ask("habits", Json{{"games", {game}}})["error"]), HasSubstr("after"));
  game["tags"] = Json::parse(R"([{"name": "Ballot", "value": "29"}])");
  EXPECT_EQ(Ask("review", game)["moves"][1]["by_ballot"], true);
  const char* const belied =
      R"({"position": "W:WK23,K27:B12,K28", "moves": ["27-32"], "winners": []})";
  EXPECT_THAT(Text(Ask("review", belied)["result_conflict"]), HasSubstr("a win for White"));
}

TEST(Routes, AFileAndItsIndexAreExploredAlike) {
  const std::string file =
      "[Black \"A\tmes\"] [Date \"1950\"] 11-15 23-19 1-0 11-15 22-18 0-1 9-13 *";
  const std::string index = Text(Ask("index", Json::object(), file)["index"]);
  const Json query = {{"position", Ask("state", R"({"moves": ["11-15"]})")["position"]}};
  const Json found = Ask("explore", query, index);
  EXPECT_EQ(found["games"], 2);
  EXPECT_EQ(found["list"][0]["caption"], "A mes, 1950: Black won");
  EXPECT_EQ(found, Ask("explore", query, file));
  EXPECT_EQ(Ask("explore", Json{{"year", "1950"}}, index)["games"], 1);
  EXPECT_EQ(Ask("explore", Json{{"skip", "2"}}, index)["list"].size(), 1);
  EXPECT_THAT(Text(Ask("explore", query, index + "99\t1")["error"]), HasSubstr("index"));
  EXPECT_EQ(Ask("opinions", R"({"depth": 2})")["moves"].size(), 7);
}

TEST(Routes, AProvedLineGoesToTheEndAsATree) {
  const Json line = Ask("line", R"({"position": "W:WK23,K27:B12,K28"})");
  EXPECT_EQ(line["verdict"], "Proved: White wins.");
  EXPECT_EQ(line["result"]["winners"], Json{"white"});
  EXPECT_GT(line["nodes"].size(), line["moves"].size());
  const Json pdn =
      Ask("export", Json{{"position", "W:WK23,K27:B12,K28"}, {"nodes", line["nodes"]}})["pdn"];
  EXPECT_EQ(Import(pdn)["plies"], 57);
  EXPECT_THAT(Text(Ask("line", R"({"nodes": 2000})")["verdict"]), HasSubstr("not proved"));
}

TEST(Routes, AProblemIsCheckedAgainstItsResult) {
  Json problem = {{"position", "W:WK23,K27:B12,K28"}, {"winners", {"white"}}};
  EXPECT_EQ(Ask("problem", problem)["verdict"], "sound");
  EXPECT_EQ(Ask("pose", problem)["puzzle"]["aim"], "win");
  problem["winners"] = Json::array();
  EXPECT_EQ(Ask("problem", problem)["verdict"], "wrong");
}

TEST(Routes, AMissedMistakeComesBackTheNextDay) {
  Json game =
      Json::parse(R"({"position": "W:WK23,K27:B12,K28", "moves": ["27-24"], "humans": ["white"]})");
  game["review"] = Ask("review", game);
  Json asked = {{"today", "2027-01-31"}, {"games", {game}}};
  asked["puzzle"] = Ask("practice", asked)["mistakes"][0];
  EXPECT_EQ(asked["puzzle"]["state"], "new");
  asked["move"] = "27-24";
  EXPECT_EQ(Ask("attempt", asked)["judgement"], "wrong");
  asked["step"] = 3;
  asked["move"] = Ask("clue", asked)["move"];
  EXPECT_EQ(Ask("attempt", asked)["judgement"], "solved");
  EXPECT_EQ(Ask("solution", asked)["nodes"][0]["move"], asked["move"]);
  asked["missed"] = true;
  asked["progress"] = Ask("practised", asked)["progress"];
  EXPECT_EQ(Ask("practice", asked)["mistakes"][0]["state"], "waiting");
  asked["today"] = "2027-02-01";
  EXPECT_EQ(Ask("practice", asked)["due"][0]["id"], asked["puzzle"]["id"]);
  asked["progress"] = R"({"version": 99})";
  EXPECT_THAT(Text(Ask("practised", asked)["error"]), HasSubstr("version 99"));
}

}  // namespace
}  // namespace crownhead::routes
