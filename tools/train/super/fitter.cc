#include "tools/train/super/fitter.h"

#include <Eigen/Core>
#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <random>
#include <span>
#include <vector>

#include "absl/random/distributions.h"

namespace crownhead::train {
namespace {

using super_checkers::kFeatures;
using super_checkers::kHiddenUnits;
using super_checkers::kPlayers;
using super_checkers::Network;

constexpr double kDefaultHorizon = 60;
constexpr size_t kHeldOutOneIn = 16;
constexpr size_t kBatchSize = 256;
constexpr float kLearningRate = 0.002F;
constexpr float kWeightDecay = 0.01F;
// Each ply moves a target this much towards a draw. Without it a won position would be worth as
// much as any other, and the winner would have no reason to close in.
constexpr float kDiscountPerPly = 0.0005F;
// Keeps a rare feature from being blown up to the size of the common ones.
constexpr float kLeastSpread = 0.5F;

// A Network's memory: a column for each feature, then the biases, then the outputs.
using Parameters = Eigen::Matrix<float, kHiddenUnits, kFeatures + 2, Eigen::DontAlign>;
constexpr int kBiases = kFeatures;
constexpr int kOutputs = kFeatures + 1;

using FeatureVector = Eigen::Matrix<float, kFeatures, 1>;

FeatureVector VectorOf(const super_checkers::Features& features) {
  return Eigen::Map<const Eigen::Matrix<uint8_t, kFeatures, 1>>(features.data()).cast<float>();
}

// Learning goes faster on features with mean 0 and spread 1. The Network takes them raw.
class Scaling {
 public:
  explicit Scaling(std::span<const Episode> episodes) {
    Eigen::Matrix<double, kFeatures, 2> sums = Eigen::Matrix<double, kFeatures, 2>::Zero();
    double count = 0;
    for (const Episode& episode : episodes) {
      for (const Example& example : episode.examples) {
        for (Player player = 0; player < kPlayers; ++player) {
          const FeatureVector features = VectorOf(example.features[player]);
          sums.col(0) += features.cast<double>();
          sums.col(1) += features.cwiseAbs2().cast<double>();
        }
        count += example.players.size();
      }
    }
    sums /= std::max(count, 1.0);
    mean_ = sums.col(0).cast<float>();
    spread_ = (sums.col(1) - sums.col(0).cwiseAbs2())
                  .cast<float>()
                  .cwiseMax(kLeastSpread * kLeastSpread)
                  .cwiseSqrt();
  }

  FeatureVector Apply(const super_checkers::Features& features) const {
    return (VectorOf(features) - mean_).cwiseQuotient(spread_);
  }

  Parameters FromNetwork(const Network& network) const {
    Parameters parameters = Eigen::Map<const Parameters>(network.inputs[0].data());
    parameters.col(kBiases) += parameters.leftCols<kFeatures>() * mean_;
    parameters.leftCols<kFeatures>() *= spread_.asDiagonal();
    return parameters;
  }

  Network ToNetwork(Parameters parameters) const {
    parameters.leftCols<kFeatures>() *= spread_.cwiseInverse().asDiagonal();
    parameters.col(kBiases) -= parameters.leftCols<kFeatures>() * mean_;
    Network network{};
    Eigen::Map<Parameters>(network.inputs[0].data()) = parameters;
    return network;
  }

 private:
  FeatureVector mean_;
  FeatureVector spread_;
};

class Adam {
 public:
  void Step(const Parameters& gradient, float rate, Parameters& parameters) {
    mean_ += (1 - kMeanMemory) * (gradient - mean_);
    square_ += (1 - kSquareMemory) * (gradient.cwiseAbs2() - square_);
    ++steps_;
    const float warm_up =
        std::sqrt(1 - std::pow(kSquareMemory, steps_)) / (1 - std::pow(kMeanMemory, steps_));
    parameters *= 1 - rate * kWeightDecay;
    parameters.array() -= rate * warm_up * mean_.array() / (square_.array().sqrt() + 1e-8F);
  }

