// A level that follows the player's results: one up after a win, and one down after a loss. So in
// the long run they win as often as they lose.

#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "api/play/game_in_progress.h"
#include "api/variant.h"

namespace crownhead {

// Where the level stands in each game.
class AutoLevels {
 public:
  static constexpr int kFirstLevel = 3;

  // {"version": 1, "levels": {"checkers": 5}}
  static absl::StatusOr<AutoLevels> Parse(std::string_view text);
  std::string Text() const;

  int Of(const VariantInfo& info) const;
  // Goes no further than the weakest and the strongest level.
  void Move(const VariantInfo& info, int steps);

 private:
  std::map<std::string, int, std::less<>> levels_;
};

// 1 if the people have beaten the computer, -1 if they have lost or their sides are out, and
// otherwise 0.
int StepAfter(const GameInProgress& game);

}  // namespace crownhead
