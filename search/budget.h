// Keeps the threads of one search within its limits.

#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <stop_token>
#include <utility>

#include "search/request.h"

namespace crownhead {

// The clock and node count that the threads share. The clock starts at construction.
class Budget {
 public:
  explicit Budget(SearchRequest request) : request_(std::move(request)) {}
  Budget(const Limits& limits, std::stop_token stop)
      : Budget(SearchRequest{.limits = limits, .stop = std::move(stop)}) {}

  // Records nodes visited. Returns how many more a thread may visit before it asks again, or 0 if
  // the search must stop.
  uint64_t Spend(uint64_t nodes);
  // Stops every thread at its next call of Spend.
  void Close() { closed_.store(true, std::memory_order_relaxed); }

  uint64_t nodes() const { return nodes_.load(std::memory_order_relaxed); }
  std::chrono::nanoseconds elapsed() const { return request_.now() - start_; }

 private:
  const SearchRequest request_;
  const std::chrono::steady_clock::time_point start_ = request_.now();
  std::atomic<uint64_t> nodes_ = 0;
  std::atomic<bool> closed_ = false;
};

// One thread's share of a Budget. It counts nodes locally, and touches shared state only now and
// then.
class NodeMeter {
 public:
  // If `poll` returns false, every thread stops.
  explicit NodeMeter(Budget& budget, std::function<bool()> poll = nullptr)
      : budget_(budget), poll_(std::move(poll)) {}

  // Counts a node. Returns false, and counts nothing, once the search must stop.
  bool Visit() {
    if (visited_ >= next_check_) [[unlikely]] {
      Settle();
      if (stopped_) return false;
    }
    ++visited_;
    return true;
  }

  // Brings the Budget up to date, and learns from it whether to stop.
  void Settle();

  // The limits have no force until this is called, so that there is always a move to give.
  void Enforce() {
    enforced_ = true;
    Settle();
  }

  bool stopped() const { return stopped_; }
  // Whether it would have stopped, were the limits in force.
  bool overdrawn() const { return overdrawn_; }
  uint64_t visited() const { return visited_; }

 private:
  Budget& budget_;
  uint64_t visited_ = 0;
  uint64_t settled_ = 0;
  uint64_t next_check_ = 0;
  bool enforced_ = false;
  bool stopped_ = false;
  bool overdrawn_ = false;
  std::function<bool()> poll_;
};

}  // namespace crownhead
