#include "tools/match/match.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <memory>
#include <mutex>
#include <numeric>
#include <random>
#include <span>
#include <string_view>
#include <utility>

#include "absl/strings/str_cat.h"
#include "api/play/adjudicator.h"
#include "api/play/game_in_progress.h"
#include "api/prospects.h"
#include "api/records/filed_game.h"
#include "engine/base/errors.h"
#include "engine/base/parallel.h"
#include "engine/record/pdn_writer.h"

namespace crownhead::match {
namespace {

using Contestants = std::vector<std::unique_ptr<Contestant>>;

constexpr std::array<std::string_view, 4> kOrdinals = {"first", "second", "third", "fourth"};

struct Assignment {
  int index;
  std::unique_ptr<GameState> opening;
  uint64_t seed;
};

struct RoundResult : Round {
  std::vector<std::string> forfeits;
  std::string games;
};

class Match {
 public:
  Match(const Variant& variant, const MatchOptions& options, OpeningSource openings,
        const std::function<void(const Standings&)>& progress)
      : variant_(variant),
        options_(options),
        openings_(std::move(openings)),
        progress_(progress),
        seeds_(options.seed),
        standings_{std::vector(sides(), Tally{sides()}), std::vector<Effort>(sides()),
                   std::vector(sides(), Tally{sides()})} {}

  absl::StatusOr<Standings> Run(std::vector<Contestants>& boards) {
    const std::stop_callback forward(options_.stop, [this] { stop_.request_stop(); });
    if (!boards.empty())
      RunOnThreads(static_cast<int>(boards.size()), [&](int thread) { Work(boards[thread]); });
    RETURN_IF_ERROR(failure_);
    for (const Contestants& contestants : boards) {
      for (const auto& contestant : contestants) {
        for (std::string& warning : contestant->TakeWarnings())
          standings_.warnings.insert(std::move(warning));
      }
    }
    return standings_;
  }

 private:
  int sides() const { return static_cast<int>(options_.entrants.size()); }

  void Work(Contestants& contestants) {
    while (const std::optional<Assignment> assignment = NextAssignment()) {
      Finish(PlayRound(*assignment, contestants));
    }
  }

  std::optional<Assignment> NextAssignment() {
    const std::lock_guard lock(mutex_);
    while (!stop_.stop_requested() && begun_ < options_.rounds && !standings_.is_cut_short) {
      Assignment assignment = {begun_++, openings_(), seeds_()};
      if (assignment.opening == nullptr) {
        standings_.is_cut_short = true;
      } else if (const auto earlier = options_.earlier.find(assignment.index);
                 earlier != options_.earlier.end()) {
        Count(assignment.index, RoundResult{earlier->second});
      } else if (options_.shard.Holds(assignment.index)) {
        return assignment;
      } else {
        Count(assignment.index, std::nullopt);
      }
    }
    return std::nullopt;
  }

  // The entrants take their places by lot, since it matters who sits next to whom, and move round
  // one seat after each game.
  absl::StatusOr<RoundResult> PlayRound(const Assignment& assignment,
                                        Contestants& contestants) const {
    RoundResult result{{assignment.index, std::vector<Round::Points>(sides()),
                        std::vector<Round::Points>(sides()), std::vector<Effort>(sides())}};
    std::mt19937_64 random(assignment.seed);
    std::vector<int> seating(sides());
    std::iota(seating.begin(), seating.end(), 0);
    std::shuffle(seating.begin() + 1, seating.end(), random);
    for (int played = 0; played < sides(); ++played) {
      for (const auto& contestant : contestants) contestant->NewGame(random());
      GameInProgress game(*assignment.opening);
      if (options_.clock.has_value()) game.SetClock(GameClock(*options_.clock, variant_.info()));
      RETURN_IF_ERROR(PlayGame(game, contestants, seating, result));
      if (options_.keep_games)
        result.games += Pdn(game, seating, absl::StrCat(assignment.index + 1, ".", played + 1));
      const Prospects points = ProspectsOf(game.state(), game.Result()->winners);
      for (int side = 0; side < sides(); ++side) {
        result.by_side[side].push_back(points[side]);
        result.by_entrant[seating[side]].push_back(points[side]);
      }
      std::ranges::rotate(seating, seating.begin() + 1);
    }
    return result;
  }

  std::string Pdn(const GameInProgress& game, std::span<const int> seating,
                  const std::string& round) const {
    std::vector<record::Tag> tags = {{"Event", "Match"}, {"Round", round}};
    for (int player = 0; const PlayerView& view : game.state().players())
      tags.push_back(
          {std::string(view.title), options_.entrants[seating[player++ % sides()]].name});
    return FormatPdn(RecordOf(variant_, game.state(), game.Result(), std::move(tags)));
  }

