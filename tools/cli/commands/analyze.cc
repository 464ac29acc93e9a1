
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <ostream>
#include <string_view>
#include <utility>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "api/json.h"
#include "api/wording.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"
#include "nlohmann/json.hpp"
#include "platform/interrupt.h"
#include "tools/cli/commands/analysis_printer.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/common_flags.h"
#include "tools/cli/game_files.h"
#include "tools/cli/positions.h"

namespace crownhead::cli {
namespace {

constexpr Flag kLinesFlag = {
    "lines", "N|all", "How many of the best moves to score. Default: 1, or all in a solved game."};
constexpr Flag kPlyFlag = {"ply", "N",
                           "In a game file, the position after this many plies. Default: the start "
                           "of a problem, or the end of a game."};
constexpr Flag kInfiniteFlag = {"infinite", "", "Search until Ctrl-C, or until all is proved."};

constexpr std::chrono::seconds kDefaultTime{3};

absl::StatusOr<SearchRequest> ReadRequest(const Variant& variant, const Arguments& arguments) {
  for (const Flag& limit : {kDepthFlag, kTimeFlag, kNodesFlag}) {
    RETURN_IF_ERROR(arguments.Exclude(kInfiniteFlag, limit));
  }
  SearchRequest request;
  ASSIGN_OR_RETURN(request.limits, ReadLimits(arguments));
  ASSIGN_OR_RETURN(request.features, ReadFeatures(variant, arguments));
  if (request.limits.empty() && !arguments.Has(kInfiniteFlag)) request.limits.time = kDefaultTime;

  if (absl::EqualsIgnoreCase(arguments.Text(kLinesFlag).value_or(""), "all")) {
    request.lines = kAllLines;
  } else if (const auto lines = arguments.Integer(kLinesFlag, 1, kAllLines); lines.ok()) {
    request.lines = lines->value_or(variant.info().solved ? kAllLines : 1);
  } else {
    return arguments.Invalid(kLinesFlag, "a whole number from 1 up, or 'all'");
  }
  return request;
}

// Answers one position after another, each as if it were the first.
class Answerer {
 public:
  Answerer(const Arguments& arguments, const Console& console)
      : arguments_(arguments), console_(console) {}

  absl::Status Prepare(const Variant& variant) {
    if (&variant == variant_) return absl::OkStatus();
    ASSIGN_OR_RETURN(request_, ReadRequest(variant, arguments_));
    ASSIGN_OR_RETURN(const EngineOptions options,
                     ReadEngineOptions(arguments_, {.threads = CoreCount()}));
    ASSIGN_OR_RETURN(analyst_, variant.CreateAnalyst(options));
    IgnoreIfLookedUp(variant.info(), arguments_);
    if (variant.info().solved) arguments_.Ignore({kInfiniteFlag, kThreadsFlag}, "without a search");
    variant_ = &variant;
    info_ = variant.info();
    info_.chances = analyst_->chances().value_or(info_.chances);
    PrintWarnings(*analyst_, console_);
    return absl::OkStatus();
  }

  absl::Status Answer(const GameState& game, std::string_view heading = "") {
    arguments_.WarnOfIdleFlags(console_);
    const bool json = arguments_.Has(kJsonFlag);
    if (!json) console_.out << (std::exchange(first_, false) ? "" : "\n") << heading;
    analyst_->Forget();
    const InterruptWatch interrupt;
    request_.stop = interrupt.token();
    RETURN_IF_ERROR(Print(game));
    PrintWarnings(*analyst_, console_);
    // Under --infinite, Ctrl-C is the way to the next position.
    const bool is_list = arguments_.Has(kPositionsFlag) ||
                         (arguments_.Has(kFileFlag) && !arguments_.Has(kNumberFlag));
    if (interrupt.interrupted() && is_list && !arguments_.Has(kInfiniteFlag))
      return absl::CancelledError("interrupted");
    return absl::OkStatus();
  }

 private:
  absl::Status Print(const GameState& game) {
    const bool explains = arguments_.Has(kExplainFlag);
    if (!arguments_.Has(kJsonFlag)) {
      return info_.solved ? PrintLookUp(info_, *analyst_, game, request_, explains, console_)
                          : PrintSearch(info_, *analyst_, game, request_, explains, console_);
    }
    ASSIGN_OR_RETURN(Analysis analysis, analyst_->Analyze(game, request_));
    Json explanation;
    if (!analysis.lines.empty() && (explains || analysis.lines[0].proof.has_value())) {
      ASSIGN_OR_RETURN(const study::Explanation line,
                       FollowBestLine(info_, *analyst_, game, analysis, request_, explains));
      analysis.lines[0].moves = line.moves();
      if (explains) explanation = ExplanationJson(game, line);
    }
    Json json = AnalysisJson(info_, game, analysis);
    if (explains) json["explanation"] = std::move(explanation);
    WriteJson(console_.out, json);
    return absl::OkStatus();
  }

