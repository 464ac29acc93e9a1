// Outcomes packed so that one can be read where it lies. Each byte stands for a word: a short
// pattern of outcomes, or a long run of one. A table learns its own words.

#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "engine/base/cpu.h"
#include "search/tablebase/value.h"

namespace crownhead::tablebase {

// Words start afresh after so many entries, so that a probe reads few of them.
inline constexpr uint32_t kSpanEntries = 2048;

class Dictionary {
 public:
  static constexpr size_t kWords = 256;
  static constexpr size_t kOverread = 7;

  // The same values always give the same words.
  static Dictionary Learn(std::span<const Value> values);
  // Nothing, if the sizeof(Dictionary) bytes are not one.
  static std::optional<Dictionary> Parse(std::string_view bytes);

  // A span at a time. What is kLeftOut comes back as whatever packed best.
  std::string Pack(std::span<const Value> values) const;

  // How many of `codes` make up their first span. Nothing, if they end before it does.
  std::optional<size_t> SpanSize(std::string_view codes) const;

  // `span` is a whole one, and kOverread more bytes can be read. `entry` is below kSpanEntries.
  CROWNHEAD_INLINE Value Find(const uint8_t* span, uint32_t entry) const {
    // Several words at a time, so that there is only one branch to guess wrong.
    std::array<uint32_t, kOverread + 2> starts{};
    for (;; span += kOverread + 1) {
#pragma GCC unroll 8
      for (size_t i = 0; i <= kOverread; ++i) starts[i + 1] = starts[i] + lengths_[span[i]];
      if (entry < starts.back()) break;
      entry -= starts.back();
    }
    size_t word = 0;
#pragma GCC unroll 8
    for (size_t i = 1; i <= kOverread; ++i) word += entry >= starts[i] ? 1 : 0;
    entry -= starts[word];
    span += word;
    const Pattern& pattern = patterns_[*span];
    return static_cast<Value>((pattern.lost >> entry % 64 & 1) * kLost |
                              (pattern.won >> entry % 64 & 1) * kWon);
  }

 private:
  class Learner;

  // A bit for each entry, from the low end. A longer word repeats them.
  struct Pattern {
    uint64_t lost;
    uint64_t won;
  };

  // Longest first.
  std::array<uint16_t, kWords> lengths_{};
  std::array<Pattern, kWords> patterns_{};
};

}  // namespace crownhead::tablebase
