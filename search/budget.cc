#include "search/budget.h"

#include <algorithm>
#include <utility>

namespace crownhead {
namespace {

// Under a tenth of a millisecond of search, and still too rare for the clock to cost anything.
constexpr uint64_t kNodesBetweenChecks = 1024;

}  // namespace

Budget::Budget(const Limits& limits, std::stop_token stop)
    : limits_(limits), stop_(std::move(stop)) {}

uint64_t Budget::Spend(uint64_t nodes) {
  const uint64_t total = nodes_.fetch_add(nodes, std::memory_order_relaxed) + nodes;
  if (closed_.load(std::memory_order_relaxed) || stop_.stop_requested()) return 0;
  if (limits_.time.has_value() && elapsed() >= *limits_.time) return 0;
  if (!limits_.nodes.has_value()) return kNodesBetweenChecks;
  return std::min(kNodesBetweenChecks, *limits_.nodes - std::min(total, *limits_.nodes));
}

void NodeMeter::Settle() {
  const uint64_t allowed = budget_.Spend(visited_ - settled_);
  settled_ = visited_;
  overdrawn_ = allowed == 0;
  stopped_ = enforced_ && overdrawn_;
  next_check_ = visited_ + allowed;
}

}  // namespace crownhead
