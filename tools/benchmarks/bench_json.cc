#include "tools/benchmarks/bench_json.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <istream>
#include <optional>
#include <span>
#include <sstream>
#include <string>
#include <string_view>
#include <utility>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "engine/base/errors.h"
#include "engine/base/line_reader.h"
#include "engine/base/text.h"
#include "nlohmann/json.hpp"

namespace crownhead {
namespace {

constexpr size_t kMostBytes = 16 << 20;

Json CostJson(int depth, const Cost& cost) {
  return {{"depth", depth},
          {"nodes", cost.nodes},
          {"seconds", cost.seconds},
          {"nodes_per_second", cost.speed()},
          {"selective_depth", cost.selective_depth > 0 ? Json(cost.selective_depth) : Json()},
          {"hash_full", cost.hash_fullness}};
}

// Reads the keys of one object, and remembers the first that is not as it should be.
class Fields {
 public:
  Fields(const nlohmann::json& object, absl::Status& status) : object_(object), status_(status) {}

  const nlohmann::json* Find(const char* key) const {
    const auto found = object_.find(key);
    return found == object_.end() || found->is_null() ? nullptr : &*found;
  }

  uint64_t Whole(const char* key, uint64_t most = UINT64_MAX) const {
    const nlohmann::json* value = Find(key);
    if (value != nullptr && value->is_number_unsigned() && value->get<uint64_t>() <= most)
      return value->get<uint64_t>();
    Refuse(key);
    return 0;
  }

  std::string Text(const char* key) const {
    const nlohmann::json* value = Find(key);
    if (value != nullptr && value->is_string()) return value->get<std::string>();
    Refuse(key);
    return "";
  }

  template <class Enum>
  Enum Choice(const char* key, std::span<const std::string_view> names) const {
    const auto found = std::ranges::find(names, Text(key));
    if (found != names.end()) return static_cast<Enum>(found - names.begin());
    Refuse(key);
    return {};
  }

  Cost ReadCost() const {
    constexpr double kMostSeconds = 1e9;
    Cost cost = {.nodes = Whole("nodes")};
    const nlohmann::json* seconds = Find("seconds");
    cost.seconds = seconds != nullptr && seconds->is_number() ? seconds->get<double>() : -1;
    if (cost.seconds < 0 || cost.seconds > kMostSeconds) Refuse("seconds");
    // Earlier versions wrote neither.
    if (Find("selective_depth") != nullptr)
      cost.selective_depth = static_cast<int>(Whole("selective_depth", kMaxPly));
    if (const nlohmann::json* full = Find("hash_full")) {
      cost.hash_fullness = full->is_number() ? full->get<double>() : -1;
      if (cost.hash_fullness < 0 || cost.hash_fullness > 1) Refuse("hash_full");
    }
    return cost;
  }

  void Refuse(const char* key) const {
    status_.Update(
        BadInput("its \"", key, "\" is ", object_.contains(key) ? "not valid" : "missing"));
  }

