#include "tools/train/checkers/model.h"

#include <Eigen/Core>
#include <array>
#include <cmath>
#include <cstddef>
#include <memory>
#include <random>
#include <span>

#include "absl/random/distributions.h"

namespace crownhead::checkers {
namespace {

// The last layer's output, times this, is a score.
constexpr float kOutputScale = 100;
// Scores are compared through a much wider curve than points, so that wins still differ.
constexpr float kScoreScale = 250;

constexpr float kSumScale = 1 << Network::kSumBits;
constexpr float kHiddenWeightScale = 1 << Network::kHiddenWeightBits;
constexpr float kUnitScale = 1 << Network::kUnitBits;
constexpr float kOutputWeightScale = kOutputScale * (1 << Network::kOutputWeightBits);

// No position's sum of weights this large overflows, and no other 16-bit weight does.
constexpr float kLargestWeight = 5;
constexpr float kLargestHiddenWeight = INT8_MAX / kHiddenWeightScale;

template <int kRows, int kColumns = 1>
using Matrix = Eigen::Matrix<float, kRows, kColumns, Eigen::DontAlign>;

// Nothing but floats, so that it is also one span of them. A layer has a column for each input, and
// one more for the biases.
struct Layers {
  struct Head {
    Matrix<Network::kHidden, Network::kProducts + 1> hidden;
    Matrix<Network::kLast, Network::kHidden + 1> last;
    Matrix<Network::kLast> output;
  };

  std::array<Matrix<Network::kSums>, Network::kInputs + 1> input;
  std::array<Head, Network::kHeads> heads;

  // Calls visit(real, whole, scale) for each weight.
  void PairWith(auto& network, const auto& visit) {
    for (int sum = 0; sum < Network::kSums; ++sum) {
      for (int i = 0; i < Network::kInputs; ++i)
        visit(input[i][sum], network.input_weights[i][sum], kSumScale);
      visit(input.back()[sum], network.sum_biases[sum], kSumScale);
    }
    for (int h = 0; h < Network::kHeads; ++h) {
      auto& head = network.heads[h];
      for (int unit = 0; unit < Network::kHidden; ++unit) {
        for (int i = 0; i < Network::kProducts; ++i)
          visit(heads[h].hidden(unit, i), head.hidden_weights[i / 4][unit][i % 4],
                kHiddenWeightScale);
        visit(heads[h].hidden(unit, Network::kProducts), head.hidden_biases[unit], kUnitScale);
      }
      for (int unit = 0; unit < Network::kLast; ++unit) {
        for (int i = 0; i < Network::kHidden; ++i)
          visit(heads[h].last(unit, i), head.last_weights[i / 2][unit][i % 2], kUnitScale);
        visit(heads[h].last(unit, Network::kHidden), head.last_biases[unit], kUnitScale);
        visit(heads[h].output[unit], head.output_weights[unit], kOutputWeightScale);
      }
    }
  }

  Network Quantised() {
    Network network{};
    PairWith(network, []<class Whole>(float real, Whole& whole, float scale) {
      whole = static_cast<Whole>(std::lround(real * scale));
    });
    return network;
  }
};

struct Loss {
  float value;
  float slope;  // For each point of the score.
};

Loss LossOf(float score, const Example& example) {
  const auto through = [score](float scale, float target) {
    const float guess = Logistic(score / scale);
    return Loss{(guess - target) * (guess - target),
                2 * (guess - target) * guess * (1 - guess) / scale};
  };
  const Loss points = through(kPointsScale, example.points);
  const Loss wide = through(kScoreScale, Logistic(static_cast<float>(example.score) / kScoreScale));
  return {points.value + wide.value, points.slope + wide.slope};
}

// The bias counts as an input that is always on.
void ForEachInput(const Example& example, const auto& visit) {
  visit(Network::kInputs);
  for (int army = 0; army < 2; ++army) {
    for (uint64_t bits = example.inputs.armies[army]; bits != 0; bits &= bits - 1)
      visit(Inputs::Number(army, bits, example.to_move));
  }
}

// A clipped unit passes no slope back.
void ZeroClipped(auto& slopes, const auto& units) {
  for (int i = 0; i < slopes.size(); ++i)
    slopes[i] *= static_cast<float>(units[i] * (1 - units[i]) > 0);
}

class CheckersModel final : public train::Model {
 public:
  CheckersModel(const Network& start, const Examples& examples) : examples_(examples) {
    layers_.PairWith(start, [](float& real, auto whole, float scale) {
      real = static_cast<float>(whole) / scale;
    });
    AfterStep();
  }

  std::span<float> weights() override {
    return {layers_.input[0].data(), sizeof(Layers) / sizeof(float)};
  }
  size_t BeginEpoch() override { return examples_.learned.size(); }

