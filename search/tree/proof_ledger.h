#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "engine/game.h"
#include "engine/history.h"
#include "search/budget.h"
#include "search/report.h"
#include "search/score.h"
#include "search/shares.h"
#include "search/transposition_table.h"
#include "search/tree/prover.h"
#include "search/tree/tuning.h"

namespace crownhead::tree {

// Decides which of the search's claims to send to the Prover, and keeps the proofs from one
// iteration to the next.
template <SearchableGame G, class E>
class ProofLedger {
 public:
  using Move = G::Move;

  ProofLedger(const History<G>& history, TablebaseProbe<G, E> tablebase, TranspositionTable& tt,
              NodeMeter& meter)
      : history_(history), prover_(history, std::move(tablebase), tt, meter), meter_(meter) {}

  // Tries to prove what `claims`, the lines of the iteration at `depth`, say.
  void Examine(std::span<const Line<Move>> claims, Depth depth) {
    const int horizon = std::min(kDrawProofDepthFactor * depth, kMaxPly);
    const uint64_t nodes = std::max(meter_.visited(), kMinProofNodes);
    const auto allow = [&](Score claim, uint64_t share) {
      prover_.Allow((claim == kDraw ? nodes / kDrawProofDivisor : nodes * kWinProofFactor) / share);
    };
    if (IsOpen(claims[0].score, position_proof_)) {
      allow(claims[0].score, 1);
      if (std::optional<Line<Move>> line = prover_.ProvePosition(claims[0].score, horizon)) {
        position_proof_ = line->proof;
        best_ = line->moves[0];
        Record(*std::move(line));
      }
    }
    for (const Line<Move>& claim : claims) {
      if (claims.size() == 1 && position_proof_.has_value()) break;
      const Line<Move>* known = Find(claim.moves[0]);
      if (!IsOpen(claim.score, known == nullptr ? std::nullopt : known->proof)) continue;
      allow(claim.score, claims.size());
      if (auto line = prover_.ProveMove(claim.moves[0], claim.score, horizon))
        Record(*std::move(line));
    }
  }

  // Fills in a report's lines and proof: `claims`, corrected by all that has been proved.
  void Apply(std::span<const Line<Move>> claims, Report<Move>& report) const {
    std::vector<Line<Move>>& lines = report.lines;
    lines.clear();
    if (best_.has_value()) lines.push_back(*Find(*best_));
    for (const Line<Move>& claim : claims) {
      if (claim.moves[0] == best_ || lines.size() == claims.size()) continue;
      const Line<Move>* proved = Find(claim.moves[0]);
      lines.push_back(proved != nullptr
                          ? *proved
                          : Line<Move>{claim.moves, AsUnproved(claim.score), {}, claim.shares});
      if (position_proof_.has_value()) Cap(*position_proof_, lines.back());
    }
    std::ranges::stable_sort(lines, std::greater(), &Line<Move>::score);

    report.proof = position_proof_;
    // One winning move is enough, though another may be faster.
    const std::optional<Proof>& first = lines[0].proof;
    if (first && first->outcome == Outcome::kWin &&
        (!report.proof || first->plies < report.proof->plies)) {
      report.proof = Proof{Outcome::kWin, first->plies, /*exact=*/false};
    }
  }

 private:
  // No move is better than the position, whatever the search thinks. If that is lost, so are all.
  void Cap(const Proof& position, Line<Move>& line) const {
    if (position.outcome != Outcome::kLoss) {
      if (!line.proof.has_value()) line.score = std::min(line.score, AsUnproved(position.score()));
    } else if (line.score > position.score()) {
      line.proof = Proof{Outcome::kLoss, position.plies, /*exact=*/false};
      line.score = position.score();
      if constexpr (MultiPlayerGame<G>)
        line.shares = SharesByPlayer<G>(SharesOf<G>(history_.position(), Outcome::kLoss));
    }
  }

  // Whether the claim is a forced result that could add to what is `known`.
  bool IsOpen(Score claim, const std::optional<Proof>& known) const {
    // Among three sides, only a win against all the others together is forced.
    if (claim <= kDraw && SidesIn<G>(history_.position()) > 2) return false;
    if (!known.has_value()) return claim == kDraw || IsDecisive(claim);
    return !known->exact && IsDecisive(claim);
  }

  const Line<Move>* Find(Move move) const {
    const auto found =
        std::ranges::find(proved_, move, [](const auto& line) { return line.moves[0]; });
    return found == proved_.end() ? nullptr : &*found;
  }

  void Record(Line<Move> line) {
    // A drawn line may repeat itself, which ends the game sooner than the prover counted on.
    History<G> game = history_;
    size_t length = 0;
    while (length < line.moves.size() && !game.End().has_value()) game.Play(line.moves[length++]);
    line.moves.resize(length);
    if constexpr (MultiPlayerGame<G>)
      line.shares = SharesByPlayer<G>(SharesOf<G>(history_.position(), line.proof->outcome));

    std::erase_if(proved_, [&](const Line<Move>& old) { return old.moves[0] == line.moves[0]; });
    proved_.push_back(std::move(line));
  }

  const History<G>& history_;
  Prover<G, E> prover_;
  NodeMeter& meter_;
  std::vector<Line<Move>> proved_;
  std::optional<Proof> position_proof_;
  std::optional<Move> best_;  // The move that makes good the position's proof.
};

}  // namespace crownhead::tree
