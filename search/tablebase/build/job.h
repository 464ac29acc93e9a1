#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "search/tablebase/build/slice_work.h"
#include "search/tablebase/build/table_game.h"
#include "search/tablebase/material.h"
#include "search/tablebase/parts.h"

namespace crownhead::tablebase {

// Distances take twenty times the room of outcomes. With 6 pieces the longest still fits a Value.
inline constexpr int kUsualDistancePieces = 5;
inline constexpr int kMostDistancePieces = 6;

// What a job is expected to take.
struct Cost {
  uint64_t positions = 0;
  double core_seconds = 0;
  uint64_t memory_bytes = 0;
  uint64_t disk_bytes = 0;

  // That of doing one job after another.
  void Add(const Cost& more);
};

// The making of the tables of one slice, or of one part, in a store. It reads nothing but its
// inputs there, and its files depend on nothing else, so jobs can run anywhere and in any order
// that the inputs allow.
struct Job {
  const TableGame* game = nullptr;
  Material slice;
  Detail detail = Detail::kOutcome;  // With distances, it writes the outcomes too.
  Part part;
  uint64_t most_placements = kMostPlacements;  // By which slices are cut into parts.

  // In the order of their writing.
  std::vector<TableId> Outputs() const;
  std::vector<TableId> Inputs() const;
  SliceIndex index() const { return SliceIndex(slice, part); }
  Cost Estimate(int threads) const;

  // Whether its outputs are there and whole. Adds to `problems` those that are there but bad.
  bool IsDone(const TableStore& store, std::vector<std::string>& problems) const;
  bool HasOldFormat(const TableStore& store) const;
  absl::Status Run(const TableStore& store, const WorkOptions& options) const;
};

// A job for each slice or part, with distances for up to `distance_pieces`.
std::vector<Job> JobsFor(const TableGame& game, std::span<const Material> slices,
                         int distance_pieces, uint64_t most_placements = kMostPlacements);

// Enough cache for working through the tables of one slice.
size_t WorkingCacheMegabytes(Detail detail);

}  // namespace crownhead::tablebase
