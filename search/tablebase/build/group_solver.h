#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <utility>
#include <vector>

#include "engine/base/cpu.h"
#include "engine/checkers/game.h"
#include "search/tablebase/prober.h"
#include "search/tablebase/slice_index.h"
#include "search/tablebase/value.h"

namespace crownhead::tablebase {

// One thread's backward analysis of groups. Only a king's move stays in a group. Every other move
// leaves it for good, for a position whose value is known, so a group is solved in a space small
// enough to stay in the processor's cache.
template <class Rules>
class GroupSolver {
 public:
  // `values` has room for the slice with either side to move.
  GroupSolver(const SliceIndex& index, Detail detail, const Prober<Rules>& inputs,
              std::span<Value> values, std::function<bool()> may_go_on = nullptr)
      : index_(index),
        detail_(detail),
        inputs_(inputs),
        values_(values),
        may_go_on_(std::move(may_go_on)) {}

  // The groups that a man's step leads to must be solved. False if an input is missing, or if it
  // was stopped, and it is then of no more use.
  CROWNHEAD_INLINE bool Solve(uint64_t group) {
    cells_.resize(size_t{2} * index_.group_size());
    const SliceIndex::Cursor start(index_, index_.FirstEntryOf(checkers::kBlack, group));
    men_ = start.men();
    free_ = checkers::kBoard ^ men_.both();
    for (const Player side : {checkers::kBlack, checkers::kWhite}) {
      if (!Start(side, start)) return false;
    }
    if (!WorkBackward()) return false;
    for (const Player side : {checkers::kBlack, checkers::kWhite}) {
      Value* value = &values_[index_.FirstEntryOf(side, group)];
      for (const Cell cell : std::span(CellsOf(side), index_.group_size())) {
        *value++ = IsLoss(cell.value) && cell.open_moves > 0 ? kDrawn : cell.value;
      }
    }
    return true;
  }

 private:
  using G = checkers::Checkers<Rules>;

  struct Cell {
    Value value;  // The best that has been found.
    // The kings' moves not yet known to lose. At 0 the value is final.
    uint8_t open_moves;
  };

  // More moves than kings can have: the position has a way out, and is never lost.
  static constexpr uint8_t kNeverLost = 255;
  static constexpr uint32_t kPlacesBetweenChecks = 1 << 12;

  struct Step {
    Bitboard ends;
    const Value* next_group;  // Null if the man is crowned, or steps into another part.
  };

  // A position whose predecessors have yet to hear of its value, in one word.
  class Waiting {
   public:
    explicit Waiting(Squares kings) : bits_(Squeezed(kings.black) | Squeezed(kings.white) << 32) {}
    Squares kings() const { return {Spread(bits_), Spread(bits_ >> 32)}; }

   private:
    static uint64_t Squeezed(Bitboard set) {
      return (set & 0xff) | (set >> 1 & 0xff00) | (set >> 2 & 0xff0000) | (set >> 3 & 0xff000000);
    }
    static Bitboard Spread(uint64_t bits) {
      return (bits & 0xff) | (bits & 0xff00) << 1 | (bits & 0xff0000) << 2 |
             (bits & 0xff000000) << 3;
    }

    uint64_t bits_;
  };

  // Finds the cells of the positions from which kMover has come to one with these kings.
  template <Player kMover>
  struct Earlier {
    // White's moves leave the first part of the place as it is.
    CROWNHEAD_INLINE Earlier(GroupSolver& solver, Squares now)
        : index(solver.index_),
          kings(now),
          free(solver.free_),
          cells(solver.CellsOf(kMover) +
                (kMover == checkers::kWhite ? index.FirstPlaceOf(kings.black, free) : 0)) {}

    CROWNHEAD_INLINE Cell& CellBefore(Bitboard ends) const {
      return cells[kMover == checkers::kWhite ? Rank(kings.white ^ ends, free ^ kings.black)
                                              : index.PlaceOf(kings.Moved(kMover, ends), free)];
    }

    const SliceIndex& index;
    Squares kings;
    Bitboard free;
    Cell* cells;
  };

  // Gives each position the value of its best move out of the group.
  CROWNHEAD_INLINE bool Start(Player side, SliceIndex::Cursor cursor) {
    ListSteps(side);
    Cell* const cells = CellsOf(side);
    for (uint32_t place = 0; place < index_.group_size(); ++place) {
      if (place > 0) cursor.Advance();
      if (place % kPlacesBetweenChecks == 0 && IsStopped()) return false;
      const Squares kings = cursor.kings();
      const checkers::Position position = PositionOf(side, men_, kings);
      const bool captures = G::MustCapture(position);
      const Value best = captures ? Input(position) : BestStep(position, kings);
      if (best == kLeftOut) return false;

      const int open_moves = captures ? 0 : IsLoss(best) ? CountKingMoves(position) : kNeverLost;
      cells[place] = {best, static_cast<uint8_t>(open_moves)};
      if (IsWin(best) || (IsLoss(best) && open_moves == 0)) Announce(side, kings, best);
    }
    return true;
  }

  CROWNHEAD_INLINE void ListSteps(Player side) {
    steps_.clear();
    for (const checkers::Direction direction : checkers::Forward(side)) {
      for (Bitboard rest = Shift(men_.of(side), direction) & free_; rest != 0; rest &= rest - 1) {
        const Bitboard to = checkers::Lowest(rest);
        Step& step = steps_.emplace_back(Step{to | Shift(to, Reverse(direction)), nullptr});
        const Squares men = men_.Moved(side, step.ends);
        if ((to & checkers::kCrowningRows[side]) != 0 || !index_.Holds(men)) continue;
        step.next_group = &values_[index_.FirstEntryOf(Opponent(side), index_.GroupOf(men))];
      }
    }
    // A crowning costs a probe, which a win found first may spare.
    std::ranges::partition(steps_, [](const Step& step) { return step.next_group != nullptr; });
  }

