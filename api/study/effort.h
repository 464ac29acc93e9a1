#pragma once

#include <chrono>
#include <cstdint>

#include "absl/status/statusor.h"
#include "api/analyst.h"
#include "engine/game_state.h"
#include "search/proof/goal.h"
#include "search/request.h"

namespace crownhead::study {

// Shares one request's nodes and time among many searches, each of which names its part of the
// whole. Once they are spent or the request is stopped, a search still gives a move.
class Effort {
 public:
  // With no limit of nodes or time, `usual_nodes` is the limit.
  Effort(Analyst& analyst, SearchRequest request, uint64_t usual_nodes);

  bool has_prover() const { return analyst_.has_prover(); }

  // Its lines have the tables' proofs. Where there is no prover they have the search's too.
  absl::StatusOr<Analysis> Search(const GameState& game, double part, int lines = 1);
  // The game may be over.
  proof::Attempt<MoveView> Prove(const GameState& game, proof::Goal goal, double part);

  // The part of the whole that is used, from 0 to 1.
  double spent() const;
  uint64_t nodes() const { return nodes_; }
  std::chrono::duration<double> time() const { return time_; }
  bool ran_out_of_memory() const { return ran_out_of_memory_; }

 private:
  SearchRequest RequestFor(double part) const;

  Analyst& analyst_;
  SearchRequest whole_;
  uint64_t nodes_ = 0;
  std::chrono::duration<double> time_{};
  bool ran_out_of_memory_ = false;
};

}  // namespace crownhead::study