  // `seating` has the entrant on each side. The game ends even if the match is stopped.
  absl::Status PlayGame(GameInProgress& game, const Contestants& contestants,
                        std::span<const int> seating, RoundResult& round) const {
    Adjudicator adjudicator;
    const GameState& state = game.state();
    while (!game.Result().has_value()) {
      const int entrant = seating[state.ToMove() % sides()];
      const auto start = std::chrono::steady_clock::now();
      const absl::StatusOr<Decision> answer = contestants[entrant]->Decide(game, stop_.get_token());
      const double seconds =
          std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
      if (stop_.stop_requested()) return game.CallDraw("the match was stopped");
      const auto note_forfeit = [&](std::string_view why) {
        ++round.efforts[entrant].forfeits;
        round.forfeits.push_back(
            absl::StrCat("the ", kOrdinals[entrant], " player forfeits: it ", why));
      };
      if (absl::IsAborted(answer.status())) {
        note_forfeit(answer.status().message());
        return game.Forfeit(answer.status().message());
      }
      if (!game.Spend(Seconds(seconds))) {
        note_forfeit("ran out of time");
        continue;
      }
      RETURN_IF_ERROR(answer.status());
      const Decision& decision = *answer;
      RETURN_IF_ERROR(game.Play(decision.move));
      if (!decision.score.has_value()) continue;

      // A game that is down to two sides is searched in another way.
      if (!decision.is_from_book && (state.SidesIn() > 2 || sides() == 2))
        round.efforts[entrant].Add(
            {1, static_cast<uint64_t>(decision.depth), decision.nodes, seconds, seconds});
      if (options_.adjudicate && !game.Result() && adjudicator.IsDrawn(state, *decision.score))
        return game.CallDraw("adjudicated");
    }
    return absl::OkStatus();
  }

  void Finish(const absl::StatusOr<RoundResult>& result) {
    const std::lock_guard lock(mutex_);
    failure_.Update(result.status());
    if (failure_.ok() && !stop_.stop_requested() && options_.keep)
      failure_.Update(options_.keep(*result));
    if (failure_.ok()) {
      Count(result->index, *result);
    } else {
      stop_.request_stop();
    }
  }

  // With no result, the round is another shard's. The caller holds the mutex.
  void Count(int index, std::optional<RoundResult> result) {
    waiting_[index] = std::move(result);
    while (!stop_.stop_requested() && waiting_.contains(counted_)) {
      const std::optional<RoundResult> next = std::move(waiting_.extract(counted_++).mapped());
      if (!next.has_value()) continue;
      const RoundResult& round = *next;
      for (int i = 0; i < sides(); ++i) {
        standings_.tallies[i].AddRound(round.by_entrant[i]);
        standings_.seats[i].AddRound(round.by_side[i]);
        standings_.efforts[i].Add(round.efforts[i]);
      }
      standings_.warnings.insert(round.forfeits.begin(), round.forfeits.end());
      if (!round.games.empty()) failure_.Update(options_.keep_games(round.games));
      if (!failure_.ok()) stop_.request_stop();
      if (progress_) progress_(standings_);
      if (options_.sprt &&
          options_.sprt->Decide(standings_.tallies[0]) != Sprt::Verdict::kUndecided) {
        stop_.request_stop();
      }
    }
  }

  const Variant& variant_;
  const MatchOptions& options_;
  std::stop_source stop_;

  std::mutex mutex_;  // Guards all that follows.
  OpeningSource openings_;
  const std::function<void(const Standings&)>& progress_;
  std::mt19937_64 seeds_;
  int begun_ = 0;
  int counted_ = 0;
  std::map<int, std::optional<RoundResult>> waiting_;
  Standings standings_;
  absl::Status failure_;
};

}  // namespace

absl::StatusOr<Standings> RunMatch(const Variant& variant, const MatchOptions& options,
                                   OpeningSource openings,
                                   const std::function<void(const Standings&)>& progress) {
  if (std::ssize(options.entrants) != variant.info().sides) {
    return BadInput("a match of ", variant.info().name, " needs ", variant.info().sides,
                    " entrants");
  }
  std::vector<Contestants> boards(std::min(options.concurrency, options.rounds));
  for (Contestants& contestants : boards) {
    for (const Entrant& entrant : options.entrants) {
      ASSIGN_OR_RETURN(contestants.emplace_back(),
                       Contestant::Create(variant, entrant, options.stop));
    }
  }
  return Match(variant, options, std::move(openings), progress).Run(boards);
}

}  // namespace crownhead::match
