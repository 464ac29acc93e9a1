#include "platform/zeroed_memory.h"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cstddef>
#include <vector>

#include "gtest/gtest.h"

namespace crownhead {
namespace {

TEST(ZeroedMemory, HasEveryPageOnceClaimed) {
  ZeroedMemory memory = ZeroedMemory::Allocate(size_t{16} << 20).value();
  memory.Claim();

  std::vector<unsigned char> pages(memory.size() / sysconf(_SC_PAGESIZE));
  ASSERT_EQ(mincore(memory.data(), memory.size(), pages.data()), 0);
  EXPECT_TRUE(std::ranges::all_of(pages, [](unsigned char page) { return (page & 1) != 0; }));
}

}  // namespace
}  // namespace crownhead
