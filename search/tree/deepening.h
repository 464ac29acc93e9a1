// What every search does above its tree: deepen, share the work among threads, prove and report.

#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "engine/base/cpu.h"
#include "engine/base/parallel.h"
#include "engine/game.h"
#include "engine/history.h"
#include "eval/evaluator.h"
#include "search/budget.h"
#include "search/report.h"
#include "search/request.h"
#include "search/score.h"
#include "search/transposition_table.h"
#include "search/tree/proof_ledger.h"
#include "search/tree/time_management.h"

namespace crownhead {

// Each thread is a Method::Worker, and they have a Method::Shared between them. Helpers search the
// same root as the calling thread, which gives the result and finds much of its work done for it.
//
// With one thread, a depth or node limit and the same table contents, a search is deterministic.
template <SearchableGame G, class E, class Method>
class Deepening {
 public:
  using Move = G::Move;
  // Called on the searching thread after each depth.
  using Progress = std::function<void(const Report<Move>&)>;

  explicit Deepening(TranspositionTable& tt, int threads = 1, CpuLevel cpu = BestCpuLevel(),
                     E evaluator = E())
      : tt_(tt), threads_(threads), cpu_(cpu), evaluator_(std::move(evaluator)) {
    assert(threads >= 1);
  }

  Report<Move> Search(const History<G>& history, const SearchRequest& request,
                      const Progress& progress = nullptr) {
    assert(request.lines >= 1);
    if (history.End().has_value()) return {.proof = ProofOfEnd(history)};
    tt_.StartSearch();
    Budget budget(request);
    if (shared_ == nullptr) shared_ = std::make_shared<Shared>(tt_, threads_);
    Shared& shared = *shared_;
    if constexpr (requires { shared.BeginSearch(); }) shared.BeginSearch();
    Report<Move> report;
    RunOnThreads(threads_, [&](int thread) {
      WithCpuFor<G>(cpu_, [&]<class Cpu>(Cpu) {
        if (thread > 0) return Help<Cpu>(history, request, shared, budget);
        report = Lead<Cpu>(history, request, shared, budget, progress);
      });
    });
    report.nodes = budget.nodes();
    report.time = budget.elapsed();
    return report;
  }

 private:
  using Shared = Method::Shared;

  static constexpr size_t kCollapsedLine = 3;

  template <class Cpu>
  Report<Move> Lead(const History<G>& history, const SearchRequest& request, Shared& shared,
                    Budget& budget, const Progress& progress) {
    NodeMeter meter(budget, request.poll);
    typename Method::template Worker<Cpu> root(history, evaluator_, request, shared, meter);
    tree::ProofLedger<G, E> ledger(history, {history, evaluator_, request.features.lookup}, tt_,
                                   meter);
    tree::TimeManagement<G> time_management(request.limits);
    Report<Move> report;
    for (Depth depth = 1; depth <= LastDepth(request) && !meter.stopped(); ++depth) {
      if (!root.Iterate(depth)) {
        // A broken-off iteration may have found a better move, but cannot rank several.
        if (root.best().size() > 1) break;
        ledger.Apply(root.best(), report);
        if (!report.lines[0].proof.has_value()) Lengthen(history, depth, report.lines[0].moves);
        break;
      }
      meter.Enforce();
      if (request.prove) ledger.Examine(root.best(), depth);
      ledger.Apply(root.best(), report);
      meter.Settle();
      report.depth = depth;
      if constexpr (requires { root.selective_depth(); })
        report.selective_depth = root.selective_depth();
      report.nodes = budget.nodes();
      report.time = budget.elapsed();
      if (progress) progress(report);
      if (request.prove ? IsFullyProved(report) : IsAsGoodAsProved(root.best(), depth)) break;
      if (time_management.IsTimeToMove(report)) break;
    }
    meter.Settle();
    budget.Close();
    return report;
  }

  template <class Cpu>
  void Help(const History<G>& history, const SearchRequest& request, Shared& shared,
            Budget& budget) {
    NodeMeter meter(budget);
    meter.Enforce();
    typename Method::template Worker<Cpu> root(history, evaluator_, request, shared, meter);
    for (Depth depth = 1; depth <= LastDepth(request) && root.Iterate(depth); ++depth) {
    }
    meter.Settle();
  }

  // A move that has only just become the best has no line yet, but the transposition table has the
  // moves that showed it to be good.
  void Lengthen(History<G> game, size_t plies, std::vector<Move>& line) const {
    if (line.size() > kCollapsedLine) return;
    for (const Move move : line) game.Play(move);
    for (MoveList<Move> moves; line.size() < plies && !game.End().has_value();) {
      ListMoves<G>(game.position(), moves);
      const size_t best = moves.size() == 1 ? 0 : tt_.Find(game.position().Hash()).move;
      if (best >= moves.size()) return;
      game.Play(line.emplace_back(moves[best]));
    }
  }

  static int LastDepth(const SearchRequest& request) {
    return std::clamp(request.limits.depth.value_or(kMaxDepth), 1, kMaxDepth);
  }

  static bool IsFullyProved(const Report<Move>& report) {
    const auto is_exact = [](const std::optional<Proof>& proof) { return proof && proof->exact; };
    return is_exact(report.proof) &&
           std::ranges::all_of(report.lines, is_exact, &Line<Move>::proof);
  }

  // Searching twice as deep as the end of the game leaves reductions little to hide.
  static bool IsAsGoodAsProved(std::span<const Line<Move>> lines, Depth depth) {
    return std::ranges::all_of(lines, [depth](const Line<Move>& line) {
      return IsDecisive(line.score) && depth >= 2 * PliesToEnd(line.score);
    });
  }

  static Proof ProofOfEnd(const History<G>& history) {
    const bool by_rule = history.End() != Ending::kNoMoves;
    return ExactProof(by_rule ? kDraw : FinalScore<G>(history.position(), 0), Source::kSearch);
  }

  TranspositionTable& tt_;
  int threads_;
  CpuLevel cpu_;
  E evaluator_;
  std::shared_ptr<Shared> shared_;
};

}  // namespace crownhead
