#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <optional>
#include <thread>
#include <vector>

namespace crownhead {

// Calls `work(thread)` on so many threads, of which the caller's is number 0, and waits for all.
template <class Work>
void RunOnThreads(int threads, const Work& work) {
  std::vector<std::jthread> helpers(std::max(threads - 1, 0));
  for (int thread = 0; std::jthread& helper : helpers)
    helper = std::jthread([&work, number = ++thread] { work(number); });
  work(0);
}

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

  // As RunOnThreads, on no more threads than there are runs.
  template <class Work>
  void Share(int threads, const Work& work) {
    const uint64_t runs = (count_ + run_length_ - 1) / run_length_;
    RunOnThreads(static_cast<int>(std::min<uint64_t>(threads, runs)), work);
  }

 private:
  const uint64_t count_;
  const uint64_t run_length_;
  std::atomic<uint64_t> next_ = 0;
};

}  // namespace crownhead