 private:
  static constexpr float kMeanMemory = 0.9F;
  static constexpr float kSquareMemory = 0.999F;

  Parameters mean_ = Parameters::Zero();
  Parameters square_ = Parameters::Zero();
  float steps_ = 0;
};

struct Lesson {
  const Example* example;
  Outlook target{};
};

class Fitter {
 public:
  Fitter(const Network& start, std::span<const Episode> episodes, int sides,
         const FitOptions& options)
      : episodes_(episodes),
        sides_(sides),
        options_(options),
        scaling_(episodes),
        parameters_(scaling_.FromNetwork(start)),
        random_(options.seed) {}

  // The rate falls in a straight line, to nothing at the end of the last epoch.
  void Train(int epoch) {
    std::vector<Lesson> lessons;
    for (size_t i = 0; i < episodes_.size(); ++i) {
      if (i % kHeldOutOneIn != 0)
        std::ranges::copy(LessonsOf(episodes_[i]), std::back_inserter(lessons));
    }
    std::ranges::shuffle(lessons, random_);
    for (size_t first = 0; first < lessons.size(); first += kBatchSize) {
      const float done = (static_cast<float>(epoch) +
                          static_cast<float>(first) / static_cast<float>(lessons.size())) /
                         static_cast<float>(options_.epochs);
      const auto batch =
          std::span(lessons).subspan(first, std::min(kBatchSize, lessons.size() - first));
      adam_.Step(Gradient(batch), kLearningRate * (1 - done), parameters_);
    }
  }

  FitProgress Measure(int epoch) {
    FitProgress progress{epoch};
    for (const Episode& episode : episodes_) progress.positions += episode.examples.size();
    double count = 0;
    for (size_t i = 0; i < episodes_.size(); i += kHeldOutOneIn) {
      const Episode& episode = episodes_[i];
      const std::vector<Outlook> outlooks = Predict(Unlabelled(episode));
      for (size_t j = 0; j < outlooks.size(); ++j, ++count) {
        progress.held_out_loss += CrossEntropy(episode.result, outlooks[j]);
        progress.level_loss += std::log(CountSides(episode.examples[j].players, sides_));
      }
    }
    progress.held_out_loss /= std::max(count, 1.0);
    progress.level_loss /= std::max(count, 1.0);
    return progress;
  }

  Network network() const { return scaling_.ToNetwork(parameters_); }

 private:
  static std::vector<Lesson> Unlabelled(const Episode& episode) {
    std::vector<Lesson> lessons;
    lessons.reserve(episode.examples.size());
    for (const Example& example : episode.examples) lessons.push_back({&example});
    return lessons;
  }

  static double CrossEntropy(const Outlook& truth, const Outlook& guess) {
    double loss = 0;
    for (int side = 0; side < kPlayers; ++side)
      loss -= truth[side] * std::log(std::max(guess[side], 1e-6F));
    return loss;
  }

  // A position's target blends what the network makes of all the later ones, and the result.
  std::vector<Lesson> LessonsOf(const Episode& episode) {
    std::vector<Lesson> lessons = Unlabelled(episode);
    const std::vector<Outlook> outlooks = Predict(lessons);
    Outlook later_target = episode.result;
    Outlook later_outlook = episode.result;
    int later_ply = episode.plies;
    for (size_t i = lessons.size(); i-- > 0;) {
      const Example& example = *lessons[i].example;
      const int gap = later_ply - example.ply;
      const auto trust =
          static_cast<float>(1 - std::exp(-gap / options_.horizon.value_or(kDefaultHorizon)));
      const Outlook draw = Softmax({}, example.players);
      for (int side = 0; side < sides_; ++side) {
        lessons[i].target[side] =
            std::lerp(std::lerp(later_target[side], later_outlook[side], trust), draw[side],
                      kDiscountPerPly * static_cast<float>(gap));
      }
      later_target = lessons[i].target;
      later_outlook = outlooks[i];
      later_ply = example.ply;
    }
    return lessons;
  }

