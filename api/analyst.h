#pragma once

#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "engine/base/cpu.h"
#include "engine/base/store.h"
#include "engine/game_state.h"
#include "engine/views.h"
#include "search/chances.h"
#include "search/proof/goal.h"
#include "search/report.h"
#include "search/request.h"

namespace crownhead {

namespace tablebase {
class EndingSolver;
}  // namespace tablebase

class Book;

using Analysis = Report<MoveView>;
using AnalysisLine = Line<MoveView>;

// The share of a player's whole side, in a line that has shares.
inline Score ShareOf(const GameState& game, const AnalysisLine& line, Player player) {
  Score share = 0;
  for (size_t member = player % game.sides(); member < line.shares.size(); member += game.sides())
    share += line.shares[member];
  return share;
}

// Only the 8x8 games have a choice.
enum class Evaluation : uint8_t { kLearned, kHandwritten };

inline constexpr std::array<std::string_view, 2> kEvaluationNames = {"learned", "handwritten"};

struct EngineOptions {
  static constexpr int kMaxThreads = 256;

  int threads = 1;
  size_t hash_megabytes = 64;
  CpuLevel cpu = BestCpuLevel();
  // The contents of a weights file, to use instead of the program's own.
  std::string weights;
  // Whether to use endgame tables, and where to find more of them than are built in.
  bool use_tables = true;
  std::shared_ptr<Store> table_store;
  Evaluation evaluation = Evaluation::kLearned;
  // Start more slowly, so that the first search is as fast as the rest: for play against a clock.
  bool claims_memory = false;
  // For a host with no second thread, or a clock of its own: what every search gets as its
  // SearchRequest::poll, if it has none, and as its SearchRequest::now.
  std::function<bool()> poll;
  std::function<std::chrono::steady_clock::time_point()> now;
  // For a host that makes an analyst for each move: they share what SolveEnding has found.
  std::shared_ptr<tablebase::EndingSolver> ending_solver;
  // For players, since an analyst never looks in a book: see BookOf.
  bool use_book = true;
  std::shared_ptr<const Book> book;
};

// Fails if this machine cannot run such code.
absl::Status CheckCpuLevel(CpuLevel cpu);

// Searches the positions of one Variant, one at a time, and remembers what it learns. Analysts
// share nothing, so any number can run at once.
class Analyst {
 public:
  // Called on the searching thread after each depth.
  using Progress = std::function<void(const Analysis&)>;

  virtual ~Analyst() = default;

  // Fails only if `game` is of another Variant or the request asks for no line.
  absl::StatusOr<Analysis> Analyze(const GameState& game, const SearchRequest& request) {
    return Analyze(game, request, nullptr);
  }
  virtual absl::StatusOr<Analysis> Analyze(const GameState& game, const SearchRequest& request,
                                           const Progress& progress) = 0;

  // Works out an ending that is just beyond its tables, if that is expected to take one core no
  // longer than `allowed`, and within the request's time. Returns whether searches now look it up.
  virtual bool SolveEnding(const GameState& /*game*/, std::chrono::duration<double> /*allowed*/,
                           const SearchRequest& /*request*/) {
    return false;
  }

  // Whether Prove can show a win. If not, only Analyze can.
  virtual bool has_prover() const { return false; }
  // Seeks a strategy that reaches `goal`, on one thread, within the request's nodes and time. It
  // goes on from earlier calls, and does better after an Analyze of the same position. api/study
  // has easier ways in.
  virtual proof::Attempt<MoveView> Prove(const GameState& /*game*/, proof::Goal /*goal*/,
                                         const SearchRequest& /*request*/) {
    return {};
  }

  // Makes the next search go as a new analyst's would.
  virtual void Forget() = 0;

  // The share of its transposition table that is in use.
  virtual double HashFullness() const { return 0; }

  // What its scores mean, if it was given weights that say. Otherwise see VariantInfo.
  virtual std::optional<ChanceCurve> chances() const { return std::nullopt; }

  // What it has had to ignore since the last call, such as a damaged table.
  virtual std::vector<std::string> TakeWarnings() { return {}; }
};

}  // namespace crownhead
