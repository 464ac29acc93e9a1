// Gradient descent, for any network.

#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>

namespace crownhead::train {

struct FitProgress {
  int epoch = 0;  // 0 is before any change.
  double held_out_loss = 0;
  // What calling every position a draw would lose.
  double level_loss = 0;
  size_t positions = 0;             // Held out or not.
  std::optional<double> move_loss;  // Of a network that has a policy.
};

struct FitOptions {
  int epochs = 4;
  // How many plies on, on average, a position's target is taken from. The result of a long game
  // says little about its opening, but an untrained network says less. Each network has a default.
  std::optional<double> horizon;
  uint64_t seed = 0;
  std::function<void(const FitProgress&)> progress;
  // For a good network and a few good games: small steps, so that it keeps what it knows.
  bool fine_tunes = false;
};

// A network in real numbers, with the examples that it learns from and some that it does not.
class Model {
 public:
  virtual ~Model() = default;

  virtual std::span<float> weights() = 0;
  // Gives the examples their targets, and returns how many there are.
  virtual size_t BeginEpoch() = 0;
  // Adds that of an example's loss. It is laid out as the weights are.
  virtual void AddGradient(size_t example, std::span<float> gradient) = 0;
  virtual void AfterStep() {}
  virtual FitProgress Measure() = 0;
};

struct Descent {
  size_t batch_size;
  float weight_decay;
  float warm_up_steps = 1;
};

// Adam, at a rate that falls in a straight line to nothing at the end of the last epoch.
void Fit(Model& model, const Descent& descent, const FitOptions& options);

}  // namespace crownhead::train
