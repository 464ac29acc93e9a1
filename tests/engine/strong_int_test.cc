#include "engine/base/strong_int.h"

#include <concepts>

#include "gtest/gtest.h"

namespace crownhead {
namespace {

using Men = StrongInt<struct MenKind>;
using Kings = StrongInt<struct KingsKind>;

template <class A, class B>
concept Mix = std::convertible_to<A, B> || requires(A a, B b) { a + b; } || requires(A a, B b) {
  a - b;
} || requires(A a, B b) { a == b; } || requires(A a, B b) { a < b; };

TEST(StrongInt, KeepsItsKindAndMixesOnlyWithInts) {
  static_assert(Mix<Men, Men> && Mix<Men, int> && !Mix<Men, Kings>);
  static_assert(std::same_as<decltype(-Men(1) + 1 - Men(1)), Men>);
  Men men = 12;
  men -= 3;
  EXPECT_EQ(-(++men + 2 - Men(5)), -7);
}

}  // namespace
}  // namespace crownhead