 private:
  const nlohmann::json& object_;
  absl::Status& status_;
};

absl::StatusOr<BenchRun> ParseRun(const nlohmann::json& object) {
  absl::Status status;
  const Fields fields(object, status);
  const std::string game = fields.Text("game");
  BenchRun run = {.threads = static_cast<int>(fields.Whole("threads", EngineOptions::kMaxThreads)),
                  .hash_megabytes = fields.Whole("hash"),
                  .cpu = fields.Choice<CpuLevel>("cpu", kCpuLevelNames),
                  .positions = fields.Whole("positions"),
                  .repeatable = fields.Find("signature") != nullptr,
                  .result = {.total = fields.ReadCost()}};
  if (fields.Find("algorithm") != nullptr)
    run.algorithm = fields.Choice<Algorithm>("algorithm", kAlgorithmNames);
  if (fields.Find("settings") != nullptr) run.settings = WithoutControls(fields.Text("settings"));
  if (fields.Find("suite") != nullptr) run.suite = fields.Whole("suite", UINT32_MAX);

  const nlohmann::json* depths = fields.Find("depths");
  if (depths == nullptr || !depths->is_array() || std::ssize(*depths) > kMaxDepth)
    fields.Refuse("depths");
  RETURN_IF_ERROR(status);
  for (const nlohmann::json& each : *depths) {
    const Fields row(each, status);
    run.result.to_depth.push_back(row.ReadCost());
    if (row.Whole("depth") != run.result.to_depth.size()) row.Refuse("depth");
  }
  RETURN_IF_ERROR(status);
  ASSIGN_OR_RETURN(run.variant, ChooseVariant(game, [&](const HouseRule& rule) {
                     const std::string key(rule.name);
                     return fields.Find(key.c_str()) != nullptr
                                ? std::optional(fields.Text(key.c_str()))
                                : std::nullopt;
                   }));
  RETURN_IF_ERROR(status);
  return run;
}

absl::StatusOr<std::string> ReadText(std::istream& in) {
  LineReader reader(in, kMostBytes);
  std::string text;
  while (const std::optional<std::string> line = reader.Next()) {
    absl::StrAppend(&text, *line, "\n");
    if (reader.too_long() || text.size() > kMostBytes)
      return BadInput("it is too large: the limit is ", kMostBytes, " bytes");
  }
  return text;
}

}  // namespace

Json BenchJson(const BenchRun& run, const Comparison& scaling) {
  const VariantInfo& info = run.variant->info();
  Json json = VariantJson(info);
  json.update({{"algorithm", run.algorithm ? Json(Name(*run.algorithm)) : Json()},
               {"settings", run.settings.empty() ? Json() : Json(run.settings)},
               {"positions", run.positions},
               {"suite", run.suite ? Json(*run.suite) : Json()},
               {"threads", run.threads},
               {"hash", run.hash_megabytes},
               {"cpu", Name(run.cpu)}});
  json.update(CostJson(run.depth(), run.result.total));
  json["signature"] = run.repeatable ? Json(run.result.total.nodes) : Json();
  json["speed_ratio"] = scaling.speed;
  json["time_to_depth_ratio"] = scaling.time_to_depth;
  json["depths"] = Json::array();
  for (int depth = 1; depth <= run.depth(); ++depth) {
    Json row = CostJson(depth, run.result.to_depth[depth - 1]);
    const double branching = run.result.BranchingFactor(depth);
    row["branching"] = branching > 0 ? Json(branching) : Json();
    json["depths"].push_back(row);
  }
  return json;
}

Json ComparisonJson(const Comparison& comparison) {
  return {{"speed_ratio", comparison.speed},
          {"depth", comparison.depth},
          {"time_to_depth_ratio", comparison.time_to_depth},
          {"same_nodes", comparison.same_nodes}};
}

absl::StatusOr<std::vector<BenchRun>> ReadBenchRuns(std::istream& in) {
  ASSIGN_OR_RETURN(const std::string text, ReadText(in));
  std::istringstream values(text);
  std::vector<BenchRun> runs;
  while (!(values >> std::ws).eof()) {
    const std::string_view before = std::string_view(text).substr(0, values.tellg());
    const auto place = [before] {
      return absl::StrCat("line ", std::ranges::count(before, '\n') + 1);
    };
    nlohmann::json value;
    try {
      values >> value;
    } catch (const nlohmann::json::exception&) {
      return BadInput(place(),
                      " does not start a whole JSON value; save the runs with 'bench --json'");
    }
    for (const nlohmann::json& object : value.is_array()
                                            ? std::span(value.get_ref<nlohmann::json::array_t&>())
                                            : std::span(&value, 1)) {
      absl::StatusOr<BenchRun> run = ParseRun(object);
      if (!run.ok())
        return BadInput(place(), " is not a run of 'bench --json': ", run.status().message());
      runs.push_back(*std::move(run));
    }
  }
  if (runs.empty()) return BadInput("it holds no runs");
  return runs;
}

}  // namespace crownhead
