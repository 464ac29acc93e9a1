#include "search/negamax/checkers_search.h"

#include <optional>

#include "search/proof/knowledge.h"

namespace crownhead {
namespace {

using checkers::Move;
using checkers::Position;

template <class Rules>
class KnowledgeOf final : public proof::Knowledge {
 public:
  using G = checkers::Checkers<Rules>;

  explicit KnowledgeOf(const CheckersEvaluator<Rules>& evaluator) : evaluator_(evaluator) {}

  void GenerateMoves(const Position& position, MoveList<Move>& moves) const override {
    G::GenerateMoves(position, moves);
  }
  bool HasMove(const Position& position) const override { return G::HasMove(position); }
  bool MustCapture(const Position& position) const override { return G::MustCapture(position); }
  bool IsProgress(const Position& position, Move move) const override {
    return G::IsProgress(position, move);
  }
  int PliesAllowed(const Position& /*position*/) const override { return G::kQuietPlyLimit; }
  Score Evaluate(const Position& position) override { return evaluator_.Evaluate(position); }
  int most_pieces() const override { return evaluator_.most_pieces(); }
  std::optional<Score> LookUp(const Position& position) override {
    return evaluator_.LookUp(position, /*with_distance=*/false);
  }
  bool IsWonInTime(const Position& /*position*/) override { return true; }

 private:
  CheckersEvaluator<Rules> evaluator_;
};

}  // namespace

template <class Rules>
proof::Attempt<Move> CheckersSearch<Rules>::Prove(const History<Game>& history, proof::Goal goal,
                                                  const SearchRequest& request) {
  KnowledgeOf<Rules> knowledge(this->evaluator());
  return strategies_.Prove(
      {history.position(), Game::kQuietPlyLimit - history.quiet_plies(), history.SeenTwice()}, goal,
      knowledge, tt_, request);
}

// NOLINTBEGIN(bugprone-macro-parentheses): its argument is a type.
#define INSTANTIATE(Rules)                                                          \
  template class EndingSearch<checkers::Checkers<Rules>, CheckersEvaluator<Rules>>; \
  template class CheckersSearch<Rules>;
CROWNHEAD_FOR_EACH_CHECKERS_RULES(INSTANTIATE)
// NOLINTEND(bugprone-macro-parentheses)

}  // namespace crownhead
