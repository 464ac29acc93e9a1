#include <array>
#include <chrono>
#include <cstddef>
#include <functional>
#include <future>
#include <memory>
#include <optional>
#include <ostream>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "api/json.h"
#include "api/study/problem.h"
#include "api/wording.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"
#include "nlohmann/json.hpp"
#include "platform/interrupt.h"
#include "tools/cli/commands/analysis_printer.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/common_flags.h"
#include "tools/cli/game_files.h"
#include "tools/terminal/board_printer.h"

namespace crownhead::cli {
namespace {

using study::CheckedProblem;
using study::Verdict;

constexpr std::array<std::string_view, 2> kKeyChoices = {"all", "one"};
constexpr Flag kKeysFlag = {
    "keys", "WHICH", "Seek all the key moves (the default), or stop at one, which is quicker.",
    OneOf<kKeyChoices>};

constexpr std::chrono::seconds kDefaultTime{10};

absl::StatusOr<study::ProblemOptions> ReadOptions(const Arguments& arguments) {
  study::ProblemOptions options;
  Limits& limits = options.request.limits;
  ASSIGN_OR_RETURN(limits, ReadLimits(arguments));
  if (limits.empty()) limits.time = kDefaultTime;
  ASSIGN_OR_RETURN(const std::optional<int> keys, arguments.Choice(kKeysFlag, kKeyChoices));
  options.seeks_every_key = keys.value_or(0) == 0;
  options.explains =
      arguments.Has(kExplainFlag) || (arguments.Has(kNumberFlag) && !arguments.Has(kJsonFlag));
  return options;
}

void Print(const CheckedProblem& problem, bool shows_board, const Console& console) {
  const GameState& game = *problem.game;
  if (shows_board) console.out << terminal::DrawBoard(game, {.colour = console.colour});
  console.out << problem.number << ". " << (problem.title.empty() ? "" : Quote(problem.title) + " ")
              << game.PositionText() << "\n  "
              << Wrapped(absl::StrCat(VerdictText(problem), " ", KeysText(problem)),
                         console.columns, 2)
              << '\n';
  if (problem.explanation.has_value()) PrintExplanation(game, *problem.explanation, console);
  console.out.flush();
}

// The numbers of the problems that have been checked.
class Tally {
 public:
  void Add(const CheckedProblem& problem) {
    ++checked_;
    if (problem.verdict == Verdict::kWrong) wrong_.push_back(problem.number);
    if (problem.verdict == Verdict::kUnproved) ++unproved_;
    if (problem.verdict == Verdict::kSound && problem.findings.bounds.least != Outcome::kLoss &&
        problem.findings.Keys().size() > 1)
      ++with_more_keys_;
  }

  void Print(const Console& console) const {
    if (checked_ < 2) return;
    const std::string text = absl::StrCat(
        checked_, " problems: ", checked_ - unproved_ - wrong_.size(), " sound",
        with_more_keys_ > 0 ? absl::StrCat(" (", with_more_keys_, " with more than one key)") : "",
        ", ", wrong_.size(), " wrong",
        wrong_.empty() ? ""
                       : absl::StrCat(wrong_.size() == 1 ? " (number " : " (numbers ",
                                      absl::StrJoin(wrong_, ", "), ")"),
        " and ", unproved_, " unproved.",
        unproved_ > 0 ? " More time, or larger endgame tables, may prove more." : "");
    console.out << '\n' << Wrapped(text, console.columns) << '\n';
  }

 private:
  size_t checked_ = 0;
  size_t unproved_ = 0;
  size_t with_more_keys_ = 0;
  std::vector<int> wrong_;
};

// Checks several problems at once, each on one thread, and prints them in their order.
class Checker {
 public:
  Checker(study::ProblemOptions options, EngineOptions engine, const Arguments& arguments,
          const Console& console)
      : options_(std::move(options)),
        engine_(std::move(engine)),
        workers_(std::exchange(engine_.threads, 1)),
        json_(arguments.Has(kJsonFlag)),
        shows_board_(arguments.Has(kNumberFlag)),
        console_(console) {}

