#include "api/book.h"

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "absl/strings/str_cat.h"
#include "api/book_builder.h"
#include "api/play/computer_player.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "nlohmann/json.hpp"
#include "platform/files.h"
#include "tests/support.h"
#include "tests/tools/cli/user.h"

namespace crownhead::cli {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;

const Variant& Checkers() { return *Must(FindVariant("checkers")); }

std::string Path(std::string_view name) { return absl::StrCat(testing::TempDir(), "/", name); }

// A book of the start alone, whose moves are 9-13, 9-14 and 10-14.
std::string WriteBook(std::string_view name, Score second = 3) {
  const uint64_t start = book::KeyOf(Checkers().NewGame()->PositionText());
  Must(WriteFileAtomically(
      Path(name), book::FormatBook("checkers", {{start, {{0, 5}, {1, second}, {2, -300}}}})));
  return Path(name);
}

json Build(const std::string& file, int size) {
  return json::parse(Type({"book", "build", "--game", "russian", "--out", file, "--size",
                           absl::StrCat(size), "--depth", "3", "--hash", "1", "--json"})
                         .out);
}

TEST(Book, ListsItsMovesBestFirst) {
  const std::string file = WriteBook("three.book");
  EXPECT_EQ(json::parse(Type({"book", "--book", file, "--json"}).out)["moves"],
            json::parse(R"([{"move": "9-13", "score": 5}, {"move": "9-14", "score": 3},
                            {"move": "10-14", "score": -127}])"));
  EXPECT_EQ(json::parse(Type({"book", "--book", file, "--moves", "9-13", "--json"}).out)["moves"],
            json::array());
  EXPECT_THAT(Type({"book", "--game", "flying"}).out, HasSubstr("There is no book"));
}

TEST(Book, TheProgramsOwnCoversEveryPlayableBallot) {
  const Book& book = *BookOf(Checkers().info());
  for (const auto& root : UsualBookRoots(Checkers())) {
    while (root->LegalMoves().size() == 1) root->Make(root->LegalMoves()[0]);
    EXPECT_EQ(book.Moves(*root).size(), root->LegalMoves().size()) << root->PositionText();
  }
}

TEST(Book, PlayVariesAmongEqualMovesAlone) {
  const auto book = Must(Book::Parse(Must(ReadFile(WriteBook("equal.book"), 1 << 10))));
  const auto analyst = Must(Checkers().CreateAnalyst({.hash_megabytes = 1}));
  std::set<std::string> played;
  for (uint64_t seed = 0; seed < 20; ++seed) {
    ComputerPlayer player(*analyst, {.limits = {.depth = 1}, .book = book.get()}, seed);
    const Decision decision = Must(player.Decide(*Checkers().NewGame()));
    EXPECT_TRUE(decision.is_from_book);
    EXPECT_EQ(decision.nodes, 0);
    played.insert(decision.move.text);
  }
  EXPECT_THAT(played, testing::ElementsAre("9-13", "9-14"));
}

TEST(Book, FullStrengthOpensInSeveralWays) {
  std::set<std::string> played;
  for (int seed = 1; seed <= 12; ++seed) {
    const std::string game = Type({"play", "--human", "white", "--level", "10", "--seed",
                                   absl::StrCat(seed), "--hash", "1", "--json"})
                                 .out;
    const size_t move = game.find(R"("move":")");
    played.insert(game.substr(move, game.find(',', move) - move));
  }
  EXPECT_GE(played.size(), 3);
}

TEST(Book, FullStrengthPlaysFromItUnlessItIsOff) {
  const std::string file = WriteBook("poor.book", -50);
  const auto first_move = [](const std::string& book) {
    return Type({"play", "--human", "white", "--depth", "8", "--seed", "1", "--hash", "1", "--book",
                 book, "--json"})
        .out;
  };
  EXPECT_THAT(first_move(file), HasSubstr(R"("move":"9-13")"));
  EXPECT_THAT(first_move("off"), Not(HasSubstr(R"("move":"9-13")")));

  const std::string go = "level depth=2\ngo think\nstop\n";
  EXPECT_THAT(Type({"hub", "--hash", "1", "--book", file}, go).out,
              HasSubstr("info book=true score=0.05\ndone move=9-13"));
  EXPECT_THAT(Type({"hub", "--hash", "1"}, "set-param name=book value=false\n" + go).out,
              HasSubstr("info depth="));
  EXPECT_THAT(Type({"hub", "--hash", "1", "--book", file}, "level depth=2\ngo analyze\nstop\n").out,
              Not(HasSubstr("book")));
}

TEST(Book, ABuildGoesOnWhereItStoppedAndBacksUpItsScores) {
  const std::string file = Path("grown.book");
  EXPECT_EQ(Build(file, 20), json::parse(R"({"positions": 20, "added": 20})"));
  EXPECT_EQ(Build(file, 60), json::parse(R"({"positions": 60, "added": 40})"));

  const auto book = Must(Book::Parse(Must(ReadFile(file, 1 << 20))));
  const auto start = Must(FindVariant("russian"))->NewGame();
  int followed = 0;
  for (const auto& [move, score] : book->Moves(*start)) {
    const std::vector<BookMove> replies = book->Moves(*start->After(move));
    if (replies.empty()) continue;
    EXPECT_EQ(score, -replies[0].score) << move.text;
    ++followed;
  }
  EXPECT_GT(followed, 1);
}

TEST(Book, ABadFileIsRefusedAndLeftAsItIs) {
  const std::string sound = Must(ReadFile(WriteBook("sound.book"), 1 << 10));
  EXPECT_THAT(Type({"book", "--game", "pool", "--book", Path("sound.book")}).err,
              HasSubstr("a book of 'checkers', not of pool"));
  for (size_t at = 0; at < sound.size(); ++at) {
    std::string damaged = sound;
    damaged[at] = static_cast<char>(damaged[at] ^ 1 << at % 8);
    EXPECT_FALSE(Book::Parse(damaged).ok()) << at;
    EXPECT_FALSE(Book::Parse(sound.substr(0, at)).ok()) << at;
  }
  EXPECT_THAT(ErrorOf(Book::Parse("crownhead-book 2 checkers\n")), HasSubstr("has format '2'"));

  Must(WriteFileAtomically(Path("diary"), "Dear diary\n"));
  EXPECT_THAT(Type({"book", "build", "--out", Path("diary")}).err,
              HasSubstr("not an opening book"));
  EXPECT_EQ(Must(ReadFile(Path("diary"), 100)), "Dear diary\n");
}

}  // namespace
}  // namespace crownhead::cli
