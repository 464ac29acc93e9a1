#include "search/super_tables/solver.h"

#include <algorithm>
#include <cstdint>
#include <mutex>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "engine/base/errors.h"
#include "engine/base/parallel.h"
#include "engine/super_checkers/game.h"
#include "engine/super_checkers/position_text.h"
#include "search/super_tables/value.h"
#include "search/tablebase/value.h"

namespace crownhead::super_tables {
namespace {

using super_checkers::Bitboard;
using super_checkers::kRankCount;
using super_checkers::Move;
using super_checkers::Rank;

// A side can win without a move: its player is stuck and goes out, and then so does the last
// opponent. No probe asks about such a position, and a win in no plies would be stored as a draw.
constexpr Value kAlreadyWon = tablebase::kLeftOut;

absl::Status MissingInput(Library& library, Slice slice) {
  return tablebase::MissingInput(Name(slice), library.TakeProblems());
}

// What the tables make of `position`, for the side of `player`.
template <class Rules>
std::optional<Score> LookUp(const super_checkers::Position<Rules>& position, Player player,
                            Library& library) {
  using G = super_checkers::SuperCheckers<Rules>;
  const std::optional<Score> score = position.IsOver() ? WinIn(0) : library.Find(position);
  return score && SideOf<G>(position.ToMove()) != SideOf<G>(player) ? -*score : score;
}

// A turn is not simply undone here, since a piece must capture along its way. So values are always
// worked out forward, from the generator's moves, and again whenever a successor may have changed.
// A win can only get nearer, so that comes to an end, at the true distances.
template <class Rules>
class Solver {
 public:
  Solver(Slice slice, Library& inputs)
      : slice_(slice),
        index_(slice),
        inputs_(inputs),
        values_(index_.entries()),
        is_stale_(index_.entries(), 1) {}

  // False if an input is missing.
  CROWNHEAD_INLINE bool Run() {
    for (bool changes = true; std::exchange(changes, false);) {
      for (auto stale = is_stale_.begin();
           (stale = std::find(stale, is_stale_.end(), 1)) != is_stale_.end(); ++stale) {
        *stale = 0;
        Value& value = values_[stale - is_stale_.begin()];
        if (value == ValueOf(WinIn(1)) || value == tablebase::kLeftOut) continue;
        const Placement placement = index_.At(stale - is_stale_.begin());
        const std::optional<Layout> layout = index_.LayoutOf(placement);
        if (!layout.has_value()) {
          value = tablebase::kLeftOut;
          continue;
        }
        const std::optional<Score> score = Work(placement, *layout);
        if (!score.has_value()) return false;
        const Value worked = *score == WinIn(0) ? kAlreadyWon : ValueOf(*score);
        if (std::exchange(value, worked) == worked) continue;
        changes = true;
        MarkEarlier(placement);
      }
    }
    return true;
  }

  std::string Format(TableGame game) const {
    tablebase::SideTallies tallies;
    const uint64_t placements = values_.size() / index_.players().size();
    for (uint64_t entry = 0; entry < values_.size(); ++entry) {
      if (values_[entry] == tablebase::kLeftOut) continue;
      const Score score = ScoreOf(values_[entry]);
      const bool is_first = IsAlly(index_.players()[entry / placements], index_.players()[0]);
      tablebase::Tally& tally = tallies[is_first ? 0 : 1];
      ++(score > 0 ? tally.wins : score < 0 ? tally.losses : tally.draws);
      if (score > 0) tally.longest_win = std::max<uint64_t>(tally.longest_win, values_[entry]);
    }
    return FormatBlocks(game.LabelOf(slice_), values_, tallies, /*threads=*/1);
  }

 private:
  using G = super_checkers::SuperCheckers<Rules>;

  static bool IsAlly(Player one, Player other) { return SideOf<G>(one) == SideOf<G>(other); }

  CROWNHEAD_INLINE Player PlayerAfter(Player player, size_t turns) const {
    const std::vector<Player>& players = index_.players();
    return players[(std::ranges::find(players, player) - players.begin() + turns) % players.size()];
  }

  CROWNHEAD_INLINE std::optional<Score> Work(const Placement& placement, const Layout& layout) {
    const Player mover = placement.to_move;
    const super_checkers::Position<Rules> position(layout);
    // A player who cannot move is out at once.
    if (position.occupied() != layout.occupied()) return LookUp(position, mover, inputs_);

    const Player next = PlayerAfter(mover, 1);
    const int sign = IsAlly(next, mover) ? 1 : -1;
    G::GenerateMoves(position, moves_);
    Score best = -kInfinity;
    for (const Move move : moves_) {
      Placement after = {placement.squares, next};
      const auto piece = std::ranges::find(after.squares, NumberOf(move.from()));
      std::optional<Score> score;
      if (move.captured() == 0 && !IsCrowned(piece - after.squares.begin(), move.to())) {
        *piece = NumberOf(move.to());
        const Value value = values_[index_.EntryOf(after)];
        score = sign * (value == kAlreadyWon ? WinIn(0) : ScoreOf(value));
      } else if (score = LookUp(position.After(move), mover, inputs_); !score.has_value()) {
        return std::nullopt;
      }
      best = std::max(best, *score);
      if (best == WinIn(0)) break;
    }
    return Delayed(best, 1);
  }

