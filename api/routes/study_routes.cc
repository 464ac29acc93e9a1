#include "api/routes/study_routes.h"

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "api/routes/searching.h"
#include "api/routes/terms.h"
#include "api/study/effort.h"
#include "api/study/findings.h"
#include "api/study/problem.h"
#include "engine/base/errors.h"
#include "nlohmann/json.hpp"

namespace crownhead::routes {
namespace {

using study::Explanation;

constexpr uint64_t kUsualNodes = 10'000'000;
constexpr uint64_t kUsualFourPlayerNodes = 1'000'000;
// Of those, for the line to show if nothing is proved.
constexpr double kUnprovedPart = 0.2;

absl::StatusOr<Explanation> BestLine(Analyst& analyst, const VariantInfo& info,
                                     const GameState& game, const SearchRequest& request) {
  const uint64_t usual = info.players == 2 ? kUsualNodes : kUsualFourPlayerNodes;
  study::Effort proving(analyst, request, usual);
  ASSIGN_OR_RETURN(const study::Findings findings, FindOutcome(proving, info, game));
  const study::ExplainOptions options = {.request = {.stop = request.stop}};
  if (const std::vector<MoveView> keys = findings.Keys();
      !keys.empty() && findings.source != Source::kTable) {
    const Outcome outcome = findings.bounds.least;
    return study::Explain(analyst, info, game, outcome,
                          {options.request, outcome == Outcome::kLoss ? std::vector<MoveView>()
                                                                      : std::vector{keys[0]}});
  }
  study::Effort guessing(analyst, request, usual);
  ASSIGN_OR_RETURN(const Analysis analysis, guessing.Search(game, kUnprovedPart));
  return ExplainLine(analyst, info, game, analysis.lines[0], options);
}

}  // namespace

Json LineJson(const GameState& game, const Explanation& line) {
  Json json = ExplanationJson(game, line);
  Json nodes = Json::array();
  const auto add = [&](int parent, const MoveView& move, std::string_view comment) {
    Json& node = nodes.emplace_back();
    node["parent"] = parent;
    node["move"] = move.text;
    node["player"] = game.players()[move.player].name;
    node["comment"] = comment;
    return static_cast<int>(nodes.size()) - 1;
  };
  int last = -1;
  for (size_t ply = 0; const study::Step& step : line.steps) {
    const int fork = std::exchange(last, add(last, step.move, step.words));
    nodes.back()["mark"] = json["moves"][ply++]["mark"];
    for (const study::Try& other : step.tries) {
      for (int parent = fork; const MoveView& move : other.moves)
        parent = add(parent, move, &move == &other.moves.back() ? other.words : "");
    }
  }
  json["nodes"] = std::move(nodes);
  json["verdict"] =
      line.outcome.has_value()
          ? absl::StrCat("Proved: ", study::BoundsText(game, {*line.outcome, *line.outcome}), ".")
          : "This is the best line that the search found. It is not proved.";
  return json;
}

absl::StatusOr<Task> LineRoute(const Fields& fields, const EngineOptions& options) {
  ASSIGN_OR_RETURN(const OpenGame open, ReadOpenGame(fields));
  ASSIGN_OR_RETURN(const Limits limits, ReadLimits(fields));
  return Asking(*open.variant, options,
                [=](Analyst& analyst, const std::stop_token& stop) -> absl::StatusOr<Json> {
                  ASSIGN_OR_RETURN(const Explanation line,
                                   BestLine(analyst, open.variant->info(), *open.game,
                                            {.limits = limits, .stop = stop}));
                  return LineJson(*open.game, line);
                });
}

absl::StatusOr<Task> ProblemRoute(const Fields& fields, const EngineOptions& options) {
  ASSIGN_OR_RETURN(const FiledGame filed, ReadFiledGame(fields));
  ASSIGN_OR_RETURN(const Limits limits, ReadLimits(fields));
  return Asking(
      *filed.variant, options,
      [=](Analyst& analyst, const std::stop_token& stop) -> absl::StatusOr<Json> {
        ASSIGN_OR_RETURN(
            const study::CheckedProblem problem,
            study::CheckProblem(filed, analyst, {.request = {.limits = limits, .stop = stop}}));
        Json json = ProblemJson(problem);
        json["ply"] = filed.PliesToPosition();
        return json;
      });
}

}  // namespace crownhead::routes
