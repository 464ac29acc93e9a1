#ifndef ENGINE_BASE_PARALLEL_H_
#define ENGINE_BASE_PARALLEL_H_

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <optional>
#include <thread>
#include <vector>

namespace crownhead {

// Hands out the numbers below `count` in runs, to whichever thread asks next.
class WorkQueue {
 public:
  struct Run {
    uint64_t first = 0;
    uint64_t end = 0;
  };

  WorkQueue(uint64_t count, uint64_t run_length) : count_(count), run_length_(run_length) {}

  std::optional<Run> Next() {
    const uint64_t first = next_.fetch_add(run_length_, std::memory_order_relaxed);
    if (first >= count_) return std::nullopt;
    return Run{first, std::min(first + run_length_, count_)};
  }

  // Hands out no more.
  void Close() { next_.store(count_, std::memory_order_relaxed); }

  // Calls `work(thread)` on up to `threads` threads, of which the caller's is number 0, and waits.
  template <class Work>
  void Share(int threads, const Work& work) {
    std::vector<std::jthread> helpers;
    for (int thread = 1; thread < threads && thread * run_length_ < count_; ++thread) {
      helpers.emplace_back([&work, thread] { work(thread); });
    }
    work(0);
  }

 private:
  const uint64_t count_;
  const uint64_t run_length_;
  std::atomic<uint64_t> next_ = 0;
};

}  // namespace crownhead

#endif  // ENGINE_BASE_PARALLEL_H_
