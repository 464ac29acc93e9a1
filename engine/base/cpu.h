// One binary for every x86-64. A hot function is a template over one of the Cpu types below and is
// entered through Cpu::Run, which compiles it, and all that is inlined into it, for that processor.
//
//   template <class Cpu>
//   int Count(Position p) { return Cpu::template Run<CountBody<Cpu>>(p); }
//   ...
//   WithCpu(BestCpuLevel(), [&]<class Cpu>(Cpu) { return Count<Cpu>(p); });
//
// Mark the body and its helpers CROWNHEAD_INLINE. What is not inlined is still right, but portable.

#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <type_traits>

// Under a sanitizer, forced inlining makes functions too big to compile quickly.
#ifdef CROWNHEAD_PORTABLE_SEARCH
#define CROWNHEAD_INLINE inline
#else
#define CROWNHEAD_INLINE [[gnu::always_inline]] inline
#endif

#ifdef __x86_64__
#define CROWNHEAD_TARGET(features) gnu::target(features)
#else
#define CROWNHEAD_TARGET(features)
#endif

namespace crownhead {

// Other processors have one kind of code, in which the compiler uses all that they have.
#ifdef __x86_64__
inline constexpr bool kHasCpuLevels = true;
#else
inline constexpr bool kHasCpuLevels = false;
#endif

// Each level includes the ones before it.
enum class CpuLevel : uint8_t { kPortable, kPopcnt, kAvx2 };

inline constexpr std::array<std::string_view, 3> kCpuLevelNames = {"portable", "popcnt", "avx2"};

constexpr std::string_view Name(CpuLevel level) { return kCpuLevelNames[static_cast<int>(level)]; }

// The highest level that this machine runs.
inline CpuLevel BestCpuLevel() {
#ifdef __x86_64__
  if (__builtin_cpu_supports("popcnt")) {
    const bool modern = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                        __builtin_cpu_supports("bmi2");
    return modern ? CpuLevel::kAvx2 : CpuLevel::kPopcnt;
  }
#endif
  return CpuLevel::kPortable;
}

namespace cpu_internal {

// std::invoke, but sure to be inlined.
template <auto kFunction, class First, class... Rest>
CROWNHEAD_INLINE auto Invoke(First& first, Rest&... rest) {
  if constexpr (std::is_member_function_pointer_v<decltype(kFunction)>) {
    return (first->*kFunction)(rest...);
  } else {
    return kFunction(first, rest...);
  }
}

}  // namespace cpu_internal

// Run takes its arguments by value, so that they travel in registers: pass large ones by pointer.
struct PortableCpu {
  template <auto kFunction, class... Args>
  [[gnu::noinline]] static auto Run(Args... args) {
    return cpu_internal::Invoke<kFunction>(args...);
  }
};

struct PopcntCpu {
  template <auto kFunction, class... Args>
  [[gnu::noinline, CROWNHEAD_TARGET("popcnt")]] static auto Run(Args... args) {
    return cpu_internal::Invoke<kFunction>(args...);
  }
};

struct Avx2Cpu {
  template <auto kFunction, class... Args>
  [[gnu::noinline, CROWNHEAD_TARGET("popcnt,bmi,bmi2,avx2")]] static auto Run(Args... args) {
    return cpu_internal::Invoke<kFunction>(args...);
  }
};

// Calls `visit` with the Cpu type of `level`, which must not exceed BestCpuLevel().
template <class Visitor>
auto WithCpu([[maybe_unused]] CpuLevel level, const Visitor& visit) {
  if constexpr (kHasCpuLevels) {
    if (level == CpuLevel::kAvx2) return visit(Avx2Cpu());
    if (level == CpuLevel::kPopcnt) return visit(PopcntCpu());
  }
  return visit(PortableCpu());
}

// The same, but a game that declares kPortableOnly is compiled just once, as every game is
// with CROWNHEAD_PORTABLE_SEARCH. With kSkipsPopcnt, the portable code serves for that level.
template <class G, class Visitor>
auto WithCpuFor(CpuLevel level, const Visitor& visit) {
#ifdef CROWNHEAD_PORTABLE_SEARCH
  constexpr bool kPortableOnly = true;
#else
  constexpr bool kPortableOnly = requires { G::kPortableOnly; };
#endif
  if constexpr (kPortableOnly) {
    return visit(PortableCpu());
  } else if constexpr (kHasCpuLevels && requires { requires G::kSkipsPopcnt; }) {
    return level == CpuLevel::kAvx2 ? visit(Avx2Cpu()) : visit(PortableCpu());
  } else {
    return WithCpu(level, visit);
  }
}

}  // namespace crownhead
