#include "search/tablebase/build/ending_solver.h"

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"

namespace crownhead::tablebase {
namespace {

// Each takes a byte.
constexpr uint64_t kMostPositions = 40'000'000;

// The groups that an ending can reach.
class Plan {
 public:
  struct Part {
    SliceIndex index;
    std::vector<bool> groups;
  };

  explicit Plan(const checkers::Position& start) {
    for (const Material slice : SlicesUpTo(SolvedEnding::kPieces)) {
      if (slice.pieces() == SolvedEnding::kPieces) parts_.push_back({SliceIndex(slice)});
    }
    const checkers::Position stored = MaterialOf(start).is_slice() ? start : Turned(start);
    Reach(MaterialOf(stored), {stored.pieces(checkers::kBlack) & ~stored.kings(),
                               stored.pieces(checkers::kWhite) & ~stored.kings()});
    std::erase_if(parts_, [](const Part& part) { return part.groups.empty(); });
  }

  // Each comes after its inputs.
  const std::vector<Part>& parts() const { return parts_; }
  uint64_t positions() const { return positions_; }

 private:
  void Reach(Material slice, Squares men) {
    Part& part =
        *std::ranges::find(parts_, slice, [](const Part& each) { return each.index.material(); });
    part.groups.resize(part.index.groups());
    if (part.groups[part.index.GroupOf(men)] || positions_ > kMostPositions) return;
    part.groups[part.index.GroupOf(men)] = true;
    positions_ += uint64_t{2} * part.index.group_size();

    for (const Player side : {checkers::kBlack, checkers::kWhite}) {
      Material crowned = slice;
      Force& force = side == checkers::kBlack ? crowned.black : crowned.white;
      force = {force.men - 1, force.kings + 1};
      for (const checkers::Direction direction : checkers::Forward(side)) {
        const Bitboard steps = Shift(men.of(side), direction) & checkers::kBoard & ~men.both();
        for (Bitboard rest = steps; rest != 0; rest &= rest - 1) {
          const Bitboard to = checkers::Lowest(rest);
          const Bitboard from = Shift(to, Reverse(direction));
          (to & checkers::kCrowningRows[side]) != 0 ? Reach(crowned, men.Moved(side, from))
                                                    : Reach(slice, men.Moved(side, from | to));
        }
      }
    }
  }

  std::vector<Part> parts_;
  uint64_t positions_ = 0;
};

}  // namespace

bool EndingSolver::Solve(const TableGame& game, const checkers::Position& position, Seconds allowed,
                         WorkOptions options, Library& library) {
  const std::unique_lock lock(mutex_, std::try_to_lock);
  if (!lock.owns_lock() || MaterialOf(position).pieces() != SolvedEnding::kPieces ||
      library.most_pieces() < SolvedEnding::kPieces - 1)
    return false;
  if (game_ == game.name && last_ != nullptr && last_->Find(position).has_value()) {
    library.Use(last_);
    return true;
  }

  const Plan plan(position);
  if (plan.positions() > kMostPositions ||
      Seconds(static_cast<double>(plan.positions()) / game.positions_per_second) > allowed)
    return false;
  const auto ending = std::make_shared<SolvedEnding>();
  last_.reset();
  library.Use(ending);
  for (const auto& [index, groups] : plan.parts()) {
    options.groups = &groups;
    const absl::StatusOr<SolvedSlice> solved =
        game.solve(index.material(), Detail::kDistance, library, options);
    if (!solved.ok()) {
      library.Use(nullptr);
      return false;
    }
    ending->Add(index.material(), groups, solved->values);
  }
  game_ = game.name;
  last_ = ending;
  return true;
}

}  // namespace crownhead::tablebase