  const Arguments& arguments_;
  const Console& console_;
  const Variant* variant_ = nullptr;
  VariantInfo info_;
  SearchRequest request_;
  std::unique_ptr<Analyst> analyst_;
  bool first_ = true;
};

absl::Status AnalyzeFile(const Arguments& arguments, const Console& console) {
  for (const Flag& flag : {kPositionFlag, kPositionsFlag})
    RETURN_IF_ERROR(arguments.Exclude(kFileFlag, flag));
  ASSIGN_OR_RETURN(const std::optional<int> ply,
                   arguments.Integer(kPlyFlag, 0, std::numeric_limits<int>::max()));
  Answerer answerer(arguments, console);
  absl::Status status;
  const absl::Status reading = ForEachFiledGame(
      *arguments.Text(kFileFlag), arguments, console, [&](const FiledGame& filed) -> absl::Status {
        const record::GameRecord& record = filed.record;
        const size_t plies = ply.value_or(filed.PliesToPosition());
        absl::StatusOr<std::unique_ptr<GameState>> game = AlreadyReported();
        if (!record.failed()) game = filed.After(plies);
        if (const absl::Status moved =
                game.ok() ? (*game)->PlayAll(arguments.Text(kMovesFlag).value_or(""))
                          : game.status();
            !moved.ok()) {
          if (!record.failed())
            console.Complain(absl::StrCat("game ", record.number, ": ", moved.message()));
          if (arguments.Has(kJsonFlag)) {
            WriteJson(console.out, record.failed()
                                       ? FailureJson(record)
                                       : Json{{"error", moved.message()}, {"line", record.line}});
          }
          status = AlreadyReported();
          return absl::OkStatus();
        }
        RETURN_IF_ERROR(answerer.Prepare(*filed.variant));
        const std::string_view event = record.Find("Event").value_or("");
        return answerer.Answer(
            **game,
            absl::StrCat("Game ", record.number, event.empty() ? "" : ", " + Quote(event),
                         ", after ", Counted(static_cast<int64_t>(plies), "ply", "plies"), ".\n"));
      });
  return reading.ok() ? status : reading;
}

absl::Status RunAnalyze(const Arguments& arguments, const Console& console) {
  if (arguments.Has(kFileFlag)) return AnalyzeFile(arguments, console);
  for (const Flag& flag : {kNumberFlag, kPlyFlag}) {
    if (arguments.Has(flag)) return UsageError("--", flag.name, " needs a game file");
  }
  ASSIGN_OR_RETURN(const Variant* variant, ReadVariant(arguments));
  Answerer answerer(arguments, console);
  RETURN_IF_ERROR(answerer.Prepare(*variant));
  return ForEachGame(*variant, arguments, console,
                     [&](const GameState& game) { return answerer.Answer(game); });
}

}  // namespace

Command AnalyzeCommand() {
  return {
      .name = "analyze",
      .summary = "Find the best moves in a position",
      .description =
          "Searches a position deeper and deeper, and shows the best line at each depth. It stops "
          "at the first limit reached, or after 3 seconds if none is given. Ctrl-C prints the "
          "result so far. The values of solved games and endings come at once from "
          "tables.\n"
          "Scores are for the player to move: in men, or with four players, the side's share of "
          "the game. 'wins in 23' is proved, and counts plies; "
          "'wins within 23' is proved, though there may be a faster way; 'wins?' is not yet "
          "proved.",
      .flags =
          WithGameFlags({kPositionFlag, kMovesFlag,   kPositionsFlag, kFileFlag,       kNumberFlag,
                         kEncodingFlag, kPlyFlag,     kDepthFlag,     kTimeFlag,       kNodesFlag,
                         kInfiniteFlag, kLinesFlag,   kExplainFlag,   kAlgorithmFlag,  kEvalFlag,
                         kWeightsFlag,  kThreadsFlag, kHashFlag,      kTablebasesFlag, kCpuFlag,
                         kJsonFlag}),
      .examples = {{"--position 'W:WK23,K27:B12,K28' --explain", "Solve a problem"},
                   {"--moves '11-15 23-19' --lines all --time 1s", "Compare every move"},
                   {"games.pdn --number 3 --ply 20", "A moment from a recorded game"},
                   {"--game super --moves 'd3-e4 c6-d7' --algorithm maxn",
                    "Each of four players' shares"},
                   {"--game tictactoe --moves 'b2 b1'", "Every move's value, on the board"},
                   {"--depth 16 --threads 1 --json", "The same answer every time, for a script"}},
      .run = RunAnalyze,
      .operand = &kFileFlag,
  };
}

}  // namespace crownhead::cli
