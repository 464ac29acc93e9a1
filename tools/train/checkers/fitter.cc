#include "tools/train/checkers/fitter.h"

#include <Eigen/Core>
#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <random>
#include <span>
#include <vector>

#include "tools/train/checkers/model.h"

namespace crownhead::checkers {
namespace {

constexpr size_t kBatchSize = 2048;
constexpr float kLearningRate = 0.002F;
constexpr float kWeightDecay = 0.02F;
constexpr float kWarmUpSteps = 200;
// Scores are compared through a much wider curve than points, so that wins still differ.
constexpr float kScoreScale = 250;
constexpr float kScoreWeight = 1;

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
  return {points.value + kScoreWeight * wide.value, points.slope + kScoreWeight * wide.slope};
}

// Takes examples of one head through the model together, so that each layer is a product of
// matrices.
class Pass {
 public:
  static constexpr size_t kMostExamples = 64;

  // Returns the sum of the losses.
  double Forward(Model& model, int head, std::span<const Example> examples) {
    const Eigen::Index count = std::ssize(examples);
    const Model::Layer input = model.input();
    for (Eigen::Index i = 0; i < count; ++i) {
      Sums sums = input.col(Network::kInputs);
      ForEachInput(examples[i], [&](int number) { sums += Sums::Map(&input.coeffRef(0, number)); });
      sums_.col(i) = Clipped(sums);
      products_.col(i).head<kProducts>() =
          sums_.col(i).head<kProducts>().cwiseProduct(sums_.col(i).tail<kProducts>());
    }
    hidden_.topLeftCorner(Network::kHidden, count) =
        Clipped(model.hidden(head) * products_.leftCols(count));
    last_.leftCols(count) = Clipped(model.last(head) * hidden_.leftCols(count));

    double total = 0;
    for (Eigen::Index i = 0; i < count; ++i) {
      const float score = Model::kOutputScale * model.output(head).row(0).dot(last_.col(i)) +
                          static_cast<float>(Network::kPieceWorth * examples[i].inputs.lead());
      const Loss loss = LossOf(score, examples[i]);
      total += loss.value;
      slopes_(0, i) = loss.slope * Model::kOutputScale;
    }
    return total;
  }

  // Adds to `gradient` that of the last Forward's loss.
  void Backward(Model& model, int head, std::span<const Example> examples, Model& gradient) {
    const Eigen::Index count = std::ssize(examples);
    Matrix slopes = slopes_.leftCols(count);
    slopes = Unclipped(Back(slopes, model.output(head), last_, gradient.output(head)),
                       last_.leftCols(count));
    slopes = Unclipped(Back(slopes, model.last(head), hidden_, gradient.last(head)),
                       hidden_.leftCols(count));
    slopes = Back(slopes.topRows(Network::kHidden), model.hidden(head), products_,
                  gradient.hidden(head));

    Model::Layer input = gradient.input();
    for (Eigen::Index i = 0; i < count; ++i) {
      Sums change;
      change.head<kProducts>() =
          slopes.col(i).head<kProducts>().cwiseProduct(sums_.col(i).tail<kProducts>());
      change.tail<kProducts>() =
          slopes.col(i).head<kProducts>().cwiseProduct(sums_.col(i).head<kProducts>());
      const float* const sums = &sums_(0, i);
      for (int sum = 0; sum < Network::kSums; ++sum)
        change[sum] *= static_cast<float>(IsUnclipped(sums[sum]));
      input.col(Network::kInputs) += change;
      ForEachInput(examples[i], [&](int number) { Sums::Map(&input(0, number)) += change; });
    }
  }

 private:
  using Matrix = Eigen::MatrixXf;
  using Sums = Eigen::Matrix<float, Network::kSums, 1>;

  static constexpr int kProducts = Network::kProducts;

  static void ForEachInput(const Example& example, const auto& visit) {
    for (int army = 0; army < 2; ++army) {
      for (uint64_t bits = example.inputs.armies[army]; bits != 0; bits &= bits - 1)
        visit(Inputs::Number(army, bits, example.to_move));
    }
  }

  template <class Values>
  static Values::PlainObject Clipped(const Values& values) {
    return values.cwiseMax(0.0F).cwiseMin(1.0F);
  }

  static bool IsUnclipped(float value) { return value * (1 - value) > 0; }

  // A clipped unit passes no slope back.
  static Matrix Unclipped(const Matrix& slopes, const Eigen::Ref<const Matrix>& units) {
    return slopes.binaryExpr(units,
                             [](float slope, float unit) { return IsUnclipped(unit) ? slope : 0; });
  }

