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

// Each level includes the ones before it. Above kAvx2, only the networks have other code.
enum class CpuLevel : uint8_t { kPortable, kPopcnt, kAvx2, kVnni, kAvx512 };

inline constexpr std::array<std::string_view, 5> kCpuLevelNames = {"portable", "popcnt", "avx2",
                                                                   "vnni", "avx512"};

constexpr std::string_view Name(CpuLevel level) { return kCpuLevelNames[static_cast<int>(level)]; }

#ifdef __x86_64__
// VNNI for 256 bits. Some processors with AVX-512 have only the wider kind, and run AVX2 for kVnni.
inline bool HasAvxVnni() { return __builtin_cpu_supports("avxvnni"); }
#endif

// The highest level that this machine runs.
inline CpuLevel BestCpuLevel() {
#ifdef __x86_64__
  if (__builtin_cpu_supports("popcnt")) {
    const bool modern = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                        __builtin_cpu_supports("bmi2");
    if (!modern) return CpuLevel::kPopcnt;
    if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vnni"))
      return CpuLevel::kAvx512;
    return HasAvxVnni() ? CpuLevel::kVnni : CpuLevel::kAvx2;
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

struct Avx512Cpu {
  template <auto kFunction, class... Args>
  [[gnu::noinline, CROWNHEAD_TARGET("popcnt,bmi,bmi2,avx2,avx512bw")]] static auto Run(
      Args... args) {
    return cpu_internal::Invoke<kFunction>(args...);
  }
};

// Calls `visit` with the Cpu type of `level`, which must not exceed BestCpuLevel(). It is at most
// Avx2Cpu.
template <class Visitor>
auto WithCpu([[maybe_unused]] CpuLevel level, const Visitor& visit) {
  if constexpr (kHasCpuLevels) {
    if (level >= CpuLevel::kAvx2) return visit(Avx2Cpu());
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
    return level >= CpuLevel::kAvx2 ? visit(Avx2Cpu()) : visit(PortableCpu());
  } else {
    return WithCpu(level, visit);
  }
}

}  // namespace crownhead
