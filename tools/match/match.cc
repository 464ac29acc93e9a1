#include "tools/match/match.h"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <memory>
#include <mutex>
#include <random>
#include <thread>
#include <utility>
#include <vector>

#include "engine/errors.h"
#include "search/facade/computer_player.h"

namespace crownhead::match {
namespace {

constexpr size_t kAdjudicateFromPly = 50;
constexpr int kAdjudicateAfterLevelScores = 16;
constexpr Score kLevelScore = 8;

using Analysts = std::array<std::unique_ptr<Analyst>, 2>;

struct Assignment {
  int index;
  std::unique_ptr<GameState> opening;
  uint64_t seed;
};

struct PairResult {
  std::array<Outcome, 2> outcomes{};
  std::array<Effort, 2> efforts;
};

void Add(const Effort& more, Effort& total) {
  total.searches += more.searches;
  total.depth += more.depth;
  total.nodes += more.nodes;
}

class Match {
 public:
  Match(const MatchOptions& options, OpeningSource openings,
        const std::function<void(const Standings&)>& progress)
      : options_(options),
        openings_(std::move(openings)),
        progress_(progress),
        seeds_(options.seed) {}

  absl::StatusOr<Standings> Run(std::vector<Analysts>& tables) {
    const std::stop_callback forward(options_.stop, [this] { stop_.request_stop(); });
    {
      std::vector<std::jthread> threads;
      threads.reserve(tables.size());
      for (Analysts& analysts : tables) threads.emplace_back([&] { Work(analysts); });
    }
    RETURN_IF_ERROR(failure_);
    return standings_;
  }

 private:
  void Work(Analysts& analysts) {
    while (const std::optional<Assignment> assignment = NextAssignment()) {
      Count(assignment->index, PlayPair(*assignment, analysts));
    }
  }

  std::optional<Assignment> NextAssignment() {
    const std::lock_guard lock(mutex_);
    if (stop_.stop_requested() || begun_ == options_.pairs) return std::nullopt;
    std::unique_ptr<GameState> opening = openings_();
    if (opening == nullptr) return std::nullopt;
    return Assignment{begun_++, std::move(opening), seeds_()};
  }

  absl::StatusOr<PairResult> PlayPair(const Assignment& assignment, Analysts& analysts) const {
    PairResult result;
    std::mt19937_64 seeds(assignment.seed);
    for (const Player seat : {0, 1}) {
      for (const std::unique_ptr<Analyst>& analyst : analysts) analyst->Forget();
      std::array players = {ComputerPlayer(*analysts[0], options_.entrants[0].style, seeds()),
                            ComputerPlayer(*analysts[1], options_.entrants[1].style, seeds())};
      ASSIGN_OR_RETURN(const PlayerSet winners,
                       PlayGame(*assignment.opening->Clone(), players, seat, result.efforts));
      result.outcomes[seat] = winners.empty()          ? Outcome::kDraw
                              : winners.contains(seat) ? Outcome::kWin
                                                       : Outcome::kLoss;
    }
    return result;
  }

  // The first player sits in `seat`. Returns the winners.
  absl::StatusOr<PlayerSet> PlayGame(GameState& game, std::array<ComputerPlayer, 2>& players,
                                     Player seat, std::array<Effort, 2>& efforts) const {
    int level_scores = 0;
    while (!stop_.stop_requested()) {
      if (const std::optional<GameResult> result = game.Result()) return result->winners;
      const int entrant = game.ToMove() == seat ? 0 : 1;
      ASSIGN_OR_RETURN(const Decision decision, players[entrant].Decide(game, stop_.get_token()));
      RETURN_IF_ERROR(game.Play(decision.move.text));
      if (!decision.score.has_value()) continue;

      Add({1, static_cast<uint64_t>(decision.depth), decision.nodes}, efforts[entrant]);
      const bool is_level = std::abs(*decision.score) <= kLevelScore;
      level_scores = is_level && game.played().size() > kAdjudicateFromPly ? level_scores + 1 : 0;
      if (options_.adjudicate && level_scores >= kAdjudicateAfterLevelScores) break;
    }
    return PlayerSet();
  }

  void Count(int index, const absl::StatusOr<PairResult>& result) {
    const std::lock_guard lock(mutex_);
    if (!result.ok()) {
      failure_.Update(result.status());
      stop_.request_stop();
      return;
    }
    waiting_[index] = *result;
    while (!stop_.stop_requested() && waiting_.contains(counted_)) {
      const PairResult pair = waiting_.extract(counted_++).mapped();
      standings_.tally.AddPair(pair.outcomes[0], pair.outcomes[1]);
      for (const int entrant : {0, 1}) Add(pair.efforts[entrant], standings_.efforts[entrant]);
      if (progress_) progress_(standings_);
      if (options_.sprt && options_.sprt->Decide(standings_.tally) != Sprt::Verdict::kUndecided) {
        stop_.request_stop();
      }
    }
  }

  const MatchOptions& options_;
  std::stop_source stop_;

  std::mutex mutex_;  // Guards all that follows.
  OpeningSource openings_;
  const std::function<void(const Standings&)>& progress_;
  std::mt19937_64 seeds_;
  int begun_ = 0;
  int counted_ = 0;
  std::map<int, PairResult> waiting_;
  Standings standings_;
  absl::Status failure_;
};

}  // namespace

absl::StatusOr<Standings> RunMatch(const Variant& variant, const MatchOptions& options,
                                   OpeningSource openings,
                                   const std::function<void(const Standings&)>& progress) {
  std::vector<Analysts> tables(std::min(options.concurrency, options.pairs));
  for (Analysts& analysts : tables) {
    for (const int entrant : {0, 1}) {
      ASSIGN_OR_RETURN(analysts[entrant], variant.NewAnalyst(options.entrants[entrant].analyst));
    }
  }
  return Match(options, std::move(openings), progress).Run(tables);
}

}  // namespace crownhead::match
