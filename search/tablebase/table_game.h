#ifndef SEARCH_TABLEBASE_TABLE_GAME_H_
#define SEARCH_TABLEBASE_TABLE_GAME_H_

#include <array>
#include <string_view>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "search/tablebase/library.h"
#include "search/tablebase/slice_work.h"

namespace crownhead::tablebase {

// A game that has endgame tables, for code that is no template.
struct TableGame {
  std::string_view name;
  absl::StatusOr<SolvedSlice> (*solve)(Material, Detail, Library&, const WorkOptions&);
  absl::Status (*verify)(const TableFile&, Library&, const WorkOptions&);

  // For estimates, as measured on 6 pieces: what one core solves in a second, and the bits that a
  // position takes on disk, by Detail.
  double positions_per_second;
  std::array<double, 2> bits_per_position;
};

template <class Rules>
inline constexpr TableGame kTableGame = {
    .name = Rules::kFlyingKings ? "flying" : "checkers",
    .solve = SolveSlice<Rules>,
    .verify = VerifySlice<Rules>,
    .positions_per_second = Rules::kFlyingKings ? 1.8e6 : 5.5e6,
    .bits_per_position = Rules::kFlyingKings ? std::array{0.2, 1.3} : std::array{0.13, 2.2},
};

}  // namespace crownhead::tablebase

#endif  // SEARCH_TABLEBASE_TABLE_GAME_H_
