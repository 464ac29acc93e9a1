#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "api/analyst.h"
#include "api/records/filed_game.h"
#include "api/review/review.h"
#include "engine/base/parallel.h"

namespace crownhead::review {

// Reviews a stream of games on several threads, and delivers them in order. Only a few wait at any
// time. Each thread takes a game of its own, unless there are too few to go round.
class ReviewPool {
 public:
  struct Listener {
    // Called by one thread at a time. A game that failed has no review.
    std::function<absl::Status(FiledGame, const GameReview*)> deliver;
    std::function<void()> on_move;
    std::function<void(const std::string&)> warn;
  };

  // `analyst.threads` is the number in all.
  ReviewPool(EngineOptions analyst, ReviewOptions review, Listener listener)
      : analyst_(std::move(analyst)), review_(std::move(review)), listener_(std::move(listener)) {}

  absl::Status Add(FiledGame game);
  // Reviews the games that are still waiting.
  absl::Status Finish();

 private:
  void Work(WorkQueue& queue, int threads);
  absl::Status Deliver(size_t index, std::optional<GameReview> review, Analyst* analyst);

  const EngineOptions analyst_;
  const ReviewOptions review_;
  const Listener listener_;
  std::vector<FiledGame> waiting_;

  std::mutex mutex_;  // Guards the listener, and all that follows.
  std::map<size_t, std::optional<GameReview>> done_;
  size_t delivered_ = 0;
  std::set<std::string> warnings_;
  absl::Status failure_;
};

}  // namespace crownhead::review
