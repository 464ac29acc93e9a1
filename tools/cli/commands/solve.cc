#include <array>
#include <memory>
#include <optional>
#include <ostream>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/strings/str_format.h"
#include "api/json.h"
#include "api/wording.h"
#include "engine/base/errors.h"
#include "nlohmann/json.hpp"
#include "tools/cli/commands/commands.h"
#include "tools/cli/common_flags.h"

namespace crownhead::cli {
namespace {

constexpr std::array<std::string_view, 2> kFormats = {"json", "csv"};
constexpr Flag kExportFlag = {"export", "FORMAT",
                              "Write the whole table instead, as json (one object a line) or csv.",
                              OneOf<kFormats>};
constexpr std::array<const char*, 5> kColumns = {"position", "to_move", "outcome", "plies",
                                                 "best_move"};

void WriteCsvRow(const Json& row, std::ostream& out) {
  // No value holds a comma, a quote or the start of a formula, so none needs escaping.
  for (const char* separator = ""; const Json& value : row) {
    out << std::exchange(separator, ",");
    if (!value.is_null()) out << (value.is_string() ? value.get<std::string>() : value.dump());
  }
  out << '\n';
}

absl::Status Export(const Variant& variant, const SolvedGame& solved, Analyst& analyst, bool as_csv,
                    std::ostream& out) {
  if (as_csv) WriteCsvRow(kColumns, out);
  std::vector<std::string> warnings;
  for (const std::string& position : solved.positions) {
    ASSIGN_OR_RETURN(const std::unique_ptr<GameState> game, variant.Load(position, warnings));
    ASSIGN_OR_RETURN(const Analysis analysis, analyst.Analyze(*game, {}));
    const Json all = AnalysisJson(*game, analysis);
    Json row;
    for (const char* column : kColumns) row[column] = all[column];
    as_csv ? WriteCsvRow(row, out) : WriteJson(out, row);
  }
  return absl::OkStatus();
}

Json StatisticsJson(const VariantInfo& info, const SolvedGame& solved, const Analysis& start) {
  const Census& census = solved.census;
  Json json = VariantJson(info);
  json.update({{"positions", census.positions},
               {"positions_up_to_symmetry", census.up_to_symmetry},
               {"wins", census.wins},
               {"draws", census.draws},
               {"losses", census.losses},
               {"games", census.games ? Json(*census.games) : Json()},
               {"longest_decided_plies", census.longest_decided_plies},
               {"start", ProofJson(start.proof)["outcome"]},
               {"start_plies", ProofJson(start.proof)["plies"]},
               {"seconds", solved.solving_time.count()}});
  for (const AnalysisLine& line : start.lines) {
    const Json value = ProofJson(line.proof);
    json["openings"].push_back(
        {{"move", line.moves[0].text}, {"outcome", value["outcome"]}, {"plies", value["plies"]}});
  }
  return json;
}

void PrintStatistics(const VariantInfo& info, const SolvedGame& solved, const GameState& game,
                     const Analysis& start, std::ostream& out) {
  const Census& census = solved.census;
  const auto row = [&out](std::string_view label, const std::string& value) {
    out << absl::StreamFormat("  %-30s %9s\n", label, value);
  };
  out << absl::StreamFormat("%s, solved in %.1f ms.\n\n", GameTitle(info),
                            1000 * solved.solving_time.count());
  row("Positions", WithCommas(census.positions));
  row("  up to symmetry", WithCommas(census.up_to_symmetry));
  row("  wins for the player to move", WithCommas(census.wins));
  row("  draws", WithCommas(census.draws));
  row("  losses", WithCommas(census.losses));
  if (census.games.has_value()) row("Different games", WithCommas(*census.games));
  row("Longest decided game", Counted(census.longest_decided_plies, "ply", "plies"));
  out << "\nOpening moves:\n";
  for (const AnalysisLine& line : start.lines) out << "  " << MoveVerdict(game, line) << '\n';
  out << '\n' << ProofText(game, *start.proof) << '\n';
}

absl::Status RunSolve(const Arguments& arguments, const Console& console) {
  ASSIGN_OR_RETURN(const Variant* variant, ReadVariant(arguments, GameNames(IsSolved)[0]));
  ASSIGN_OR_RETURN(const std::optional<int> format, arguments.Choice(kExportFlag, kFormats));
  const bool as_csv = format.has_value() && kFormats[*format] == "csv";
  if (as_csv) RETURN_IF_ERROR(arguments.Exclude(kExportFlag, kJsonFlag));
  const absl::StatusOr<SolvedGame> solved = variant->Solve();
  if (!solved.ok())
    return UsageError(solved.status().message(), "; try --game ", GamesWith(IsSolved, "or"));
  ASSIGN_OR_RETURN(const std::unique_ptr<Analyst> analyst,
                   variant->CreateAnalyst({.hash_megabytes = 1}));
  if (format.has_value()) return Export(*variant, *solved, *analyst, as_csv, console.out);

  const std::unique_ptr<GameState> game = variant->NewGame();
  ASSIGN_OR_RETURN(const Analysis start, analyst->Analyze(*game, {.lines = kAllLines}));
  if (arguments.Has(kJsonFlag)) {
    WriteJson(console.out, StatisticsJson(variant->info(), *solved, start));
  } else {
    PrintStatistics(variant->info(), *solved, *game, start, console.out);
  }
  return absl::OkStatus();
}

}  // namespace

Command SolveCommand() {
  return {
      .name = "solve",
      .summary = "Solve a small game, and give its statistics",
      .description =
          "Works out the value of every position that the game can reach, backward from the "
          "finished ones, and counts them. Values are for the player to move, and distances are in "
          "plies, with the winner hurrying and the loser holding out.",
      .flags = WithGameFlags({kExportFlag, kJsonFlag}, GameFlag<IsSolved>()),
      .examples = {{"--game tictactoe-dynamic --adjacent lines", "Who wins under a house rule"},
                   {"--export csv", "The classic table, for a spreadsheet"}},
      .run = RunSolve,
  };
}

}  // namespace crownhead::cli
