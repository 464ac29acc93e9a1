#include <algorithm>
#include <array>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <limits>
#include <optional>
#include <ostream>
#include <sstream>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "api/review/reports.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"
#include "engine/record/pdn_reader.h"
#include "nlohmann/json.hpp"
#include "platform/files.h"
#include "platform/interrupt.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/common_flags.h"
#include "tools/cli/game_files.h"
#include "tools/review/reports.h"
#include "tools/review/review_pool.h"
#include "tools/review/roster.h"
#include "tools/terminal/progress_bar.h"

namespace crownhead::cli {
namespace {

enum class Form : uint8_t { kText, kPdn, kJson, kHtml };
constexpr std::array<std::string_view, 4> kForms = {"text", "pdn", "json", "html"};

constexpr Flag kFormatFlag = {
    "format", "FORM",
    "text, pdn, json or html. Default: what the name of --output ends in, or text.", OneOf<kForms>};
constexpr Flag kOutputFlag =
    OutputFlag("output", "Write the review to this file, which is never the input.", "FILE|-");
constexpr Flag kBallotFlag = {
    "ballot", "",
    "The first three plies were drawn by lot, and are not graded. A Ballot tag says the same."};
constexpr Flag kPlayerFlag = {"player", "NAME",
                              "Review only this player's games, and sum up where they go wrong."};
constexpr Flag kSummaryFlag = {"summary", "",
                               "Write only where each player goes wrong, and not each game."};

absl::StatusOr<Form> ReadForm(const Arguments& arguments) {
  ASSIGN_OR_RETURN(const std::optional<int> named, arguments.Choice(kFormatFlag, kForms));
  if (arguments.Has(kJsonFlag) &&
      named.value_or(static_cast<int>(Form::kJson)) != static_cast<int>(Form::kJson)) {
    RETURN_IF_ERROR(arguments.Exclude(kJsonFlag, kFormatFlag));
  }
  if (named.has_value()) return static_cast<Form>(*named);
  const std::string ending = absl::AsciiStrToLower(
      std::filesystem::path(arguments.Text(kOutputFlag).value_or("")).extension().string());
  if (arguments.Has(kJsonFlag) || HasWord(".json .jsonl", ending)) return Form::kJson;
  return ending == ".pdn" ? Form::kPdn : HasWord(".html .htm", ending) ? Form::kHtml : Form::kText;
}

// For the progress bar. A pipe cannot be read twice, and counts for nothing.
int64_t CountMoves(std::string_view path, std::optional<int> wanted) {
  if (std::error_code unknown; !std::filesystem::is_regular_file(path, unknown)) return 0;
  std::ifstream file(std::filesystem::path(path), std::ios::binary);
  record::PdnReader reader(file);
  int64_t moves = 0;
  while (const std::optional<record::GameRecord> game = reader.Next()) {
    if (wanted.value_or(game->number) == game->number)
      moves += std::ranges::count(game->body, record::Element::Kind::kMove, &record::Element::kind);
  }
  return moves;
}

std::string Report(Form form, FiledGame game, const review::GameReview* done, int columns) {
  if (form == Form::kJson) {
    std::ostringstream line;
    WriteJson(line, done != nullptr ? JsonReport(game, *done) : FailureJson(game.record));
    return line.str();
  }
  if (done == nullptr) return "";
  if (form == Form::kPdn) return PdnReport(std::move(game), *done);
  return form == Form::kHtml ? HtmlReport(game, *done) : TextReport(game, *done, columns);
}

std::string Report(Form form, const review::Habits& habits, int columns) {
  if (form == Form::kHtml) return HtmlReport(habits);
  if (form == Form::kText) return TextReport(habits, columns);
  std::ostringstream line;
  WriteJson(line, habits.ToJson());
  return line.str();
}

// Unless it is asked for, a script gets nothing but games, and a person only the chief players.
std::vector<const review::Habits*> SummedUp(const review::Roster& roster, Form form,
                                            bool is_asked_for) {
  constexpr size_t kChiefPlayers = 2;
  if (form == Form::kPdn || (form == Form::kJson && !is_asked_for)) return {};
  std::vector<const review::Habits*> players = roster.With(is_asked_for ? 1 : 2);
  if (!is_asked_for) players.resize(std::min(players.size(), kChiefPlayers));
  return players;
}

absl::Status RunReview(const Arguments& arguments, const Console& console) {
  const std::optional<std::string_view> path = arguments.Text(kFileFlag);
  if (!path.has_value()) return UsageError("review needs a file, or - for standard input");
  ASSIGN_OR_RETURN(const Form form, ReadForm(arguments));
  const bool is_summary = arguments.Has(kSummaryFlag);
  if (is_summary && form == Form::kPdn) return UsageError("--summary cannot be written as PDN");
  const std::optional<std::string> player(arguments.Text(kPlayerFlag));
  ASSIGN_OR_RETURN(const Limits limits, ReadLimits(arguments));
  ASSIGN_OR_RETURN(const auto algorithm, arguments.Choice(kAlgorithmFlag, kAlgorithmNames));
  ASSIGN_OR_RETURN(const auto wanted,
                   arguments.Integer(kNumberFlag, 1, std::numeric_limits<int>::max()));
  ASSIGN_OR_RETURN(const EngineOptions analyst,
                   ReadEngineOptions(arguments, {.threads = CoreCount()}));
  std::optional<Draft> file;
  if (const std::string_view name = arguments.Text(kOutputFlag).value_or("-");
      !HasWord("- /dev/stdout", name))
    RETURN_IF_ERROR(file.emplace(name).Append(""));
  const auto write = [&](std::string_view text) {
    if (file.has_value()) return file->Append(text);
    return console.out << text << std::flush ? absl::OkStatus()
                                             : absl::DataLossError("cannot write the output");
  };

  const InterruptWatch interrupt;
  review::ReviewOptions options = {
      .limits = limits, .stop = interrupt.token(), .is_balloted = arguments.Has(kBallotFlag)};
  if (algorithm.has_value()) options.features.UseThroughout(static_cast<Algorithm>(*algorithm));
  const int64_t counted = player.has_value() ? 0 : CountMoves(*path, wanted);
  terminal::ProgressBar bar(console, counted);
  int64_t moves_read = 0;
  int64_t moves_done = 0;
  bool has_begun = false;
  const auto publish = [&](const std::string& report) {
    bar.Erase();
    if (report.empty()) return absl::OkStatus();
    const bool opens_page = !std::exchange(has_begun, true) && form == Form::kHtml;
    const std::string name = std::filesystem::path(*path).filename().string();
    return write((opens_page ? review::HtmlOpening(
                                   name == "-" || !IsUtf8(name) ? "Review" : "Review of " + name)
                             : "") +
                 report);
  };
  review::Roster roster(player);
  const auto deliver = [&](FiledGame game, const review::GameReview* done) {
    if (done != nullptr) roster.Add(game, *done);
    if (is_summary) return absl::OkStatus();
    const std::string report = Report(form, std::move(game), done, console.columns);
    return publish(report);
  };
  review::ReviewPool pool(
      analyst, options,
      {deliver, [&] { bar.Show(++moves_done, "moves"); },
       [&](const std::string& warning) { console.Complain("warning: " + warning); }});
  const absl::Status reading = ForEachFiledGame(*path, arguments, console, [&](FiledGame game) {
    if (game.variant != nullptr) IgnoreIfLookedUp(game.variant->info(), arguments);
    arguments.WarnOfIdleFlags(console);
    if (player.has_value() && (game.record.failed() || roster.SeatsIn(game).empty()))
      return absl::OkStatus();
    bar.Resize(std::max(counted, moves_read += std::ssize(game.replayed.moves)));
    return pool.Add(std::move(game));
  });

  // Whatever went wrong, the games that are done are kept.
  absl::Status status = pool.Finish();
  for (const review::Habits* habits : SummedUp(roster, form, is_summary || player.has_value()))
    status.Update(publish(Report(form, *habits, console.columns)));
  if (player.has_value() && roster.With(1).empty() &&
      (reading.ok() || reading == AlreadyReported()))
    status.Update(BadInput("no game has a player named ", Quote(*player)));
  if (has_begun && form == Form::kHtml) status.Update(write(review::kHtmlClosing));
  if (has_begun && file.has_value()) status.Update(file->Commit());
  return status.ok() ? reading : status;
}

}  // namespace

Command ReviewCommand() {
  return {
      .name = "review",
      .summary = "Find the mistakes in recorded games",
      .description =
          "Says what each move cost in winning chances, marks inaccuracies, mistakes and blunders "
          "with a better line, and names the move where the result changed. Forced moves are not "
          "graded. It says so if the recorded result contradicts the board, and after several "
          "games "
          "sums up where a player goes wrong.\n"
          "A limit is for each move, and is a million nodes if none is given. An error is marked "
          "only "
          "if it outlasts searches up to 30 times as long. Ctrl-C keeps the games that are done.",
      .flags = WithGameFlags(
          {kFileFlag, kNumberFlag, kEncodingFlag, kFormatFlag, kOutputFlag, kBallotFlag,
           kPlayerFlag, kSummaryFlag, kDepthFlag, kTimeFlag, kNodesFlag, kAlgorithmFlag,
           kThreadsFlag, kHashFlag, kTablebasesFlag, kEvalFlag, kCpuFlag, kJsonFlag},
          kUsualGameFlag),
      .examples = {{"games.pdn --number 3", "Where one game was lost"},
                   {"games.pdn --player Smith --summary", "Where one player goes wrong"},
                   {"games.pdn --output review.html", "A page with graphs and diagrams"},
                   {"games.pdn --time 1s --output annotated.pdn",
                    "A closer look, as annotated PDN"}},
      .run = RunReview,
      .operand = &kFileFlag,
  };
}

}  // namespace crownhead::cli
