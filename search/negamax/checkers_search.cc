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
    ListMoves<G>(position, moves);
  }
  bool HasMove(const Position& position) const override { return G::HasMove(position); }
  bool MustCapture(const Position& position) const override { return G::MustCapture(position); }
  bool IsProgress(const Position& position, Move move) const override {
    if constexpr (CountsEndings<G>) {
      const Position next = position.After(move);
      return DrawCounts::At<G>(position).template After<G>(position, move, next) ==
             DrawCounts::At<G>(next);
    }
    return G::IsProgress(position, move);
  }
  int PliesAllowed(const Position& position) const override {
    return DrawCounts::At<G>(position).template PliesLeft<G>();
  }
  Score Evaluate(const Position& position) override { return evaluator_.Evaluate(position); }
  int most_pieces() const override { return evaluator_.most_pieces(); }
  std::optional<Score> LookUp(const Position& position) override {
    return evaluator_.LookUp(position, /*with_distance=*/false);
  }
  bool IsWonInTime(const Position& position) override {
    if constexpr (!CountsEndings<G>) return true;
    const Score score = evaluator_.LookUp(position, /*with_distance=*/true).value_or(kDraw);
    return HasDistance(score) &&
           PliesToEnd(score) <= DrawCounts::At<G>(position).template PliesAssured<G>();
  }

 private:
  CheckersEvaluator<Rules> evaluator_;
};

}  // namespace

template <class Rules>
proof::Attempt<Move> CheckersSearch<Rules>::Prove(const History<Game>& history, proof::Goal goal,
                                                  const SearchRequest& request) {
  KnowledgeOf<Rules> knowledge(this->evaluator());
  return strategies_.Prove(
      {history.position(), history.counts().template PliesLeft<Game>(), history.SeenTwice()}, goal,
      knowledge, tt_, request);
}

// NOLINTBEGIN(bugprone-macro-parentheses): its argument is a type.
#define INSTANTIATE(Rules)                                                          \
  template class EndingSearch<checkers::Checkers<Rules>, CheckersEvaluator<Rules>>; \
  template class CheckersSearch<Rules>;
CROWNHEAD_FOR_EACH_CHECKERS_RULES(INSTANTIATE)
// NOLINTEND(bugprone-macro-parentheses)

}  // namespace crownhead
