// The facts of rules.h that no game of the leaflets uses, as the national games combine them.

#include <cstdint>
#include <fstream>
#include <string>
#include <string_view>
#include <vector>

#include "absl/strings/str_split.h"
#include "engine/checkers/game.h"
#include "engine/checkers/notation.h"
#include "engine/perft.h"
#include "gtest/gtest.h"
#include "tests/support.h"

namespace crownhead::checkers {
namespace {

struct Pool {
  static constexpr bool kFlyingKings = true;
  static constexpr bool kMenCaptureBackward = true;
};

struct Russian : Pool {
  static constexpr bool kCrownsInCapture = true;
};

struct Brazilian : Pool {
  static constexpr bool kMustCaptureMost = true;
};

template <class Rules>
void CheckPerft(std::string_view game) {
  std::ifstream file("tests/engine/checkers/capture_rules.tsv");
  int rows = 0;
  for (std::string line; std::getline(file, line);) {
    const std::vector<std::string> fields = absl::StrSplit(line, '\t');
    if (fields[0] != game) continue;
    ++rows;
    const Position position = PositionFrom<Checkers<Rules>>(fields[1]);
    for (int depth = 0; const std::string_view leaves : absl::StrSplit(fields[2], ' ')) {
      EXPECT_EQ(Perft<Checkers<Rules>>(position, ++depth), std::stoull(std::string(leaves)))
          << line;
    }
  }
  EXPECT_GT(rows, 1);
}

TEST(CaptureRules, MenCaptureBackward) { CheckPerft<Pool>("pool"); }
TEST(CaptureRules, AManIsCrownedOnItsWay) { CheckPerft<Russian>("russian"); }
TEST(CaptureRules, TheMostPiecesMustBeTaken) { CheckPerft<Brazilian>("brazilian"); }

}  // namespace
}  // namespace crownhead::checkers