  CROWNHEAD_INLINE bool IsCrowned(size_t piece, Square to) const {
    const auto rank = static_cast<Rank>(slice_.pieces[piece] % kRankCount);
    return RankAfter(slice_.pieces[piece] / kRankCount, rank, to) != rank;
  }

  // Marks every position from which a quiet move could lead here, and some more.
  CROWNHEAD_INLINE void MarkEarlier(const Placement& placement) {
    const Player mover = PlayerAfter(placement.to_move, index_.players().size() - 1);
    Bitboard occupied = 0;
    Bitboard partner = 0;
    for (int i = 0; i < size_; ++i) {
      const Bitboard square = super_checkers::SquareBit(kNumberedSquares[placement.squares[i]]);
      const Player owner = slice_.pieces[i] / kRankCount;
      occupied |= square;
      partner |= owner != mover && IsAlly(owner, mover) ? square : 0;
    }
    for (int i = 0; i < size_; ++i) {
      if (slice_.pieces[i] / kRankCount != mover) continue;
      Bitboard reach = super_checkers::SquareBit(kNumberedSquares[placement.squares[i]]);
      const Bitboard open = (super_checkers::kBoard ^ occupied) | reach;
      for (int left = ActionsOf(static_cast<Rank>(slice_.pieces[i] % kRankCount)); left-- > 0;) {
        const Bitboard steps = super_checkers::Around(reach) & open;
        for (int hops = super_checkers::Count(partner); hops-- > 0;)
          reach |= super_checkers::JumpSquares(partner, reach) & open;
        reach |= steps;
      }
      super_checkers::ForEachBit(reach & ~occupied, [&](Square from) {
        Placement before = {placement.squares, mover};
        before.squares[i] = NumberOf(from);
        is_stale_[index_.EntryOf(before)] = 1;
      });
    }
  }

  const Slice slice_;
  const int size_ = slice_.size();
  const SliceIndex index_;
  Library& inputs_;
  std::vector<Value> values_;
  std::vector<uint8_t> is_stale_;
  MoveList<Move> moves_;
};

template <class Rules>
absl::StatusOr<std::string> Solve(TableGame game, Slice slice, Library& inputs, CpuLevel cpu) {
  Solver<Rules> solver(slice, inputs);
  const bool is_solved = WithCpuFor<super_checkers::SuperCheckers<Rules>>(
      cpu, [&solver]<class Cpu>(Cpu) { return Cpu::template Run<&Solver<Rules>::Run>(&solver); });
  if (!is_solved) return MissingInput(inputs, slice);
  return solver.Format(game);
}

// Every value comes from a probe, as a search would get it.
template <class Rules>
absl::Status Verify(TableGame game, Slice slice, Library& library) {
  const SliceIndex index(slice);
  MoveList<Move> moves;
  for (uint64_t entry = 0; entry < index.entries(); ++entry) {
    const std::optional<Layout> layout = index.LayoutOf(index.At(entry));
    if (!layout.has_value()) continue;
    const super_checkers::Position<Rules> position(*layout);
    if (position.occupied() != layout->occupied()) continue;
    ListMoves<super_checkers::SuperCheckers<Rules>>(position, moves);
    const std::optional<Score> stored = library.Find(position);
    Score best = -kInfinity;
    for (const Move move : moves) {
      const std::optional<Score> score = LookUp(position.After(move), position.ToMove(), library);
      if (!score.has_value() || !stored.has_value()) return MissingInput(library, slice);
      best = std::max(best, Delayed(*score, 1));
    }
    if (ValueOf(best) == ValueOf(*stored)) continue;
    return absl::DataLossError(absl::StrCat(game.LabelOf(slice).file_name, " has a value for ",
                                            FormatLayout(position),
                                            " that does not follow from its moves"));
  }
  return absl::OkStatus();
}

}  // namespace

absl::Status Build(TableGame game, std::span<const Slice> slices,
                   const tablebase::TableStore& store, const BuildOptions& options) {
  constexpr size_t kCacheMegabytes = 256;
  const auto solve =
      game.partners ? Solve<super_checkers::PartnerRules> : Solve<super_checkers::SoloRules>;
  std::mutex mutex;  // Guards the status, and the progress.
  absl::Status status;
  while (!slices.empty() && status.ok()) {
    const std::span<const Slice> stage = {
        slices.begin(), std::ranges::upper_bound(slices, slices[0].stage(), {}, &Slice::stage)};
    slices = slices.subspan(stage.size());
    ASSIGN_OR_RETURN(const auto inputs,
                     Library::Open(game, {options.embedded, store, kCacheMegabytes}));
    WorkQueue queue(stage.size(), 1);
    queue.Share(options.threads, [&](int /*thread*/) {
      while (const auto run = queue.Next()) {
        const Slice slice = stage[run->first];
        const absl::StatusOr<std::string> file = solve(game, slice, *inputs, options.cpu);
        const std::lock_guard lock(mutex);
        status.Update(file.ok() ? store->Write(game.LabelOf(slice).file_name, *file)
                                : file.status());
        if (!status.ok()) return;
        if (options.progress) options.progress(slice);
      }
    });
  }
  return status;
}

absl::Status VerifySlice(TableGame game, Slice slice, Library& library) {
  return (game.partners ? Verify<super_checkers::PartnerRules>
                        : Verify<super_checkers::SoloRules>)(game, slice, library);
}

}  // namespace crownhead::super_tables
