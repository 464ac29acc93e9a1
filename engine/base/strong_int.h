#pragma once

#include <concepts>

namespace crownhead {

// An int that counts one kind of thing. A plain int converts to it and back, so it costs no casts
// beside constants and arrays. But a sum keeps its kind, and two kinds are never assigned, added or
// compared: a ply cannot be passed for a depth.
template <class Kind>
class StrongInt {
  template <class T>
  static constexpr bool kMixes = std::same_as<T, StrongInt> || std::same_as<T, int>;

 public:
  constexpr StrongInt() = default;
  // NOLINTBEGIN(google-explicit-constructor)
  constexpr StrongInt(int value) : value_(value) {}
  constexpr operator int() const { return value_; }
  // NOLINTEND(google-explicit-constructor)

  constexpr StrongInt operator-() const { return -value_; }
  constexpr StrongInt& operator++() { return *this = value_ + 1; }
  constexpr StrongInt& operator-=(StrongInt other) { return *this = value_ - other.value_; }

  template <class T>
    requires kMixes<T>
  constexpr StrongInt operator+(T other) const {
    return value_ + static_cast<int>(other);
  }

  template <class T>
    requires kMixes<T>
  constexpr StrongInt operator-(T other) const {
    return value_ - static_cast<int>(other);
  }

 private:
  int value_ = 0;
};

// Without these, both would turn into ints.
#define CROWNHEAD_FORBID_MIXING(op) \
  template <class A, class B>       \
    requires(!std::same_as<A, B>)   \
  void operator op(StrongInt<A>, StrongInt<B>) = delete
CROWNHEAD_FORBID_MIXING(+);
CROWNHEAD_FORBID_MIXING(-);
CROWNHEAD_FORBID_MIXING(==);
CROWNHEAD_FORBID_MIXING(<=>);
#undef CROWNHEAD_FORBID_MIXING

}  // namespace crownhead
