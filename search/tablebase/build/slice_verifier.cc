#include <cstdint>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "engine/base/cpu.h"
#include "engine/base/errors.h"
#include "engine/base/parallel.h"
#include "engine/checkers/fen.h"
#include "engine/checkers/game.h"
#include "search/tablebase/build/slice_work.h"
#include "search/tablebase/prober.h"

namespace crownhead::tablebase {
namespace {

constexpr uint64_t kRunLength = 1 << 16;

std::string Describe(Value value, Detail detail) {
  if (value == kDrawn) return "a draw";
  return absl::StrCat(IsWin(value) ? "a win" : "a loss",
                      detail == Detail::kDistance ? absl::StrCat(" in ", PliesOf(value)) : "");
}

// It shares only the index and the rules with the solver: every value comes from a probe, as a
// search would get it, and every move from the game's own generator.
template <class Rules>
class Verifier {
 public:
  Verifier(const TableFile& table, Library& library, const WorkOptions& options)
      : table_(table),
        index_(table.index()),
        detail_(table.id().detail),
        library_(library),
        options_(options),
        values_(2 * index_.placements()) {}

  absl::Status Run() {
    Pass<&Verifier::Read>(values_.size(), 0);
    RETURN_IF_ERROR(failure_);
    Pass<&Verifier::Check>(index_.entries(), 0.5);
    RETURN_IF_ERROR(failure_);

    SideTallies tallies;
    for (int side = 0; side < index_.stored_sides(); ++side) {
      for (const Value value :
           std::span(values_).subspan(side * index_.placements(), index_.placements())) {
        tallies[side].Add(value, detail_);
      }
    }
    if (tallies == table_.tallies()) return absl::OkStatus();
    return absl::DataLossError(
        absl::StrCat(table_.id().FileName(), " holds other values than its header counts"));
  }

 private:
  using G = checkers::Checkers<Rules>;

  template <auto kStep>
  void Pass(uint64_t entries, double done_before) {
    WorkQueue queue(entries, kRunLength);
    queue.Share(options_.threads, [&](int thread) {
      Prober<Rules> prober(library_, options_.cpu);
      while (const auto run = queue.Next()) {
        const absl::Status status = WithCpuFor<checkers::Checkers<Rules>>(
            options_.cpu,
            [&]<class Cpu>(Cpu) { return Cpu::template Run<kStep>(this, &prober, *run); });
        if (!status.ok()) {
          queue.Close();
          const std::lock_guard lock(mutex_);
          failure_.Update(status);
        }
        if (thread == 0 && options_.progress) {
          options_.progress(done_before +
                            0.5 * static_cast<double>(run->end) / static_cast<double>(entries));
        }
      }
    });
  }

  CROWNHEAD_INLINE absl::Status Read(Prober<Rules>* prober, WorkQueue::Run run) {
    for (SliceIndex::Cursor at(index_, run.first); at.entry() < run.end; at.Advance()) {
      const std::optional<Value> value = prober->Probe(at.position(), detail_);
      if (!value.has_value()) return MissingInput(library_, index_.material());
      values_[at.entry()] = *value;
    }
    return absl::OkStatus();
  }

  CROWNHEAD_INLINE absl::Status Check(Prober<Rules>* prober, WorkQueue::Run run) {
    MoveList<checkers::Move> moves;
    for (SliceIndex::Cursor at(index_, run.first); at.entry() < run.end; at.Advance()) {
      const checkers::Position position = at.position();
      // The probe has just worked a capture out from its successors.
      if (G::MustCapture(position)) continue;
      ListMoves<G>(position, moves);
      Value best = kLost;
      for (const checkers::Move move : moves) {
        const checkers::Position next = position.After(move);
        const bool crowns = checkers::Count(next.kings()) != checkers::Count(position.kings());
        const std::optional<Value> value = crowns || !index_.Holds(MenIn(next))
                                               ? prober->Probe(next, detail_)
                                               : values_[index_.EntryOf(next)];
        if (!value.has_value()) return MissingInput(library_, index_.material());
        best = Better(best, Before(*value, detail_));
        if (best == kWon) break;
      }
      if (best == values_[at.entry()]) continue;
      return absl::DataLossError(
          absl::StrCat(table_.id().FileName(), " has ",
                       checkers::FormatFen(position, checkers::Style::Of<Rules>()), " as ",
                       Describe(values_[at.entry()], detail_), ", but its moves make it ",
                       Describe(best, detail_)));
    }
    return absl::OkStatus();
  }

  const TableFile& table_;
  const SliceIndex index_;
  const Detail detail_;
  Library& library_;
  const WorkOptions& options_;
  std::vector<Value> values_;  // With either side to move.
  std::mutex mutex_;
  absl::Status failure_;
};

}  // namespace

template <class Rules>
absl::Status VerifySlice(const TableFile& table, Library& library, const WorkOptions& options) {
  return Verifier<Rules>(table, library, options).Run();
}

#define INSTANTIATE(Rules) \
  template absl::Status VerifySlice<Rules>(const TableFile&, Library&, const WorkOptions&);
CROWNHEAD_FOR_EACH_CHECKERS_RULES(INSTANTIATE)

}  // namespace crownhead::tablebase
