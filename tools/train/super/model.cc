#include "tools/train/super/model.h"

#include <Eigen/Core>
#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <random>
#include <span>
#include <vector>

#include "tools/train/super/layers.h"

namespace crownhead::super_checkers {
namespace {

using unrounded::Layers, unrounded::Matrix, unrounded::Sums, unrounded::Vector;

// Sums of weights this large stay within 16 bits in any position of a real game.
constexpr float kLargestWeight = 3;
// The moves' errors are far larger than the shares', and would crowd them out of the first layer.
constexpr float kPolicyPullOnSums = 0.02F;

// By side, adding up to 1.
using SideShares = Eigen::Array<float, kPlayers, 1, Eigen::DontAlign>;

template <class Values>
auto Clipped(const Values& values) {
  return values.cwiseMax(0).cwiseMin(BoardNetwork::kUnitLimit);
}

// A clipped unit passes no slope back.
void ZeroClipped(auto& slopes, const auto& units, float limit = BoardNetwork::kUnitLimit) {
  for (int i = 0; i < slopes.size(); ++i)
    slopes[i] *= static_cast<float>(units[i] * (limit - units[i]) > 0);
}

template <class Rules>
class SuperModel final : public train::Model {
 public:
  SuperModel(const BoardNetwork& start, const Examples& examples, uint64_t seed)
      : examples_(examples) {
    layers_.PairWith(start, [](float& real, int16_t whole, float scale) {
      real = static_cast<float>(whole) / scale;
    });
    for (Sums& shared : layers_.crowned) shared.setZero();
    if (std::mt19937_64 random(seed); !start.sees_surroundings()) layers_.SeedSurroundings(random);
  }

  std::span<float> weights() override {
    return {layers_.pieces[0].data(), sizeof(Layers) / sizeof(float)};
  }
  size_t BeginEpoch() override { return examples_.learned.size(); }

  void AddGradient(size_t index, std::span<float> all) override {
    const Example& example = examples_.learned[index];
    Layers& gradient = *reinterpret_cast<Layers*>(all.data());
    Look(example);
    if (example.has_shares())
      AddShareGradient(PredictShares() - SideShares::Map(example.shares.data()), gradient);
    if (example.move != Example::kNoMove) {
      PredictMoves();
      chances_[example.move] -= 1;
      AddMoveGradient(gradient);
    }
    for (Player player = 0; player < kPlayers; ++player) {
      const View& view = views_[player];
      if (!view.is_used) continue;
      Sums at_sums;
      const auto at_products = view.at_inputs.template head<kProducts>();
      at_sums << at_products.cwiseProduct(view.sums.template tail<kProducts>()),
          at_products.cwiseProduct(view.sums.template head<kProducts>());
      ZeroClipped(at_sums, view.sums, 1);
      ForEachInput(player, gradient, [&](Sums& slopes) { slopes += at_sums; });
      for (const auto& [square, units] : view.pieces) {
        Vector at_units = view.at_inputs.template tail<kUnits>();
        ZeroClipped(at_units, units, BoardNetwork::kPieceUnitLimit);
        ForEachInputOfPiece(player, square, gradient, [&](Vector& slopes) { slopes += at_units; });
      }
    }
  }

  void AfterStep() override {
    Eigen::Map<Eigen::VectorXf> all(weights().data(), std::ssize(weights()));
    all = all.cwiseMin(kLargestWeight).cwiseMax(-kLargestWeight);
  }

  train::FitProgress Measure() override {
    train::FitProgress progress;
    progress.positions = std::ranges::count_if(examples_.learned, &Example::has_shares);
    double judged = 0;
    double chosen = 0;
    double move_loss = 0;
    for (const Example& example : examples_.held_out) {
      Look(example);
      if (example.has_shares()) {
        ++judged;
        progress.held_out_loss -=
            (SideShares::Map(example.shares.data()) * PredictShares().max(1e-6F).log()).sum();
        progress.level_loss += std::log(SidesIn<G>(position_));
      }
      if (example.move == Example::kNoMove) continue;
      ++chosen;
      PredictMoves();
      move_loss -= std::log(std::max(chances_[example.move], 1e-6F));
    }
    progress.positions += static_cast<size_t>(judged);
    progress.held_out_loss /= std::max(judged, 1.0);
    progress.level_loss /= std::max(judged, 1.0);
    if (chosen > 0) progress.move_loss = move_loss / chosen;
    return progress;
  }

  std::unique_ptr<BoardNetwork> Result() { return layers_.Quantised(); }

 private:
  using G = SuperCheckers<Rules>;

  static constexpr int kProducts = BoardNetwork::kProducts;

