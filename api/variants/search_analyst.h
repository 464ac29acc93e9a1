#pragma once

#include <optional>
#include <utility>

#include "api/analyst.h"
#include "engine/base/errors.h"
#include "engine/notation.h"
#include "engine/typed_game_state.h"
#include "search/proof/closed_set.h"
#include "search/transposition_table.h"

namespace crownhead {

// An Analyst that puts a Searcher's findings into words.
template <NotatedGame G, class Searcher>
class SearchAnalyst : public Analyst {
 public:
  using Game = G;

  // `resources` go to the Searcher.
  template <class... Resources>
  SearchAnalyst(TranspositionTable tt, const EngineOptions& options, const Resources&... resources)
      : tt_(std::move(tt)),
        search_(tt_, options.threads, options.cpu, resources...),
        poll_(options.poll),
        now_(options.now) {}

  absl::StatusOr<Analysis> Analyze(const GameState& game, const SearchRequest& asked,
                                   const Progress& progress) final {
    const auto* typed = dynamic_cast<const TypedGameState<G>*>(&game);
    if (typed == nullptr) return BadInput("the analyst is for another game");
    if (asked.lines < 1) return BadInput("an analysis needs at least one line");
    const SearchRequest request = OnThisHost(asked);
    const History<G>& history = typed->history();
    const auto forward = [&](const Report<MoveOf<G>>& report) {
      if (progress) progress(Describe(history.position(), report));
    };
    return Describe(history.position(), Search(history, request, forward));
  }

  bool has_prover() const final { return kHasProver; }

  proof::Attempt<MoveView> Prove(const GameState& game, proof::Goal goal,
                                 const SearchRequest& request) final {
    const auto* typed = dynamic_cast<const TypedGameState<G>*>(&game);
    if (typed == nullptr || typed->history().End().has_value()) return {};
    const History<G>& history = typed->history();
    proof::Attempt<MoveOf<G>> found;
    if constexpr (kHasProver) {
      found = search_.Prove(history, goal, OnThisHost(request));
    } else if constexpr (MultiPlayerGame<G>) {
      if (goal.draw_suffices)
        found = proof::ClosedSet<G>(goal.player, tt_.bytes())
                    .Prove(history.position(), OnThisHost(request));
    }
    proof::Attempt<MoveView> attempt{found.status, std::nullopt, found.nodes, found.time};
    if (found.move.has_value())
      attempt.move = Notation<G>::DescribeMove(history.position(), *found.move);
    return attempt;
  }

  void Forget() override {
    tt_.Clear();
    if constexpr (kHasProver) search_.ForgetProofs();
  }
  double HashFullness() const override { return tt_.Fullness(); }

 protected:
  SearchRequest OnThisHost(SearchRequest request) const {
    if (!request.poll) request.poll = poll_;
    if (now_) request.now = now_;
    return request;
  }

  virtual Report<MoveOf<G>> Search(const History<G>& history, const SearchRequest& request,
                                   const Searcher::Progress& progress) {
    return search_.Search(history, request, progress);
  }

 private:
  static constexpr bool kHasProver = requires { &Searcher::Prove; };

  static Analysis Describe(const PositionOf<G>& root, const Report<MoveOf<G>>& report) {
    Analysis analysis{{},           report.proof, report.depth,
                      report.nodes, report.time,  report.selective_depth};
    for (const Line<MoveOf<G>>& line : report.lines) {
      AnalysisLine& described =
          analysis.lines.emplace_back(AnalysisLine{{}, line.score, line.proof, line.shares});
      PositionOf<G> position = root;
      for (const MoveOf<G>& move : line.moves) {
        described.moves.push_back(Notation<G>::DescribeMove(position, move));
        position = position.After(move);
      }
    }
    return analysis;
  }

  TranspositionTable tt_;
  Searcher search_;
  const decltype(EngineOptions::poll) poll_;
  const decltype(EngineOptions::now) now_;
};

}  // namespace crownhead
