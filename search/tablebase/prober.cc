#include "search/tablebase/prober.h"

#include <cassert>
#include <optional>

#include "engine/checkers/game.h"
#include "engine/cpu.h"
#include "search/tablebase/left_out.h"

namespace crownhead::tablebase {

template <class Rules>
template <class Cpu>
CROWNHEAD_INLINE std::optional<Value> Prober<Rules>::ProbeAt(const checkers::Position* position,
                                                             Detail detail, int ply) {
  if (position->mover() == 0) return kLost;
  MoveList<checkers::Move>& moves = lists_[ply];
  if (position->other() != 0 && !IsLeftOut<Rules>(*position, moves))
    return library_->Stored(*position, detail);

  checkers::Checkers<Rules>::GenerateMoves(*position, moves);
  Value best = kLost;
  for (const checkers::Move move : moves) {
    const checkers::Position next = position->After(move);
    const std::optional<Value> value =
        Cpu::template Run<&Prober::ProbeAt<Cpu>>(this, &next, detail, ply + 1);
    if (!value.has_value()) return std::nullopt;
    best = Better(best, Before(*value, detail));
    if (best == kWon) break;
  }
  return best;
}

template <class Rules>
std::optional<Value> Prober<Rules>::Probe(const checkers::Position& position, Detail detail) {
  assert(checkers::Count(position.mover() | position.other()) <= kMostPieces);
  return WithCpu(cpu_, [&]<class Cpu>(Cpu) {
    return Cpu::template Run<&Prober::ProbeAt<Cpu>>(this, &position, detail, 0);
  });
}

template <class Rules>
std::optional<Score> Prober<Rules>::ScoreOf(const checkers::Position& position, Detail wanted) {
  // Outcomes pack tighter and so are likelier to be in the cache, and a draw has no distance.
  const std::optional<Value> outcome = Probe(position, Detail::kOutcome);
  if (!outcome.has_value()) return std::nullopt;
  if (wanted == Detail::kDistance && outcome != kDrawn) {
    if (const auto value = Probe(position, Detail::kDistance))
      return tablebase::ScoreOf(*value, Detail::kDistance);
  }
  return tablebase::ScoreOf(*outcome, Detail::kOutcome);
}

template class Prober<checkers::EnglishRules>;
template class Prober<checkers::FlyingRules>;

}  // namespace crownhead::tablebase