  // One player's part of the work. A last unit that is always 1 meets the next layer's biases.
  struct View {
    bool is_used = false;
    Sums sums;
    Matrix<BoardNetwork::kView + 1> inputs;
    Matrix<kUnits + 1> hidden;
    Vector last;
    std::vector<std::pair<Square, Vector>> pieces;  // The player's own, and their units.
    Matrix<BoardNetwork::kView> at_inputs;
  };

  struct DescribedMove {
    MoveDescriber::Inputs inputs;
    Vector units;
  };

  void ForEachInput(Player viewer, Layers& layers, const auto& visit) {
    visit(layers.turns[TurnInput(viewer, position_.ToMove())]);
    for (const auto& [piece, square] : pieces_) {
      const int input = PieceInput(viewer, piece, square);
      visit(layers.pieces[input]);
      if (piece % kRankCount != kMan) visit(layers.crowned[Layers::CrownedInput(input)]);
    }
  }

  void ForEachInputOfPiece(Player owner, Square square, Layers& layers, const auto& visit) {
    visit(layers.own_turns[TurnInput(owner, position_.ToMove())]);
    visit(layers.own_pieces[PieceInput(owner, mailbox_[square], square)]);
    Surroundings(mailbox_, owner).OfPiece(square, [&](int input) {
      visit(layers.neighbours[input]);
    });
  }

  void ForEachInputOfMove(size_t index, Layers& layers, const auto& visit) {
    for (const uint16_t input : described_[index].inputs) visit(layers.moves[input]);
    Surroundings(mailbox_, position_.ToMove()).OfArrival(moves_[index], [&](int input) {
      visit(layers.arrivals[input]);
    });
  }

  // The total of the units of a player's pieces.
  Vector LookAround(Player player) {
    Vector total = Vector::Zero();
    views_[player].pieces.clear();
    ForEachBit(position_.pieces(player), [&](Square square) {
      Vector units = Vector::Zero();
      ForEachInputOfPiece(player, square, layers_,
                          [&](const Vector& weights) { units += weights; });
      units = units.cwiseMax(0).cwiseMin(BoardNetwork::kPieceUnitLimit);
      views_[player].pieces.emplace_back(square, units);
      total += units;
    });
    return total;
  }

  void Look(const Example& example) {
    position_ = Position<Rules>(example.layout);
    head_ = BoardNetwork::HeadFor(Count(position_.occupied()));
    pieces_.clear();
    (mailbox_ = kEmptyMailbox).Follow(position_, [&](Square square, Content, Content piece) {
      pieces_.emplace_back(piece, square);
    });
    const Survey<Rules> survey(position_);
    for (Player player = 0; player < kPlayers; ++player) {
      View& view = views_[player];
      view.is_used =
          example.has_shares() ? position_.pieces(player) != 0 : player == position_.ToMove();
      if (!view.is_used) continue;
      Sums sums = Sums::Zero();
      ForEachInput(player, layers_, [&](const Sums& weights) { sums += weights; });
      view.sums = sums.cwiseMax(0).cwiseMin(1);
      view.inputs.template head<kProducts>() =
          view.sums.template head<kProducts>().cwiseProduct(view.sums.template tail<kProducts>());
      const Features counts = survey.Describe(player);
      for (int i = 0; i < kFeatures; ++i)
        view.inputs[kProducts + i] =
            static_cast<float>(counts[i] * BoardNetwork::kCountScales[i]) / unrounded::kSumScale;
      view.inputs.template tail<kUnits + 1>() << LookAround(player), 1;
      view.at_inputs.setZero();
    }
  }

  SideShares PredictShares() {
    constexpr float kWidest = 40;
    const Layers::Head& head = layers_.heads[head_];
    SideShares strengths = SideShares::Zero();
    SideShares present = SideShares::Zero();
    for (Player player = 0; player < kPlayers; ++player) {
      View& view = views_[player];
      if (!view.is_used) continue;
      view.hidden << Clipped(Vector(head.hidden * view.inputs)), 1;
      view.last = Clipped(Vector(head.last * view.hidden));
      strengths[SideOf<G>(player)] += head.strength.dot(view.last);
      present[SideOf<G>(player)] = 1;
    }
    const SideShares shares = present * strengths.min(kWidest).max(-kWidest).exp();
    return shares / shares.sum();
  }

  void AddShareGradient(const SideShares& errors, Layers& gradient) {
    const Layers::Head& head = layers_.heads[head_];
    Layers::Head& slopes = gradient.heads[head_];
    for (Player player = 0; player < kPlayers; ++player) {
      View& view = views_[player];
      if (!view.is_used) continue;
      const float error = errors[SideOf<G>(player)];
      slopes.strength += error * view.last;
      Vector at_last = error * head.strength;
      ZeroClipped(at_last, view.last);
      slopes.last.noalias() += at_last * view.hidden.transpose();
      Vector at_hidden = head.last.leftCols<kUnits>().transpose() * at_last;
      ZeroClipped(at_hidden, view.hidden);
      slopes.hidden.noalias() += at_hidden * view.inputs.transpose();
      view.at_inputs.noalias() +=
          head.hidden.leftCols<BoardNetwork::kView>().transpose() * at_hidden;
    }
  }

