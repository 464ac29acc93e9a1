#include "engine/super_checkers/turn.h"

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstdlib>
#include <deque>
#include <set>
#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/super_checkers/square_text.h"

namespace crownhead::super_checkers {
namespace {

bool IsStep(Square from, Square to) { return std::abs(FileOf(to) - FileOf(from)) == 1; }

Bitboard JumpedSquare(Square from, Square to) { return SquareBit((from + to) / 2); }

}  // namespace

Turn::Turn(const Layout& layout, bool partners, Square from)
    : layout_(&layout),
      opponents_(layout.occupied() ^ layout.mover() ^
                 (partners ? layout.pieces(Opposite(layout.ToMove())) : 0)),
      rank_(layout.RankOn(from)),
      route_{from},
      actions_left_(ActionsOf(rank_)) {
  for (Bitboard rest = layout.mover(); rest != 0 && !must_capture_; rest &= rest - 1) {
    must_capture_ =
        CanCapture(LowestSquare(rest), layout.RankOn(LowestSquare(rest)), layout.empty());
  }
}

Fault Turn::Check(Square to) const {
  const Square at = route_.back();
  if (IsCrowned()) return Fault::kAlreadyCrowned;
  const int files = FileOf(to) - FileOf(at);
  const int ranks = RankOf(to) - RankOf(at);
  if (files == 0 || std::abs(files) > 2 || std::abs(files) != std::abs(ranks))
    return Fault::kNotALeg;
  const Direction direction =
      files > 0 ? (ranks > 0 ? kNorthEast : kSouthEast) : (ranks > 0 ? kNorthWest : kSouthWest);
  if (!MayGo(layout_->ToMove(), rank_, direction)) return Fault::kBackward;
  if ((SquareBit(to) & Empty()) == 0) return Fault::kOccupied;

  const Bitboard over = IsStep(at, to) ? 0 : JumpedSquare(at, to);
  if ((over & Empty()) != 0 || (over & ~kBoard) != 0) return Fault::kNothingToJump;
  if ((over & layout_->mover()) != 0) return Fault::kOwnPiece;
  if ((over & hopped_) != 0) return Fault::kHoppedTwice;
  if (actions_left_ == 0 && (!in_run_ || over == 0)) return Fault::kNoActionLeft;
  return must_capture_ && (over & opponents_) == 0 ? Fault::kMustCapture : Fault::kNone;
}

Turn Turn::Then(Square to) const {
  assert(Check(to) == Fault::kNone);
  const Square at = route_.back();
  Turn next = *this;
  next.route_.push_back(to);
  next.in_run_ = !IsStep(at, to);
  if (!in_run_ || !next.in_run_) --next.actions_left_;
  if (next.in_run_) {
    const Bitboard over = JumpedSquare(at, to);
    ((over & opponents_) != 0 ? next.captured_ : next.hopped_) |= over;
  }
  const bool may_jump = !next.IsCrowned() && (next.in_run_ || next.actions_left_ > 0);
  next.must_capture_ = may_jump && next.CanCapture(to, rank_, next.Empty());
  return next;
}

std::vector<Square> Turn::Targets() const {
  std::vector<Square> targets;
  for (const int files : {-2, -1, 1, 2}) {
    for (const int ranks : {-std::abs(files), std::abs(files)}) {
      const int file = FileOf(route_.back()) + files;
      const int rank = RankOf(route_.back()) + ranks;
      if (IsOnBoard(file, rank) && Check(SquareAt(file, rank)) == Fault::kNone) {
        targets.push_back(SquareAt(file, rank));
      }
    }
  }
  return targets;
}

std::string Turn::Text() const {
  std::string text = NameOf(route_.front());
  for (size_t i = 1; i < route_.size(); ++i) {
    const Square from = route_[i - 1];
    const Square to = route_[i];
    const char* joint = IsStep(from, to)                          ? "-"
                        : (JumpedSquare(from, to) & hopped_) != 0 ? "^"
                                                                  : "x";
    absl::StrAppend(&text, joint, NameOf(to));
  }
  return text;
}

Bitboard Turn::Empty() const { return layout_->empty() | SquareBit(route_.front()) | captured_; }

bool Turn::CanCapture(Square at, Rank rank, Bitboard empty) const {
  return std::ranges::any_of(kDirections, [&](Direction direction) {
    return MayGo(layout_->ToMove(), rank, direction) &&
           (SquareBit(at) & JumpSquares(opponents_ ^ captured_, empty, direction)) != 0;
  });
}

bool Turn::IsCrowned() const { return RankAfter(layout_->ToMove(), rank_, route_.back()) != rank_; }

std::vector<Turn> FindTurns(const Layout& layout, bool partners, std::span<const Square> waypoints,
                            Bitboard victims) {
  struct Branch {
    Turn turn;
    size_t passed;
  };
  const size_t last = waypoints.size() - 1;
  std::deque<Branch> open = {{Turn(layout, partners, waypoints[0]), 1}};
  std::set<std::pair<Turn::State, size_t>> seen;
  std::vector<Turn> found;
  for (; !open.empty(); open.pop_front()) {
    const auto& [turn, passed] = open.front();
    for (const Square to : turn.Targets()) {
      Turn next = turn.Then(to);
      if ((next.move().captured() & ~victims) != 0) continue;
      if (passed == last && to == waypoints[last] && next.MayStop() &&
          std::ranges::find(found, next.move(), &Turn::move) == found.end()) {
        found.push_back(next);
      }
      const size_t now_passed = passed + (passed < last && to == waypoints[passed] ? 1 : 0);
      if (seen.emplace(next.state(), now_passed).second)
        open.push_back({std::move(next), now_passed});
    }
  }
  return found;
}

}  // namespace crownhead::super_checkers
