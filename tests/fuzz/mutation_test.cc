#include <cstddef>
#include <cstdint>
#include <string>

#include "gtest/gtest.h"
#include "tests/fuzz/targets.h"
#include "tests/support.h"

namespace crownhead::fuzz {
namespace {

// A target aborts on what it finds.
TEST(Fuzz, EveryTargetSurvivesSeededMutations) {
  auto random = SeededRandom(1);
  for (const Target& target : AllTargets()) {
    ASSERT_FALSE(target.seeds.empty()) << target.name;
    for (int trial = 0; trial < 600; ++trial) {
      std::string input = target.seeds[trial % target.seeds.size()];
      for (uint64_t edits = random() % 4; edits > 0 && !input.empty(); --edits) {
        const std::string donor = input.substr(random() % input.size(), random() % 4);
        const size_t at = random() % input.size();
        input.replace(at, random() % 4, donor);
      }
      target.run(input);
    }
  }
}

}  // namespace

}  // namespace crownhead::fuzz