  // Calls `visit(lesson, player, column)` for each player who is in. Each has a column of
  // `inputs_`.
  template <class Visitor>
  void ForEachColumn(std::span<const Lesson> lessons, const Visitor& visit) const {
    Eigen::Index column = 0;
    for (size_t i = 0; i < lessons.size(); ++i) {
      for (Player player = 0; player < kPlayers; ++player) {
        if (lessons[i].example->players.contains(player)) visit(i, player, column++);
      }
    }
  }

  // Leaves the layers' values behind, for Gradient.
  std::vector<Outlook> Predict(std::span<const Lesson> lessons) {
    Eigen::Index columns = 0;
    for (const Lesson& lesson : lessons) columns += lesson.example->players.size();
    inputs_.resize(kFeatures, columns);
    ForEachColumn(lessons, [&](size_t i, Player player, Eigen::Index column) {
      inputs_.col(column) = scaling_.Apply(lessons[i].example->features[player]);
    });
    hidden_.noalias() = parameters_.leftCols<kFeatures>() * inputs_;
    hidden_ = (hidden_.colwise() + parameters_.col(kBiases)).cwiseMax(0);
    const Eigen::RowVectorXf strengths = parameters_.col(kOutputs).transpose() * hidden_;

    std::vector<Outlook> outlooks(lessons.size());
    ForEachColumn(lessons, [&](size_t i, Player player, Eigen::Index column) {
      outlooks[i][player % sides_] += strengths[column];
    });
    for (size_t i = 0; i < lessons.size(); ++i)
      outlooks[i] = Softmax(outlooks[i], lessons[i].example->players);
    return outlooks;
  }

  // Of the mean cross-entropy with the targets.
  Parameters Gradient(std::span<const Lesson> lessons) {
    const std::vector<Outlook> outlooks = Predict(lessons);
    Eigen::VectorXf errors(inputs_.cols());
    ForEachColumn(lessons, [&](size_t i, Player player, Eigen::Index column) {
      const int side = player % sides_;
      errors[column] =
          (outlooks[i][side] - lessons[i].target[side]) / static_cast<float>(lessons.size());
    });
    Parameters gradient;
    gradient.col(kOutputs) = hidden_ * errors;
    hidden_ = (hidden_.array() > 0).select(parameters_.col(kOutputs) * errors.transpose(), 0);
    gradient.col(kBiases) = hidden_.rowwise().sum();
    gradient.leftCols<kFeatures>().noalias() = hidden_ * inputs_.transpose();
    return gradient;
  }

  Outlook Softmax(const Outlook& strengths, PlayerSet players) const {
    constexpr float kWidest = 40;
    Outlook outlook{};
    float total = 0;
    for (int side = 0; side < sides_; ++side) {
      if ((players & SideMembers(side, kPlayers, sides_)).empty()) continue;
      total += outlook[side] = std::exp(std::clamp(strengths[side], -kWidest, kWidest));
    }
    for (float& share : outlook) share /= total;
    return outlook;
  }

  std::span<const Episode> episodes_;
  int sides_;
  FitOptions options_;
  Scaling scaling_;
  Parameters parameters_;
  Adam adam_;
  std::mt19937_64 random_;
  Eigen::MatrixXf inputs_;
  Eigen::MatrixXf hidden_;
};

}  // namespace

Network BlankNetwork(uint64_t seed) {
  std::mt19937_64 random(seed);
  Network network{};
  for (Network::Layer& layer : network.inputs) {
    for (float& weight : layer) weight = absl::Uniform(random, -0.05F, 0.05F);
  }
  return network;
}

Network Fit(const Network& start, std::span<const Episode> episodes, int sides,
            const FitOptions& options, const FitListener& progress) {
  Fitter fitter(start, episodes, sides, options);
  progress(fitter.Measure(0));
  for (int epoch = 0; epoch < options.epochs; ++epoch) {
    fitter.Train(epoch);
    progress(fitter.Measure(epoch + 1));
  }
  return fitter.network();
}

}  // namespace crownhead::train
