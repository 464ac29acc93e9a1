#include "platform/zeroed_memory.h"

#include <fstream>

#ifdef __linux__
#include <sys/mman.h>
#include <unistd.h>
#endif

namespace crownhead {

std::optional<ZeroedMemory> ZeroedMemory::Allocate(size_t bytes) {
  constexpr size_t kHugePage = size_t{2} << 20;
#ifdef __linux__
  // Linux may promise more than it has, and kill the process later.
  if (bytes / sysconf(_SC_PAGESIZE) >= static_cast<size_t>(sysconf(_SC_PHYS_PAGES))) {
    return std::nullopt;
  }
  // The same goes for a container's share. Without a limit, the file holds no number.
  if (size_t limit = 0; std::ifstream("/sys/fs/cgroup/memory.max") >> limit && bytes >= limit)
    return std::nullopt;
#endif
  size_t space = bytes + kHugePage;
  void* const block = std::calloc(space, 1);
  if (block == nullptr) return std::nullopt;
  void* data = block;
  std::align(kHugePage, bytes, data, space);
#ifdef __linux__
  madvise(data, bytes, MADV_HUGEPAGE);
#endif
  return ZeroedMemory(block, data, bytes);
}

void ZeroedMemory::Claim() {
  constexpr size_t kSmallPage = 4096;
  volatile char* const bytes = static_cast<char*>(data_);
  for (size_t at = 0; at < size_; at += kSmallPage) bytes[at] = 0;
}

}  // namespace crownhead