  void AddGradient(size_t index, std::span<float> all) override {
    const Example& example = examples_.learned[index];
    const float slope = kOutputScale * Forward(example).slope;
    Layers& gradient = *reinterpret_cast<Layers*>(all.data());
    const int h = Network::HeadFor(example.inputs.pieces());

    gradient.heads[h].output += slope * last_;
    Matrix<Network::kLast> at_last = slope * coarse_[h].output;
    ZeroClipped(at_last, last_);
    gradient.heads[h].last.noalias() += at_last * hidden_.transpose();
    Matrix<Network::kHidden> at_hidden =
        coarse_[h].last.leftCols<Network::kHidden>().transpose() * at_last;
    ZeroClipped(at_hidden, hidden_);
    gradient.heads[h].hidden.noalias() += at_hidden * products_.transpose();
    const Matrix<kProducts> at_products =
        coarse_[h].hidden.leftCols<kProducts>().transpose() * at_hidden;
    Matrix<Network::kSums> at_sums;
    at_sums << at_products.cwiseProduct(sums_.tail<kProducts>()),
        at_products.cwiseProduct(sums_.head<kProducts>());
    ZeroClipped(at_sums, sums_);
    ForEachInput(example, [&](int number) { gradient.input[number] += at_sums; });
  }

  // Keeps each weight within what a Network can hold, and rounds those that it holds most coarsely,
  // so that learning allows for that.
  void AfterStep() override {
    Eigen::Map<Eigen::VectorXf> all(weights().data(), std::ssize(weights()));
    all = all.cwiseMin(kLargestWeight).cwiseMax(-kLargestWeight);
    for (int h = 0; Layers::Head& head : layers_.heads) {
      head.hidden = head.hidden.cwiseMin(kLargestHiddenWeight).cwiseMax(-kLargestHiddenWeight);
      auto rounded = (coarse_[h++] = head).hidden.leftCols<kProducts>();
      rounded = (rounded * kHiddenWeightScale).array().rint() / kHiddenWeightScale;
    }
  }

  train::FitProgress Measure() override {
    train::FitProgress progress = {.positions =
                                       examples_.learned.size() + examples_.held_out.size()};
    const auto count = static_cast<double>(examples_.held_out.size());
    for (const Example& example : examples_.held_out) {
      progress.held_out_loss += Forward(example).value / count;
      progress.level_loss += LossOf(0, example).value / count;
    }
    return progress;
  }

  Network Result() { return layers_.Quantised(); }

 private:
  static constexpr int kProducts = Network::kProducts;

  // Leaves the units' values behind.
  Loss Forward(const Example& example) {
    const Layers::Head& head = coarse_[Network::HeadFor(example.inputs.pieces())];
    sums_.setZero();
    ForEachInput(example, [&](int number) { sums_ += layers_.input[number]; });
    sums_ = sums_.cwiseMax(0).cwiseMin(1);
    products_ << sums_.head<kProducts>().cwiseProduct(sums_.tail<kProducts>()), 1;
    hidden_ << (head.hidden * products_).cwiseMax(0).cwiseMin(1), 1;
    last_ = (head.last * hidden_).cwiseMax(0).cwiseMin(1);
    return LossOf(kOutputScale * head.output.dot(last_) +
                      static_cast<float>(Network::kPieceWorth * example.inputs.lead()),
                  example);
  }

  const Examples& examples_;
  Layers layers_;
  std::array<Layers::Head, Network::kHeads> coarse_;
  // A last unit that is always 1 meets the next layer's biases.
  Matrix<Network::kSums> sums_;
  Matrix<kProducts + 1> products_;
  Matrix<Network::kHidden + 1> hidden_;
  Matrix<Network::kLast> last_;
};

}  // namespace

Network BlankNetwork(uint64_t seed) {
  std::mt19937_64 random(seed);
  const auto fill = [&random](auto& layer, float spread) {
    for (float& weight : layer.reshaped()) weight = absl::Gaussian(random, 0.0F, spread);
  };
  const auto layers = std::make_unique<Layers>();
  for (auto& column : layers->input) fill(column, 0.08F);
  // The biases start the units inside their range, where they have a gradient.
  layers->input.back().setConstant(0.2F);
  for (Layers::Head& head : layers->heads) {
    fill(head.hidden, 0.08F);
    head.hidden.rightCols<1>().setConstant(0.4F);
    fill(head.last, 0.25F);
    head.last.rightCols<1>().setConstant(0.3F);
    fill(head.output, 0.15F);
  }
  return layers->Quantised();
}

Network FitNetwork(const Network& start, const Examples& examples,
                   const train::FitOptions& options) {
  const auto model = std::make_unique<CheckersModel>(start, examples);
  train::Fit(*model, {.batch_size = 2048, .weight_decay = 0.02F, .warm_up_steps = 200}, options);
  return model->Result();
}

}  // namespace crownhead::checkers
