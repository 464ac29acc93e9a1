#include "tests/soak/soak.h"

#include <cstdint>

#include "api/variant.h"
#include "gtest/gtest.h"

namespace crownhead::soak {
namespace {

TEST(Soak, EveryVariantIsPlayedToItsEnd) {
  Tally tally;
  for (uint64_t seed = 0; const Variant* variant : AllVariants())
    EXPECT_EQ(PlayGame(*variant, seed++, tally), absl::OkStatus());
  EXPECT_GT(tally.stopped, 0);
}

}  // namespace
}  // namespace crownhead::soak