  // From the slopes at a layer's outputs, adds to its gradient and gives the slopes at its inputs.
  static Matrix Back(const Matrix& slopes, const Model::Layer& weights, const Matrix& inputs,
                     Model::Layer gradient) {
    gradient.noalias() += slopes * inputs.leftCols(slopes.cols()).transpose();
    return weights.transpose() * slopes;
  }

  // A column for each example. An extra row of ones meets the next layer's biases.
  Matrix sums_{Network::kSums, kMostExamples};
  Matrix products_ = Matrix::Ones(kProducts + 1, kMostExamples);
  Matrix hidden_ = Matrix::Ones(Network::kHidden + 1, kMostExamples);
  Matrix last_{Network::kLast, kMostExamples};
  Matrix slopes_{1, kMostExamples};
};

// Calls visit(head, examples) until each example has been in a group.
void ForEachGroup(std::span<const Example> examples,
                  const std::function<void(int, std::span<const Example>)>& visit) {
  std::array<std::vector<Example>, Network::kHeads> groups;
  for (const Example& example : examples) {
    const int head = Network::HeadFor(example.inputs.pieces());
    groups[head].push_back(example);
    if (groups[head].size() < Pass::kMostExamples) continue;
    visit(head, groups[head]);
    groups[head].clear();
  }
  for (int head = 0; head < Network::kHeads; ++head) {
    if (!groups[head].empty()) visit(head, groups[head]);
  }
}

class Learner {
 public:
  explicit Learner(const Network& start) : model_(start), coarse_(start) {}

  // `done` is how much of the whole fit lies behind, from 0 to 1.
  void Learn(std::span<const Example> batch, float done) {
    constexpr float kMeanDecay = 0.9F;
    constexpr float kSquareDecay = 0.999F;
    constexpr float kLeastSquare = 1e-12F;

    gradient_.all().setZero();
    ForEachGroup(batch, [this](int head, std::span<const Example> group) {
      pass_.Forward(coarse_, head, group);
      pass_.Backward(coarse_, head, group, gradient_);
    });
    // The least square keeps the means of a dead unit from becoming subnormal, which is slow.
    gradient_.all().array() += kLeastSquare;
    means_.all() = kMeanDecay * means_.all() + (1 - kMeanDecay) * gradient_.all();
    squares_.all() =
        kSquareDecay * squares_.all() + (1 - kSquareDecay) * gradient_.all().cwiseAbs2();

    ++steps_;
    const float rate = kLearningRate * std::min(steps_ / kWarmUpSteps, 1.0F) * (1 - done);
    const float unbiased_rate = rate * std::sqrt(1 - std::pow(kSquareDecay, steps_));
    model_.all().array() -=
        rate * kWeightDecay * model_.all().array() +
        unbiased_rate * means_.all().array() / (squares_.all().array() + kLeastSquare).sqrt();
    model_.Clip();
    coarse_ = model_;
    coarse_.Coarsen();
  }

  double MeanLoss(std::span<const Example> examples) {
    double total = 0;
    ForEachGroup(examples, [&](int head, std::span<const Example> group) {
      total += pass_.Forward(coarse_, head, group);
    });
    return total / static_cast<double>(examples.size());
  }

  Network Result() { return model_.Quantised(); }

 private:
  Model model_;
  Model coarse_;
  Model gradient_;
  Model means_;
  Model squares_;
  float steps_ = 0;
  Pass pass_;
};

}  // namespace

Network BlankNetwork(uint64_t seed) { return Model::Random(seed).Quantised(); }

Network Fit(const Network& start, std::span<Example> examples, std::span<const Example> held_out,
            const train::FitOptions& options, const train::FitListener& progress) {
  double level_loss = 0;
  for (const Example& example : held_out) level_loss += LossOf(0, example).value;
  level_loss /= static_cast<double>(held_out.size());

  Learner learner(start);
  std::mt19937_64 random(options.seed);
  for (int epoch = 0;; ++epoch) {
    progress({epoch, learner.MeanLoss(held_out), level_loss, examples.size() + held_out.size()});
    if (epoch == options.epochs) return learner.Result();
    std::ranges::shuffle(examples, random);
    for (size_t first = 0; first < examples.size(); first += kBatchSize) {
      learner.Learn(examples.subspan(first, std::min(kBatchSize, examples.size() - first)),
                    static_cast<float>(epoch * examples.size() + first) /
                        static_cast<float>(options.epochs * examples.size()));
    }
  }
}

}  // namespace crownhead::checkers
