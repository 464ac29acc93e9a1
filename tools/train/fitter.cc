#include "tools/train/fitter.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>
#include <utility>
#include <vector>

namespace crownhead::train {

void Fit(Model& model, const Descent& descent, const FitOptions& options) {
  const float first_rate = options.fine_tunes ? 0.0004F : 0.002F;
  constexpr float kMeanDecay = 0.9F;
  constexpr float kSquareDecay = 0.999F;
  // It also keeps the means of a dead unit from becoming subnormal, which is slow.
  constexpr float kLeast = 1e-12F;

  const std::span<float> weights = model.weights();
  std::vector<float> gradient(weights.size());
  std::vector<float> means(weights.size());
  std::vector<float> squares(weights.size());
  float steps = 0;
  const auto step = [&](float done) {
    const float rate = first_rate * std::min(++steps / descent.warm_up_steps, 1.0F) * (1 - done);
    const float unbiased_rate =
        rate * std::sqrt(1 - std::pow(kSquareDecay, steps)) / (1 - std::pow(kMeanDecay, steps));
    const float decay = rate * descent.weight_decay;
    for (size_t i = 0; i < weights.size(); ++i) {
      const float slope = std::exchange(gradient[i], 0.0F) + kLeast;
      means[i] += (1 - kMeanDecay) * (slope - means[i]);
      squares[i] += (1 - kSquareDecay) * (slope * slope - squares[i]);
      weights[i] -= decay * weights[i] + unbiased_rate * means[i] / std::sqrt(squares[i] + kLeast);
    }
    model.AfterStep();
  };

  std::mt19937_64 random(options.seed);
  for (int epoch = 0;; ++epoch) {
    FitProgress progress = model.Measure();
    progress.epoch = epoch;
    options.progress(progress);
    if (epoch == options.epochs) return;
    std::vector<uint32_t> order(model.BeginEpoch());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::shuffle(order, random);
    for (size_t first = 0; first < order.size(); first += descent.batch_size) {
      for (size_t i = first; i < std::min(first + descent.batch_size, order.size()); ++i)
        model.AddGradient(order[i], gradient);
      step(static_cast<float>(epoch * order.size() + first) /
           static_cast<float>(options.epochs * order.size()));
    }
  }
}

}  // namespace crownhead::train
