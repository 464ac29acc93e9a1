#include "tools/review/review_pool.h"

#include <algorithm>
#include <cstdint>
#include <memory>

#include "engine/base/errors.h"

namespace crownhead::review {

absl::Status ReviewPool::Add(FiledGame game) {
  constexpr int kGamesPerThread = 16;
  waiting_.push_back(std::move(game));
  return std::ssize(waiting_) < int64_t{kGamesPerThread} * analyst_.threads ? absl::OkStatus()
                                                                            : Finish();
}

absl::Status ReviewPool::Finish() {
  if (waiting_.empty()) return failure_;
  const int workers = std::min(analyst_.threads, static_cast<int>(waiting_.size()));
  WorkQueue queue(waiting_.size(), 1);
  queue.Share(workers, [&](int /*thread*/) { Work(queue, analyst_.threads / workers); });
  waiting_.clear();
  done_.clear();
  delivered_ = 0;
  return failure_;
}

void ReviewPool::Work(WorkQueue& queue, int threads) {
  EngineOptions options = analyst_;
  options.threads = threads;
  ReviewOptions review = review_;
  review.on_move = [this] {
    const std::lock_guard lock(mutex_);
    listener_.on_move();
  };
  const Variant* variant = nullptr;
  std::unique_ptr<Analyst> analyst;
  const auto take = [&](size_t index) -> absl::Status {
    const FiledGame& game = waiting_[index];
    if (game.record.failed()) return Deliver(index, std::nullopt, nullptr);
    if (std::exchange(variant, game.variant) != game.variant) {
      ASSIGN_OR_RETURN(analyst, variant->CreateAnalyst(options));
    }
    ASSIGN_OR_RETURN(GameReview done, Review(game, *analyst, review));
    return Deliver(index, std::move(done), analyst.get());
  };
  while (const auto run = queue.Next()) {
    const absl::Status status = take(run->first);
    if (status.ok()) continue;
    queue.Close();
    const std::lock_guard lock(mutex_);
    failure_.Update(status);
  }
}

absl::Status ReviewPool::Deliver(size_t index, std::optional<GameReview> review, Analyst* analyst) {
  const std::lock_guard lock(mutex_);
  for (const std::string& warning :
       analyst != nullptr ? analyst->TakeWarnings() : std::vector<std::string>()) {
    if (warnings_.insert(warning).second) listener_.warn(warning);
  }
  done_[index] = std::move(review);
  for (; done_.contains(delivered_); ++delivered_) {
    const std::optional<GameReview> next = std::move(done_.extract(delivered_).mapped());
    RETURN_IF_ERROR(
        listener_.deliver(std::move(waiting_[delivered_]), next.has_value() ? &*next : nullptr));
  }
  return absl::OkStatus();
}

}  // namespace crownhead::review
