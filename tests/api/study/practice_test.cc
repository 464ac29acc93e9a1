#include <algorithm>
#include <cstddef>
#include <map>
#include <set>

#include "absl/strings/str_replace.h"
#include "api/study/exercise.h"
#include "api/study/findings.h"
#include "api/study/progress.h"
#include "api/study/puzzle.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "nlohmann/json.hpp"
#include "tests/api/study/fixture.h"

namespace crownhead::study {
namespace {

using testing::HasSubstr;
using testing::Not;

const SearchRequest kQuick = {.limits = {.nodes = 100'000}};

Puzzle PuzzleAt(std::string_view position, Aim aim) {
  return {.variant = &Checkers(), .position = std::string(position), .aim = aim, .title = "A"};
}

TEST(Exercise, AcceptsJustTheMovesThatKeepTheResult) {
  const std::unique_ptr<Analyst> analyst = NewAnalyst();
  for (const Puzzle& puzzle :
       {PuzzleAt("W:WK23,K27:B12,K28", Aim::kWin), PuzzleAt("W:WK11,21:BK3,K23", Aim::kDraw)}) {
    const Analysis truth =
        Must(analyst->Analyze(*Must(puzzle.Start()), {.limits = {.depth = 1}, .lines = kAllLines}));
    for (const AnalysisLine& line : truth.lines) {
      Exercise exercise = Must(Exercise::Begin(puzzle, *analyst, kQuick));
      const Answer answer = Must(exercise.Play(line.moves[0].text));
      const bool keeps =
          line.proof->outcome >= (puzzle.aim == Aim::kWin ? Outcome::kWin : Outcome::kDraw);
      EXPECT_EQ(answer.judgement != Judgement::kWrong, keeps) << answer.words;
      EXPECT_TRUE(answer.is_proved);
      EXPECT_FALSE(answer.replies.empty());
      EXPECT_EQ(answer.shown->played().size(), 1 + answer.replies.size());
      EXPECT_EQ(exercise.game().played().size(), keeps ? 2U : 0U);
    }
  }
}

TEST(Exercise, HintsTellMoreAtEachStepAndLeadToTheWin) {
  const std::unique_ptr<Analyst> analyst = NewAnalyst();
  Exercise exercise =
      Must(Exercise::Begin(PuzzleAt("B:WK10,K11,K13:BK17,K18,K23", Aim::kWin), *analyst, kQuick));
  const std::string idea = Must(exercise.HintAt(1)).words;
  EXPECT_THAT(idea, HasSubstr("two-for-one"));
  EXPECT_THAT(idea, Not(HasSubstr("18")));
  EXPECT_EQ(HintJson(Must(exercise.HintAt(2))).dump(),
            R"({"step":2,"words":"Move the piece on 18.","square":"18","move":null})");
  EXPECT_THAT(ErrorOf(exercise.Play("18-11")), Not("no error"));
  EXPECT_EQ(Must(exercise.Play(*Must(exercise.HintAt(3)).move)).judgement, Judgement::kRight);
  EXPECT_EQ(Must(exercise.Play(*Must(exercise.HintAt(9)).move)).judgement, Judgement::kSolved);
  EXPECT_THAT(ErrorOf(exercise.HintAt(1)), HasSubstr("not the solver's turn"));
}

TEST(ShippedPuzzles, AreGradedAndEachLineIsLegal) {
  const std::vector<Puzzle>& puzzles = ShippedPuzzles();
  std::set<std::string> ids;
  std::map<std::string_view, std::vector<int>> grades;
  for (const Puzzle& puzzle : puzzles) {
    SCOPED_TRACE(puzzle.Id());
    EXPECT_TRUE(ids.insert(puzzle.Id()).second);
    grades[puzzle.variant->info().name].push_back(puzzle.grade);
    const std::unique_ptr<GameState> game = Must(puzzle.Start());
    EXPECT_GT(game->LegalMoves().size(), 1U);
    ASSERT_FALSE(puzzle.solution.empty());
    for (const std::string& move : puzzle.solution)
      EXPECT_EQ(ErrorOf(game->Play(move)), "no error");
    const Json json = PuzzleJson(puzzle);
    EXPECT_THAT(json.dump(), Not(HasSubstr(puzzle.solution[0])));
    EXPECT_EQ(Must(ParsePuzzle(json, puzzles)).solution, puzzle.solution);
  }
  EXPECT_GE(grades["checkers"].size(), 100U);
  EXPECT_GE(grades["super"].size(), 5U);
  for (const auto& [game, list] : grades) {
    EXPECT_TRUE(std::ranges::is_sorted(list));
    EXPECT_EQ(list.front(), 1);
    EXPECT_EQ(list.back(), kHardestGrade);
  }
}

// The checkers puzzles were proved with larger tables, so here they need only not be refuted.
TEST(ShippedPuzzles, HaveNoOtherKeyAndTheirLinesSolveThem) {
  const std::vector<Puzzle>& puzzles = ShippedPuzzles();
  for (size_t i = 0; i < puzzles.size(); i += 7) {
    const Puzzle& puzzle = puzzles[i];
    SCOPED_TRACE(puzzle.Id());
    const VariantInfo& info = puzzle.variant->info();
    const std::unique_ptr<Analyst> analyst = NewAnalyst(true, *puzzle.variant);
    Exercise exercise = Must(Exercise::Begin(puzzle, *analyst, kQuick));
    const Outcome outcome = puzzle.aim == Aim::kWin ? Outcome::kWin : Outcome::kDraw;
    Effort effort(*analyst, {}, 40'000);
    Findings findings = Must(FindOutcome(effort, info, exercise.game(), outcome));
    Must(FindKeys(effort, info, exercise.game(), 1, findings));
    EXPECT_TRUE(findings.bounds.allows(outcome));
    for (const MoveView& key : findings.Keys()) EXPECT_EQ(key.text, puzzle.solution[0]);

    Judgement judgement = Judgement::kRight;
    while (judgement == Judgement::kRight &&
           exercise.game().played().size() < puzzle.solution.size())
      judgement = Must(exercise.Play(puzzle.solution[exercise.game().played().size()])).judgement;
    EXPECT_EQ(judgement, Judgement::kSolved);
  }
}

TEST(Progress, AMissComesBackAtGrowingIntervals) {
  const Puzzle puzzle = PuzzleAt("W:WK23,K27:B12,K28", Aim::kWin);
  Day today = Must(ParseDay("2028-02-28"));
  Progress progress;
  EXPECT_TRUE(progress.IsNew(puzzle));
  EXPECT_EQ(DayText(progress.Record(puzzle, /*is_missed=*/true, today).value()), "2028-02-29");
  EXPECT_TRUE(progress.Due(today).empty());
  // Too soon to count.
  EXPECT_EQ(DayText(progress.Record(puzzle, false, today).value()), "2028-02-29");
  for (const char* next : {"2028-03-03", "2028-03-10", "2028-03-31", "never"}) {
    progress = Must(Progress::Parse(progress.Text()));
    today = progress.SumUp(today).next_due.value();
    ASSERT_EQ(progress.Due(today).size(), 1U);
    EXPECT_EQ(PuzzleJson(progress.Due(today)[0]), PuzzleJson(puzzle));
    const std::optional<Day> due = progress.Record(puzzle, false, today);
    EXPECT_EQ(due.has_value() ? DayText(*due) : "never", next);
  }
  EXPECT_EQ(progress.SumUp(today).learnt, 1);
}

TEST(Progress, Version1IsReadAndDamageIsNamed) {
  const std::string text = R"({"version": 1, "puzzles": [
{"game":"checkers","adjacent":null,"position":"W:WK23,K27:B12,K28","aim":"best","title":"A","grade":null,"played":"23-18","solved":0,"missed":1,"streak":0,"due":"2027-01-02"}
]}
)";
  EXPECT_EQ(Must(Progress::Parse(text)).Text(), text);
  const auto error = [&](std::string_view old, std::string_view fresh) {
    return ErrorOf(Progress::Parse(absl::StrReplaceAll(text, {{old, fresh}})));
  };
  EXPECT_THAT(error("\"version\": 1", "\"version\": 2"), HasSubstr("version 2"));
  EXPECT_THAT(error("]}", ""), HasSubstr("not a JSON object"));
  EXPECT_THAT(error("01-02", "02-30"), HasSubstr("puzzle 1: '2027-02-30' is not a date"));
  EXPECT_THAT(error("\"missed\":1", "\"missed\":-1"), HasSubstr("'missed'"));
  EXPECT_THAT(error("best", "worst"), HasSubstr("aim"));
  EXPECT_THAT(error("\"checkers\"", "\"chess\""), HasSubstr("chess"));
  EXPECT_THAT(error("23-18", "23-1"), HasSubstr("puzzle 1"));
}

}  // namespace
}  // namespace crownhead::study
