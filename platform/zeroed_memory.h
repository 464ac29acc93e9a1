#pragma once

#include <cstddef>
#include <cstdlib>
#include <memory>
#include <optional>

namespace crownhead {

// A large block of zeros for a table that is probed at random. Its pages cost nothing until they
// are touched, and are huge where the system has them, which saves a TLB miss on most probes.
class ZeroedMemory {
 public:
  // Nothing, if the system refuses or has less memory than this.
  static std::optional<ZeroedMemory> Allocate(size_t bytes);

  // Pays for every page now. Only before the block is used.
  void Claim();

  void* data() const { return data_; }
  size_t size() const { return size_; }

 private:
  struct Free {
    void operator()(void* block) const { std::free(block); }
  };

  ZeroedMemory(void* block, void* data, size_t size) : block_(block), data_(data), size_(size) {}

  std::unique_ptr<void, Free> block_;
  void* data_;
  size_t size_;
};

}  // namespace crownhead