  void PredictMoves() {
    const Layers::Head& head = layers_.heads[head_];
    const Vector context = head.context * views_[position_.ToMove()].inputs;
    ListMoves<G>(position_, moves_);
    described_.resize(moves_.size());
    chances_.resize(std::ssize(moves_));
    MoveDescriber describer(position_, mailbox_);
    for (int i = 0; auto& [inputs, units] : described_) {
      inputs = describer.Describe(moves_[i], G::CaptureSize(position_, moves_[i]));
      Vector sums = context;
      ForEachInputOfMove(i, layers_, [&](const Vector& weights) { sums += weights; });
      units = sums.cwiseMax(0);
      chances_[i++] = head.rating.dot(units);
    }
    chances_ = (chances_ - chances_.maxCoeff()).max(-30).exp();
    chances_ /= chances_.sum();
  }

  // `chances_` holds the errors.
  void AddMoveGradient(Layers& gradient) {
    const Layers::Head& head = layers_.heads[head_];
    Layers::Head& slopes = gradient.heads[head_];
    Vector at_context = Vector::Zero();
    for (int i = 0; i < chances_.size(); ++i) {
      const float error = chances_[i];
      const Vector& units = described_[i].units;
      slopes.rating += error * units;
      Vector at_units = error * head.rating;
      ZeroClipped(at_units, units);
      ForEachInputOfMove(i, gradient, [&](Vector& each) { each += at_units; });
      at_context += at_units;
    }
    View& view = views_[position_.ToMove()];
    slopes.context.noalias() += at_context * view.inputs.transpose();
    view.at_inputs.noalias() += head.context.leftCols<BoardNetwork::kView>().transpose() *
                                Vector(kPolicyPullOnSums * at_context);
  }

  static constexpr Mailbox kEmptyMailbox{};

  const Examples& examples_;
  Layers layers_;

  // Of the example in hand.
  Position<Rules> position_;
  int head_ = 0;
  Mailbox mailbox_;
  std::vector<std::pair<Content, Square>> pieces_;
  std::array<View, kPlayers> views_;
  MoveList<Move> moves_;
  std::vector<DescribedMove> described_;
  Eigen::ArrayXf chances_;
};

}  // namespace

std::unique_ptr<BoardNetwork> BlankNetwork(uint64_t seed) {
  std::mt19937_64 random(seed);
  const auto fill = [&random](auto& weights, float spread) {
    unrounded::Scatter(weights, spread, random);
  };
  const auto layers = std::make_unique<Layers>();
  for (Sums& weights : layers->pieces) fill(weights, 0.02F);
  for (Sums& weights : layers->crowned) weights.setZero();
  // The biases start the units inside their range, where they have a gradient.
  for (Sums& biases : layers->turns) biases.setConstant(0.3F);
  for (Vector& weights : layers->moves) fill(weights, 0.05F);
  Layers::Head& head = layers->heads[0];
  fill(head.hidden, 0.08F);
  fill(head.last, 0.18F);
  fill(head.context, 0.03F);
  fill(head.strength, 0.1F);
  fill(head.rating, 0.2F);
  head.hidden.rightCols<1>().setConstant(0.3F);
  head.last.rightCols<1>().setConstant(0.2F);
  head.context.rightCols<1>().setConstant(0.2F);
  // Heads that start alike find the same sums useful.
  layers->heads.fill(Layers::Head(head));
  for (Vector& weights : layers->own_pieces) weights.setZero();
  for (Vector& weights : layers->arrivals) weights.setZero();
  layers->SeedSurroundings(random);
  return layers->Quantised();
}

template <class Rules>
std::unique_ptr<BoardNetwork> FitNetwork(const BoardNetwork& start, const Examples& examples,
                                         const train::FitOptions& options) {
  const auto model = std::make_unique<SuperModel<Rules>>(start, examples, options.seed);
  // A few games must still make enough steps.
  const size_t batch_size = std::clamp<size_t>(examples.learned.size() / 200, 16, 2048);
  train::Fit(*model, {.batch_size = batch_size, .weight_decay = 0.03F, .warm_up_steps = 100},
             options);
  return model->Result();
}

template std::unique_ptr<BoardNetwork> FitNetwork<SoloRules>(const BoardNetwork&, const Examples&,
                                                             const train::FitOptions&);
template std::unique_ptr<BoardNetwork> FitNetwork<PartnerRules>(const BoardNetwork&,
                                                                const Examples&,
                                                                const train::FitOptions&);

}  // namespace crownhead::super_checkers
