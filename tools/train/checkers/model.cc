#include "tools/train/checkers/model.h"

#include <Eigen/Core>
#include <cmath>
#include <cstdint>
#include <random>

#include "absl/random/distributions.h"

namespace crownhead::checkers {
namespace {

constexpr float kSumScale = 1 << Network::kSumBits;
constexpr float kHiddenWeightScale = 1 << Network::kHiddenWeightBits;
constexpr float kUnitScale = 1 << Network::kUnitBits;
constexpr float kOutputWeightScale = Model::kOutputScale * (1 << Network::kOutputWeightBits);

// No position's sum of weights this large overflows, and no other 16-bit weight does.
constexpr float kLargestWeight = 5;
constexpr float kLargestHiddenWeight = INT8_MAX / kHiddenWeightScale;

}  // namespace

template <class AnyNetwork, class Visitor>
void Model::PairWith(AnyNetwork& network, const Visitor& visit) {
  for (int sum = 0; sum < Network::kSums; ++sum) {
    for (int i = 0; i < Network::kInputs; ++i)
      visit(input()(sum, i), network.input_weights[i][sum], kSumScale);
    visit(input()(sum, Network::kInputs), network.sum_biases[sum], kSumScale);
  }
  for (int h = 0; h < Network::kHeads; ++h) {
    auto& head = network.heads[h];
    for (int unit = 0; unit < Network::kHidden; ++unit) {
      for (int i = 0; i < Network::kProducts; ++i)
        visit(hidden(h)(unit, i), head.hidden_weights[i / 4][unit][i % 4], kHiddenWeightScale);
      visit(hidden(h)(unit, Network::kProducts), head.hidden_biases[unit], kUnitScale);
    }
    for (int unit = 0; unit < Network::kLast; ++unit) {
      for (int i = 0; i < Network::kHidden; ++i)
        visit(last(h)(unit, i), head.last_weights[i / 2][unit][i % 2], kUnitScale);
      visit(last(h)(unit, Network::kHidden), head.last_biases[unit], kUnitScale);
      visit(output(h)(0, unit), head.output_weights[unit], kOutputWeightScale);
    }
  }
}

Model::Model() : all_(Eigen::VectorXf::Zero(kInputSize + Network::kHeads * kHeadSize)) {}

Model::Model(const Network& network) : Model() {
  PairWith(network,
           [](float& real, auto whole, float scale) { real = static_cast<float>(whole) / scale; });
}

Model Model::Random(uint64_t seed) {
  std::mt19937_64 random(seed);
  // Units start inside their range, where they have a gradient.
  const auto fill = [&random](Layer layer, float spread, float bias) {
    for (float& weight : layer.reshaped()) weight = absl::Gaussian(random, 0.0F, spread);
    layer.rightCols<1>().setConstant(bias);
  };
  Model model;
  fill(model.input(), 0.08F, 0.2F);
  for (int head = 0; head < Network::kHeads; ++head) {
    fill(model.hidden(head), 0.08F, 0.4F);
    fill(model.last(head), 0.25F, 0.3F);
    fill(model.output(head), 0.15F, 0);
  }
  return model;
}

Network Model::Quantised() {
  Clip();
  Network network{};
  PairWith(network, []<class Whole>(float real, Whole& whole, float scale) {
    whole = static_cast<Whole>(std::lround(real * scale));
  });
  return network;
}

void Model::Clip() {
  all_ = all_.cwiseMin(kLargestWeight).cwiseMax(-kLargestWeight);
  for (int head = 0; head < Network::kHeads; ++head)
    hidden(head) = hidden(head).cwiseMin(kLargestHiddenWeight).cwiseMax(-kLargestHiddenWeight);
}

void Model::Coarsen() {
  for (int head = 0; head < Network::kHeads; ++head) {
    Layer weights(HeadAt(head), Network::kHidden, Network::kProducts);
    weights = (weights * kHiddenWeightScale).array().rint() / kHiddenWeightScale;
  }
}

}  // namespace crownhead::checkers
