#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "engine/base/cpu.h"

namespace crownhead {

// The latest evaluations, by the position's hash. A search reaches many leaves more than once.
//
// It starts empty and grows to 2 to the power of kMostBits as it is used, so that a short search
// pays little for it.
template <class Value, int kMostBits>
class Memo {
 public:
  // Null if it is not here.
  CROWNHEAD_INLINE const Value* Find(uint64_t hash) const {
    if (slots_.empty()) return nullptr;
    const Slot& slot = slots_[hash >> shift_];
    return slot.hash == hash ? &slot.value : nullptr;
  }

  // Returns `value`.
  CROWNHEAD_INLINE Value Keep(uint64_t hash, Value value) {
    if (room_-- == 0) [[unlikely]]
      Grow();
    slots_[hash >> shift_] = {hash, value};
    return value;
  }

 private:
  struct Slot {
    uint64_t hash;
    Value value;
  };

  static constexpr int kFirstBits = 8;
  static constexpr int kBitsPerGrowth = 2;

  [[gnu::noinline]] void Grow() {
    const int bits = slots_.empty() ? kFirstBits : 64 - shift_ + kBitsPerGrowth;
    slots_.assign(size_t{1} << bits, {});
    // The hash 0 leads to the first slot, and must not match it.
    slots_[0].hash = UINT64_MAX;
    shift_ = 64 - bits;
    room_ = bits < kMostBits ? slots_.size() / 2 : UINT64_MAX;
  }

  std::vector<Slot> slots_;
  int shift_ = 0;
  uint64_t room_ = 0;  // How many more it keeps before it grows.
};

}  // namespace crownhead