  absl::Status Add(FiledGame filed) {
    if (filed.record.failed()) {
      RETURN_IF_ERROR(Deliver(0));
      Json failure = {{"number", filed.record.number}};
      failure.update(FailureJson(filed.record));
      if (json_) WriteJson(console_.out, failure);
      return absl::OkStatus();
    }
    Worker& worker = workers_[added_++ % workers_.size()];
    if (worker.variant != filed.variant) {
      ASSIGN_OR_RETURN(worker.analyst, filed.variant->CreateAnalyst(engine_));
      worker.variant = filed.variant;
    }
    worker.answer = std::async(std::launch::async, study::CheckProblem, std::move(filed),
                               std::ref(*worker.analyst), options_);
    return Deliver(workers_.size() - 1);
  }

  absl::Status Finish() {
    const absl::Status status = Deliver(0);
    if (!json_) tally_.Print(console_);
    return status;
  }

 private:
  struct Worker {
    const Variant* variant = nullptr;
    std::unique_ptr<Analyst> analyst;
    std::future<absl::StatusOr<CheckedProblem>> answer;
  };

  // Until only so many are unfinished.
  absl::Status Deliver(size_t unfinished) {
    while (added_ - delivered_ > unfinished) {
      Worker& worker = workers_[delivered_++ % workers_.size()];
      ASSIGN_OR_RETURN(const CheckedProblem problem, worker.answer.get());
      PrintWarnings(*worker.analyst, console_);
      if (options_.request.stop.stop_requested()) return absl::CancelledError("interrupted");
      tally_.Add(problem);
      json_ ? WriteJson(console_.out, ProblemJson(problem))
            : Print(problem, shows_board_, console_);
    }
    return absl::OkStatus();
  }

  const study::ProblemOptions options_;
  EngineOptions engine_;
  std::vector<Worker> workers_;
  const bool json_;
  const bool shows_board_;
  const Console& console_;
  size_t added_ = 0;
  size_t delivered_ = 0;
  Tally tally_;
};

absl::Status RunProblems(const Arguments& arguments, const Console& console) {
  const std::optional<std::string_view> path = arguments.Text(kFileFlag);
  if (!path.has_value()) return UsageError("problems needs a file, or - for standard input");
  ASSIGN_OR_RETURN(study::ProblemOptions options, ReadOptions(arguments));
  ASSIGN_OR_RETURN(EngineOptions engine, ReadEngineOptions(arguments, {.threads = CoreCount()}));
  const InterruptWatch interrupt;
  options.request.stop = interrupt.token();
  Checker checker(std::move(options), std::move(engine), arguments, console);
  const absl::Status reading = ForEachFiledGame(*path, arguments, console, [&](FiledGame filed) {
    arguments.WarnOfIdleFlags(console);
    return checker.Add(std::move(filed));
  });
  const absl::Status status = checker.Finish();
  return status.ok() ? reading : status;
}

}  // namespace

Command ProblemsCommand() {
  return {
      .name = "problems",
      .summary = "Check a collection of problems",
      .description =
          "Proves the outcome of each problem in a PDN file, finds its key moves, and says whether "
          "the recorded result is sound, wrong or unproved. A record with no FEN is checked where "
          "its moves end.\n"
          "A limit is for each problem. With none it is 10 seconds, though most take far less. "
          "Larger endgame tables prove many more: see 'tablebase build'.",
      .flags = WithGameFlags(
          {kFileFlag, WithHelp(kNumberFlag, "Only this problem, from 1, with its board and line."),
           kEncodingFlag, WithHelp(kTimeFlag, "The most time for a problem: 500ms, 10s, 2m."),
           WithHelp(kNodesFlag, "The most positions for a problem: 50000, 2M."), kKeysFlag,
           kExplainFlag,
           WithHelp(kThreadsFlag,
                    "How many problems to check at once. Default: one for each core."),
           WithHelp(kHashFlag,
                    "Size of the transposition table. A proof may take 8 times as much. Default: "
                    "64."),
           kTablebasesFlag, kCpuFlag, kJsonFlag},
          kUsualGameFlag),
      .examples = {{"problems.pdn", "Which of them are right?"},
                   {"problems.pdn --number 3", "One problem, with its whole solution"},
                   {"problems.pdn --nodes 1M --json", "The same answers every time, for a script"}},
      .run = RunProblems,
      .operand = &kFileFlag,
  };
}

}  // namespace crownhead::cli
