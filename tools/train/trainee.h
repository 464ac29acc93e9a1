#ifndef TOOLS_TRAIN_TRAINEE_H_
#define TOOLS_TRAIN_TRAINEE_H_

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "search/request.h"
#include "tools/train/game_log.h"

namespace crownhead::train {

struct FitOptions {
  int epochs = 4;
  // How many plies on, on average, a position's target is taken from. The result of a long game
  // says little about its opening, but an untrained network says less. Each game has a default.
  std::optional<double> horizon;
  uint64_t seed = 0;
};

struct FitProgress {
  int epoch = 0;  // 0 is before any change.
  double held_out_loss = 0;
  // What calling every position a draw would lose.
  double level_loss = 0;
  size_t positions = 0;  // Held out or not.
};

using FitListener = std::function<void(const FitProgress&)>;

// Where training starts from.
struct Origin {
  std::string_view game;
  // A weights file. If empty, the program's own network.
  std::string weights;
  // If set, an untrained network instead, drawn by this seed.
  std::optional<uint64_t> blank_seed;
};

// A game's network, with the two things that training does with it.
class Trainee {
 public:
  // One thread's. With a depth or node limit, the seed decides the game.
  using SelfPlayer = std::function<LoggedGame(uint64_t seed)>;

  virtual ~Trainee() = default;

  // The trainee must outlive it.
  virtual SelfPlayer NewPlayer(const Limits& limits) const = 0;
  // The weights file of a better network.
  virtual absl::StatusOr<std::string> Fit(std::span<const LoggedGame> games,
                                          const FitOptions& options,
                                          const FitListener& progress) const = 0;
};

}  // namespace crownhead::train

#endif  // TOOLS_TRAIN_TRAINEE_H_
