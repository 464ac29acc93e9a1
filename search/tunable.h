// A constant of a search that //tools/tune may vary:
//
//   CROWNHEAD_TUNABLE(int, kMargin, 15, 5);   // Its type, name, value, and the size of a trial
//   step.
//
// Under --config=tune each thread has a variable of its own instead.

#pragma once

#include <cmath>
#include <string_view>
#include <type_traits>
#include <vector>

namespace crownhead {

struct Tunable {
  std::string_view name;
  double value;
  double step;
  void (*set)(double);
};

// Empty in any other build.
inline std::vector<Tunable>& Tunables() {
  static std::vector<Tunable> all;
  return all;
}

}  // namespace crownhead

#ifdef CROWNHEAD_TUNE
#define CROWNHEAD_TUNABLE(Type, name, value, step)                                        \
  inline constinit thread_local Type name = value;                                        \
  inline const Tunable name##Entry = Tunables().emplace_back(                             \
      Tunable{#name, value, step, [](double to) {                                         \
                name = static_cast<Type>(std::is_integral_v<Type> ? std::round(to) : to); \
              }})
#else
#define CROWNHEAD_TUNABLE(Type, name, value, step) inline constexpr Type name = value
#endif
