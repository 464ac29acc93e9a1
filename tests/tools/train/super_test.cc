#include <array>
#include <cstdint>
#include <vector>

#include "engine/super_checkers/game.h"
#include "eval/super_checkers/weights_file.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "search/super_tables/library.h"
#include "tests/support.h"
#include "tools/train/super/examples.h"

namespace crownhead::super_checkers {
namespace {

using Kind = train::LoggedMove::Kind;
using Target = std::array<float, kPlayers>;
using testing::FloatNear;
using testing::Pointwise;

// Of the start, in a game of one round whose moves have these scores.
Target TargetOf(const std::array<int16_t, kPlayers>& scores, Kind kind) {
  train::LoggedGame game{.seed = 1};
  for (const int16_t score : scores) game.moves.push_back({0, kind, score});
  const auto tables =
      Must(super_tables::Library::Open(super_tables::TableGame::Of<SoloRules>(), {}));
  std::vector<Example> examples;
  Must(AddExamples<SoloRules>(game, ShippedWeights(SoloRules::kName), *tables,
                              {.horizon = 0.1, .fine_tunes = true}, examples));
  return examples.at(examples.size() - 1).shares;
}

TEST(FineTuning, TakesEachSidesShareFromItsOwnSearch) {
  EXPECT_THAT(TargetOf({1500, 500, -500, -1500}, Kind::kSearched),
              Pointwise(FloatNear(0.001F), Target{0.4F, 0.3F, 0.2F, 0.1F}));
}

TEST(FineTuning, ScalesHopefulScoresDown) {
  EXPECT_THAT(TargetOf({2500, 0, 0, 0}, Kind::kSearched),
              Pointwise(FloatNear(0.001F), Target{0.4F, 0.2F, 0.2F, 0.2F}));
}

TEST(FineTuning, AsksTheTeacherAboutQuickGames) {
  EXPECT_THAT(TargetOf({2500, 0, 0, 0}, Kind::kUnscored),
              Pointwise(FloatNear(0.05F), Target{0.25F, 0.25F, 0.25F, 0.25F}));
}

}  // namespace
}  // namespace crownhead::super_checkers