  // Both give kLeftOut if a table is missing.
  CROWNHEAD_INLINE Value Input(const checkers::Position& position) {
    return inputs_.Probe(position, detail_).value_or(kLeftOut);
  }

  CROWNHEAD_INLINE Value BestStep(const checkers::Position& position, Squares kings) {
    Value best = kLost;
    for (const Step& step : steps_) {
      if ((step.ends & kings.both()) != 0) continue;
      const Value value = step.next_group != nullptr
                              ? step.next_group[index_.PlaceOf(kings, free_ ^ step.ends)]
                              : Input(position.After({step.ends}));
      if (value == kLeftOut) return value;
      best = Better(best, Before(value, detail_));
      if (best == kWon) break;
    }
    return best;
  }

  // Where the kings can go one way, or have come from.
  CROWNHEAD_INLINE static Bitboard Reach(Bitboard kings, checkers::Direction direction,
                                         Bitboard empty) {
    const Bitboard next = Shift(kings, direction) & empty;
    return Rules::kFlyingKings ? Slide(next, direction, empty) : next;
  }

  CROWNHEAD_INLINE static int CountKingMoves(const checkers::Position& position) {
    int count = 0;
    for (const checkers::Direction direction : checkers::kDirections) {
      count +=
          checkers::Count(Reach(position.mover() & position.kings(), direction, position.empty()));
    }
    return count;
  }

  CROWNHEAD_INLINE void Announce(Player side, Squares kings, Value value) {
    if (kings.of(Opponent(side)) == 0) return;
    queues_[value][side].emplace_back(kings);
    ++waiting_;
  }

  // Values are passed back in order of distance, so the first win that a position hears of is its
  // fastest, and the last loss its slowest.
  CROWNHEAD_INLINE bool WorkBackward() {
    for (Value value = kLost; waiting_ > 0; value = Before(value, detail_)) {
      for (const Player side : {checkers::kBlack, checkers::kWhite}) {
        std::vector<Waiting>& queue = queues_[value][side];
        if (queue.size() >= kPlacesBetweenChecks && IsStopped()) return false;
        for (const Waiting waiting : queue) {
          side == checkers::kBlack ? PassBack<checkers::kWhite>(waiting.kings(), value)
                                   : PassBack<checkers::kBlack>(waiting.kings(), value);
        }
        waiting_ -= queue.size();
        queue.clear();
      }
    }
    return true;
  }

  bool IsStopped() const { return may_go_on_ && !may_go_on_(); }

  // To the positions from which kMover has come.
  template <Player kMover>
  CROWNHEAD_INLINE void PassBack(Squares kings, Value value) {
    const Bitboard free = free_;
    // A win by leaving the group may have been overtaken by a faster one within it.
    if (detail_ == Detail::kDistance &&
        CellsOf(Opponent(kMover))[index_.PlaceOf(kings, free)].value != value)
      return;
    const Value worth = Before(value, detail_);
    const Earlier<kMover> earlier(*this, kings);
    for (Bitboard rest = kings.of(kMover); rest != 0; rest &= rest - 1) {
      const Bitboard to = checkers::Lowest(rest);
      if (!Rules::kFlyingKings && IsLoss(worth)) {
        CloseShortMoves(earlier, to, worth);
        continue;
      }
      Bitboard origins = 0;
      for (const checkers::Direction direction : checkers::kDirections)
        origins |= Reach(to, direction, free ^ kings.both());
      for (; origins != 0; origins &= origins - 1) {
        const Bitboard ends = to | checkers::Lowest(origins);
        Cell& cell = earlier.CellBefore(ends);
        if (cell.open_moves == 0) continue;
        if (IsLoss(worth) ? --cell.open_moves > 0 : Better(cell.value, worth) == cell.value)
          continue;
        cell = {Better(cell.value, worth), 0};
        Announce(kMover, kings.Moved(kMover, ends), cell.value);
      }
    }
  }

  // The commonest case. Visiting a cell in vain for a blocked direction costs less than guessing
  // wrong at a branch.
  template <Player kMover>
  CROWNHEAD_INLINE void CloseShortMoves(const Earlier<kMover>& earlier, Bitboard to, Value loss) {
#pragma GCC unroll 4
    for (const checkers::Direction direction : checkers::kDirections) {
      const Bitboard from = Reach(to, direction, earlier.free ^ earlier.kings.both());
      const Bitboard ends = from == 0 ? 0 : to | from;
      Cell& cell = earlier.CellBefore(ends);
      const int open_moves = from == 0 ? 0 : cell.open_moves;
      cell.open_moves -= open_moves == 0 ? 0 : 1;
      if (open_moves != 1) continue;
      cell.value = Better(cell.value, loss);
      Announce(kMover, earlier.kings.Moved(kMover, ends), cell.value);
    }
  }

  CROWNHEAD_INLINE Cell* CellsOf(Player side) {
    return &cells_[static_cast<size_t>(side) * index_.group_size()];
  }

  const SliceIndex index_;
  const Detail detail_;
  Prober<Rules> inputs_;
  const std::span<Value> values_;
  const std::function<bool()> may_go_on_;

  Squares men_;
  Bitboard free_ = 0;
  std::vector<Cell> cells_;
  std::vector<Step> steps_;
  // By value, and side to move.
  std::array<std::array<std::vector<Waiting>, 2>, kLeftOut + 1> queues_;
  size_t waiting_ = 0;
};

}  // namespace crownhead::tablebase
