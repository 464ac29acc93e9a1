#pragma once

#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <random>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "engine/base/text.h"
#include "engine/history.h"
#include "engine/notation.h"
#include "engine/record/pdn_lexer.h"

namespace crownhead {

// For set-up that must work for the test to mean anything.
inline void Must(const absl::Status& status) {
  if (status.ok()) return;
  std::cerr << "Test set-up failed: " << status.message() << '\n';
  std::abort();
}

template <class T>
T Must(absl::StatusOr<T> result) {
  Must(result.status());
  return *std::move(result);
}

inline std::string ErrorOf(const absl::Status& status) {
  return status.ok() ? "no error" : std::string(status.message());
}

template <class T>
std::string ErrorOf(const absl::StatusOr<T>& result) {
  return ErrorOf(result.status());
}

inline std::mt19937_64 SeededRandom(uint64_t seed) { return std::mt19937_64(seed); }

template <NotatedGame G>
PositionOf<G> PositionFrom(std::string_view text) {
  std::vector<std::string> warnings;
  return Must(Notation<G>::ParsePosition(text, warnings));
}

template <NotatedGame G>
History<G> HistoryFrom(std::string_view position, std::string_view moves = "") {
  History<G> history(PositionFrom<G>(position));
  for (const std::string& move : record::ListedMoves(moves)) {
    history.Play(Must(Notation<G>::ParseMove(history.position(), move)));
  }
  return history;
}

template <Game G>
MoveList<MoveOf<G>> MovesIn(const PositionOf<G>& position) {
  MoveList<MoveOf<G>> moves;
  G::GenerateMoves(position, moves);
  return moves;
}

// A game of up to `plies` random moves.
template <Game G>
History<G> RandomGame(std::mt19937_64& random, int plies) {
  History<G> history;
  for (; plies > 0 && !history.End().has_value(); --plies) {
    const MoveList<MoveOf<G>> moves = MovesIn<G>(history.position());
    history.Play(moves[random() % moves.size()]);
  }
  return history;
}

}  // namespace crownhead
