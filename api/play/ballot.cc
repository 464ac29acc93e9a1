#include "api/play/ballot.h"

#include <span>

#include "absl/random/distributions.h"
#include "absl/strings/str_cat.h"
#include "api/review/opening.h"
#include "engine/base/errors.h"
#include "nlohmann/json.hpp"

namespace crownhead {

std::string Ballot::Text() const {
  return absl::StrCat("Ballot ", number, ": ", moves, name.empty() ? "" : ", ", name,
                      is_barred ? " (barred, as it is known to lose)" : "");
}

Json BallotJson(const Ballot& ballot) {
  return {{"ballot", ballot.number},
          {"moves", ballot.moves},
          {"name", ballot.name.empty() ? Json() : Json(ballot.name)},
          {"barred", ballot.is_barred}};
}

absl::StatusOr<Ballot> FindBallot(const Variant& variant, int number) {
  const std::span<const checkers::BallotOpening> all = variant.info().openings.ballot;
  if (all.empty()) return BadInput(variant.info().name, " has no ballot");
  if (number < 1 || number > std::ssize(all))
    return BadInput("the ballot's openings are numbered from 1 to ", all.size());
  const auto& [moves, barred] = all[number - 1];
  const std::shared_ptr<GameState> start = variant.NewGame();
  RETURN_IF_ERROR(start->PlayAll(moves));
  return Ballot{number, moves, review::NameOfOpening(variant, *start),
                barred && variant.info().openings.bars_apply, start};
}

absl::StatusOr<Ballot> DrawBallot(const Variant& variant, std::mt19937_64& random) {
  const int count = static_cast<int>(variant.info().openings.ballot.size());
  for (;;) {
    absl::StatusOr<Ballot> ballot =
        FindBallot(variant, absl::Uniform(absl::IntervalOpenClosed, random, 0, count));
    if (!ballot.ok() || !ballot->is_barred) return ballot;
  }
}

}  // namespace crownhead
