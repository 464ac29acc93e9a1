#include "tools/train/super/model.h"

#include <Eigen/Core>
#include <cmath>
#include <cstddef>
#include <random>
#include <span>

#include "absl/random/distributions.h"

namespace crownhead::super_checkers {
namespace {

constexpr double kDefaultHorizon = 60;
// Each ply moves a target this much towards a draw. Without it a won position would be worth as
// much as any other, and the winner would have no reason to close in.
constexpr float kDiscountPerPly = 0.0005F;
// Keeps a rare feature from being blown up to the size of the common ones.
constexpr float kLeastSpread = 0.5F;

// A Network's memory: a column for each feature, then the biases, then the outputs.
using Weights = Eigen::Matrix<float, kHiddenUnits, kFeatures + 2>;
constexpr int kBiases = kFeatures;
constexpr int kOutputs = kFeatures + 1;

// By side, adding up to 1.
using SideShares = Eigen::Array<float, kPlayers, 1>;
// A column for each player. That of one who is out is all zeros.
using Inputs = Eigen::Matrix<float, kFeatures, kPlayers>;

Inputs InputsOf(const Example& example) {
  return Eigen::Matrix<uint8_t, kFeatures, kPlayers>::Map(example.features[0].data()).cast<float>();
}

// Learning goes faster on features with mean 0 and spread 1, though a Network takes them raw.
class SuperModel final : public train::Model {
 public:
  SuperModel(const Network& start, const Examples& examples, int sides, double horizon)
      : examples_(examples),
        sides_(sides),
        horizon_(horizon),
        weights_(Weights::Map(start.inputs[0].data())) {
    Eigen::Matrix<double, kFeatures, 2> sums = Eigen::Matrix<double, kFeatures, 2>::Zero();
    double count = 0;
    for (const Example& example : examples.learned) {
      sums.col(0) += InputsOf(example).rowwise().sum().cast<double>();
      sums.col(1) += InputsOf(example).rowwise().squaredNorm().cast<double>();
      count += example.players.size();
    }
    sums /= count;
    mean_ = sums.col(0).cast<float>();
    spread_ = (sums.col(1) - sums.col(0).cwiseAbs2())
                  .cast<float>()
                  .cwiseMax(kLeastSpread * kLeastSpread)
                  .cwiseSqrt();
    weights_.col(kBiases) += weights_.leftCols<kFeatures>() * mean_;
    weights_.leftCols<kFeatures>() *= spread_.asDiagonal();
  }

  std::span<float> weights() override { return {weights_.data(), Weights::SizeAtCompileTime}; }

  // A position's target blends what the network makes of all the later ones, and the result.
  size_t BeginEpoch() override {
    targets_.resize(examples_.learned.size());
    SideShares target = SideShares::Zero();
    SideShares guess = target;
    for (size_t i = targets_.size(); i-- > 0;) {
      const Example& example = examples_.learned[i];
      if (example.is_last) target = guess = Level(example.survivors);
      target += static_cast<float>(1 - std::exp(-example.plies / horizon_)) * (guess - target);
      target +=
          kDiscountPerPly * static_cast<float>(example.plies) * (Level(example.players) - target);
      targets_[i] = target;
      guess = Forward(example);
    }
    return targets_.size();
  }

  // Of the cross-entropy with the target.
  void AddGradient(size_t index, std::span<float> all) override {
    const Example& example = examples_.learned[index];
    const SideShares errors = Forward(example) - targets_[index];
    Eigen::Map<Weights> gradient(all.data());
    for (Player player = 0; player < kPlayers; ++player) {
      if (!example.players.contains(player)) continue;
      const float error = errors[player % sides_];
      const Eigen::Matrix<float, kHiddenUnits, 1> slopes =
          (hidden_.col(player).array() > 0).select(error * weights_.col(kOutputs), 0);
      gradient.col(kOutputs) += error * hidden_.col(player);
      gradient.col(kBiases) += slopes;
      gradient.leftCols<kFeatures>().noalias() += slopes * inputs_.col(player).transpose();
    }
  }

  train::FitProgress Measure() override {
    train::FitProgress progress = {.positions =
                                       examples_.learned.size() + examples_.held_out.size()};
    const auto count = static_cast<double>(examples_.held_out.size());
    for (const Example& example : examples_.held_out) {
      progress.held_out_loss -=
          (Level(example.survivors) * Forward(example).max(1e-6F).log()).sum() / count;
      progress.level_loss += std::log(CountSides(example.players, sides_)) / count;
    }
    return progress;
  }

  Network Result() const {
    Network network{};
    Eigen::Map<Weights> raw(network.inputs[0].data());
    raw = weights_;
    raw.leftCols<kFeatures>() *= spread_.cwiseInverse().asDiagonal();
    raw.col(kBiases) -= raw.leftCols<kFeatures>() * mean_;
    return network;
  }

 private:
  // Those of a draw.
  SideShares Level(PlayerSet players) const {
    SideShares shares = SideShares::Zero();
    for (Player player = 0; player < kPlayers; ++player) {
      if (players.contains(player)) shares[player % sides_] = 1;
    }
    return shares / shares.sum();
  }

  // Leaves the layers' values behind.
  SideShares Forward(const Example& example) {
    constexpr float kWidest = 40;
    inputs_ = (InputsOf(example).colwise() - mean_).array().colwise() / spread_.array();
    SideShares strengths = SideShares::Zero();
    for (Player player = 0; player < kPlayers; ++player) {
      if (!example.players.contains(player)) continue;
      hidden_.col(player) =
          (weights_.leftCols<kFeatures>() * inputs_.col(player) + weights_.col(kBiases))
              .cwiseMax(0);
      strengths[player % sides_] += weights_.col(kOutputs).dot(hidden_.col(player));
    }
    const SideShares shares = Level(example.players) * strengths.min(kWidest).max(-kWidest).exp();
    return shares / shares.sum();
  }

  const Examples& examples_;
  const int sides_;
  const double horizon_;
  Weights weights_;
  Eigen::Matrix<float, kFeatures, 1> mean_;
  Eigen::Matrix<float, kFeatures, 1> spread_;
  std::vector<SideShares> targets_;
  Inputs inputs_;
  Eigen::Matrix<float, kHiddenUnits, kPlayers> hidden_;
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

Network FitNetwork(const Network& start, const Examples& examples, int sides,
                   const train::FitOptions& options) {
  SuperModel model(start, examples, sides, options.horizon.value_or(kDefaultHorizon));
  train::Fit(model, {.batch_size = 256, .weight_decay = 0.01F}, options);
  return model.Result();
}

}  // namespace crownhead::super_checkers
