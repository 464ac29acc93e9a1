#include <array>
#include <chrono>
#include <cstddef>
#include <memory>
#include <optional>
#include <ostream>
#include <string>
#include <string_view>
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

absl::Status RunProblems(const Arguments& arguments, const Console& console) {
  const std::optional<std::string_view> path = arguments.Text(kFileFlag);
  if (!path.has_value()) return UsageError("problems needs a file, or - for standard input");
  ASSIGN_OR_RETURN(study::ProblemOptions options, ReadOptions(arguments));
  ASSIGN_OR_RETURN(const EngineOptions engine,
                   ReadEngineOptions(arguments, {.threads = CoreCount()}));
  const bool json = arguments.Has(kJsonFlag);
  const Variant* variant = nullptr;
  std::unique_ptr<Analyst> analyst;
  Tally tally;
  const absl::Status status =
      ForEachFiledGame(*path, arguments, console, [&](const FiledGame& filed) -> absl::Status {
        if (filed.record.failed()) {
          if (!json) return absl::OkStatus();
          Json failure = {{"number", filed.record.number}};
          failure.update(FailureJson(filed.record));
          WriteJson(console.out, failure);
          return absl::OkStatus();
        }
        if (filed.variant != variant) {
          variant = filed.variant;
          ASSIGN_OR_RETURN(analyst, variant->CreateAnalyst(engine));
        }
        arguments.WarnOfIdleFlags(console);
        const InterruptWatch interrupt;
        options.request.stop = interrupt.token();
        ASSIGN_OR_RETURN(const CheckedProblem problem, CheckProblem(filed, *analyst, options));
        PrintWarnings(*analyst, console);
        if (interrupt.interrupted()) return absl::CancelledError("interrupted");
        tally.Add(problem);
        json ? WriteJson(console.out, ProblemJson(problem))
             : Print(problem, arguments.Has(kNumberFlag), console);
        return absl::OkStatus();
      });
  if (!json) tally.Print(console);
  return status;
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
           kExplainFlag, kThreadsFlag,
           WithHelp(kHashFlag,
                    "Size of the transposition table. A proof may take 8 times as much. Default: "
                    "64."),
           kTablebasesFlag, kCpuFlag, kJsonFlag},
          kUsualGameFlag),
      .examples = {{"problems.pdn", "Which of them are right?"},
                   {"problems.pdn --number 3", "One problem, with its whole solution"},
                   {"problems.pdn --nodes 1M --threads 1 --json",
                    "The same answers every time, for a script"}},
      .run = RunProblems,
      .operand = &kFileFlag,
  };
}

}  // namespace crownhead::cli
