// Tunes constants of the searches by SPSA, and prints their new values:
//
//   ./bazelw run --config=tune //tools/tune:spsa -- checkers 5000 3000 /tmp/spsa.log kBaseReduction
//   kPvRelief
//
// Each of so many rounds moves every constant a step up or down at random. That player and its
// opposite meet from both sides of an opening, at so many microseconds a move, and the constants
// move towards the winner's. Run again with the same log, it goes on where it stopped.

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdint>
#include <iostream>
#include <iterator>
#include <memory>
#include <mutex>
#include <random>
#include <span>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "api/variant.h"
#include "engine/base/errors.h"
#include "engine/base/parallel.h"
#include "engine/base/text.h"
#include "search/tunable.h"
#include "tools/journal.h"
#include "tools/match/openings.h"

namespace crownhead {
namespace {

using Values = std::vector<double>;

// The part of a step that winning both games moves a constant, at first. It falls to a fifth.
constexpr double kFirstRate = 0.12;
// A game is called off as a draw after so many rounds without progress.
constexpr int kMostIdleRounds = 10;

class Tuner {
 public:
  Tuner(const Variant& variant, std::vector<Tunable> tunables, std::chrono::microseconds time)
      : variant_(variant), tunables_(std::move(tunables)), time_(time) {
    for (const Tunable& tunable : tunables_) values_.push_back(tunable.value);
  }

  absl::Status Run(int rounds, const std::string& path) {
    const std::string names = absl::StrJoin(
        tunables_, " ", [](std::string* out, const Tunable& each) { *out += each.name; });
    ASSIGN_OR_RETURN(
        Journal log,
        Journal::Open(path,
                      {absl::StrCat("crownhead-spsa 1 ", variant_.info().name, " ", names),
                       "a log of tuning these constants"},
                      [this](std::string_view line) { return Recall(line); }));
    ASSIGN_OR_RETURN(
        const match::OpeningSource openings,
        match::RandomOpenings(
            variant_, *variant_.NewGame(), 2 * variant_.info().opening_plies,
            variant_.info().players == 2 ? match::Balance::kUnbalanced : match::Balance::kAny,
            random_()));
    std::mutex mutex;  // Guards all but the games.
    absl::Status status;
    RunOnThreads(static_cast<int>(std::thread::hardware_concurrency()), [&](int /*thread*/) {
      const EngineOptions options = {.hash_megabytes = 4, .use_tables = false};
      const Players players = {variant_.CreateAnalyst(options).value(),
                               variant_.CreateAnalyst(options).value()};
      for (std::unique_lock lock(mutex); done_ < rounds && status.ok();) {
        const std::unique_ptr<GameState> opening = openings();
        if (opening == nullptr) return status.Update(BadInput("the openings have run out"));
        Values steps;
        for (const Tunable& each : tunables_)
          steps.push_back(random_() % 2 == 0 ? each.step : -each.step);
        const Values middle = values_;
        lock.unlock();
        const double lead = Play(*opening, 0, middle, steps, players) +
                            Play(*opening, 1, middle, steps, players) - 1;
        lock.lock();
        const double rate = kFirstRate * (1 - 0.8 * done_++ / rounds);
        for (size_t i = 0; i < values_.size(); ++i) values_[i] += rate * lead * steps[i];
        status.Update(log.Append(absl::StrJoin(values_, " ")));
      }
    });
    for (size_t i = 0; i < values_.size(); ++i)
      std::cout << tunables_[i].name << ' ' << values_[i] << '\n';
    return status;
  }

 private:
  // With the steps added, and with them taken away.
  using Players = std::array<std::unique_ptr<Analyst>, 2>;

  bool Recall(std::string_view line) {
    const std::vector<std::string_view> words = absl::StrSplit(line, ' ');
    if (words.size() != values_.size()) return false;
    for (size_t i = 0; i < words.size(); ++i) {
      if (!absl::SimpleAtod(words[i], &values_[i])) return false;
    }
    ++done_;
    return true;
  }

  // The first player's share, which has every second seat from `seat`.
  double Play(const GameState& opening, Player seat, const Values& middle, const Values& steps,
              const Players& players) const {
    for (const auto& player : players) player->Forget();
    const std::unique_ptr<GameState> game = opening.Clone();
    while (!game->Result().has_value() && game->IdleRounds() < kMostIdleRounds) {
      const int player = (game->ToMove() + seat) % 2;
      for (size_t i = 0; i < middle.size(); ++i)
        tunables_[i].set(player == 0 ? middle[i] + steps[i] : middle[i] - steps[i]);
      game->Make(players[player]
                     ->Analyze(*game, {.limits = {.time = time_}, .prove = false})
                     .value()
                     .lines[0]
                     .moves[0]);
    }
    PlayerSet sharers = game->Result().value_or(GameResult()).winners;
    if (sharers.empty()) sharers = game->WithPartners(game->PlayersIn());
    return static_cast<double>((sharers & PlayerSet::Only(seat).With(seat + 2)).size()) /
           sharers.size();
  }

  const Variant& variant_;
  const std::vector<Tunable> tunables_;
  const std::chrono::microseconds time_;
  std::mt19937_64 random_{std::random_device()()};
  Values values_;
  int done_ = 0;
};

absl::Status Tune(std::span<const std::string> words) {
  int rounds = 0;
  int microseconds = 0;
  if (words.size() < 5 || !absl::SimpleAtoi(words[1], &rounds) ||
      !absl::SimpleAtoi(words[2], &microseconds))
    return BadInput("usage: spsa GAME ROUNDS MICROSECONDS LOG CONSTANT...");
  ASSIGN_OR_RETURN(const Variant* variant, FindVariant(words[0]));
  std::vector<Tunable> chosen;
  for (const std::string& name : words.subspan(4)) {
    const size_t before = chosen.size();
    std::ranges::copy_if(Tunables(), std::back_inserter(chosen),
                         [&name](const Tunable& each) { return each.name == name; });
    if (chosen.size() != before + 1)
      return BadInput(
          Quote(name),
          " is not the name of one tunable constant, or this was not built with --config=tune");
  }
  return Tuner(*variant, chosen, std::chrono::microseconds(microseconds)).Run(rounds, words[3]);
}

}  // namespace
}  // namespace crownhead

int main(int argc, char** argv) {
  const absl::Status status = crownhead::Tune(std::vector<std::string>(argv + 1, argv + argc));
  if (!status.ok()) std::cerr << status.message() << '\n';
  return status.ok() ? 0 : 1;
}
