#ifndef TOOLS_TRAIN_CHECKERS_MODEL_H_
#define TOOLS_TRAIN_CHECKERS_MODEL_H_

#include <Eigen/Core>
#include <cstdint>

#include "eval/checkers/network.h"

namespace crownhead::checkers {

// A Network in real numbers, all in one vector, so that a gradient or a running mean is a Model
// too.
class Model {
 public:
  // Each layer has a column for each of its inputs, and one more for the biases.
  using Layer = Eigen::Map<Eigen::MatrixXf>;

  // The model's output, times this, is a score.
  static constexpr float kOutputScale = 100;

  // All zeros.
  Model();
  explicit Model(const Network& network);
  static Model Random(uint64_t seed);

  Network Quantised();
  // Keeps each weight within what a Network can hold.
  void Clip();
  // Rounds the weights that a Network holds most coarsely, so that learning allows for that.
  void Coarsen();

  Eigen::VectorXf& all() { return all_; }
  Layer input() { return {all_.data(), Network::kSums, Network::kInputs + 1}; }
  Layer hidden(int head) { return {HeadAt(head), Network::kHidden, Network::kProducts + 1}; }
  Layer last(int head) {
    return {HeadAt(head) + kHiddenSize, Network::kLast, Network::kHidden + 1};
  }
  // It has no bias.
  Layer output(int head) { return {HeadAt(head) + kHiddenSize + kLastSize, 1, Network::kLast}; }

 private:
  static constexpr int kInputSize = Network::kSums * (Network::kInputs + 1);
  static constexpr int kHiddenSize = Network::kHidden * (Network::kProducts + 1);
  static constexpr int kLastSize = Network::kLast * (Network::kHidden + 1);
  static constexpr int kHeadSize = kHiddenSize + kLastSize + Network::kLast;

  float* HeadAt(int head) { return &all_[kInputSize + head * kHeadSize]; }

  // Calls visit(real, whole, scale) for each weight.
  template <class AnyNetwork, class Visitor>
  void PairWith(AnyNetwork& network, const Visitor& visit);

  Eigen::VectorXf all_;
};

}  // namespace crownhead::checkers

#endif  // TOOLS_TRAIN_CHECKERS_MODEL_H_
