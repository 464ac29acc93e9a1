#include "search/budget.h"

#include <algorithm>
#include <chrono>
#include <utility>

namespace crownhead {
namespace {

// Too rare for the clock to cost anything.
constexpr uint64_t kNodesBetweenChecks = 1024;
constexpr std::chrono::duration<double> kTimeBetweenChecks = std::chrono::microseconds(200);

// A node may take milliseconds, as when it is the first to touch a page of the table. So the clock
// is read by the pace so far, which is trusted only for as many nodes again.
uint64_t NodesInTime(uint64_t nodes, std::chrono::duration<double> elapsed) {
  const double part = kTimeBetweenChecks / std::max(elapsed, kTimeBetweenChecks);
  return std::clamp(static_cast<uint64_t>(part * static_cast<double>(nodes)), uint64_t{1},
                    kNodesBetweenChecks);
}

}  // namespace

Budget::Budget(const Limits& limits, std::stop_token stop)
    : limits_(limits), stop_(std::move(stop)) {}

uint64_t Budget::Spend(uint64_t nodes) {
  const uint64_t total = nodes_.fetch_add(nodes, std::memory_order_relaxed) + nodes;
  if (closed_.load(std::memory_order_relaxed) || stop_.stop_requested()) return 0;
  uint64_t allowed = kNodesBetweenChecks;
  if (limits_.time.has_value()) {
    const std::chrono::nanoseconds now = elapsed();
    if (now >= *limits_.time) return 0;
    allowed = NodesInTime(total, now);
  }
  if (!limits_.nodes.has_value()) return allowed;
  return std::min(allowed, *limits_.nodes - std::min(total, *limits_.nodes));
}

void NodeMeter::Settle() {
  const uint64_t allowed = budget_.Spend(visited_ - settled_);
  settled_ = visited_;
  overdrawn_ = allowed == 0;
  stopped_ = enforced_ && overdrawn_;
  next_check_ = visited_ + allowed;
}

}  // namespace crownhead
