#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "api/book.h"
#include "api/explore/explorer.h"
#include "api/explore/opinions.h"
#include "api/explore/reports.h"
#include "api/records/game_file.h"
#include "api/review/opening.h"
#include "engine/base/errors.h"
#include "engine/base/parallel.h"
#include "nlohmann/json.hpp"
#include "platform/files.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/commands/exploration_printer.h"
#include "tools/cli/common_flags.h"
#include "tools/cli/game_files.h"
#include "tools/cli/positions.h"

namespace crownhead::cli {
namespace {

using explore::Exploration;
using explore::Opinion;
using explore::PlayedMove;

constexpr size_t kUsualListed = 5;

constexpr Flag kFilesFlag = {.name = "file",
                             .value = "FILE",
                             .help = "A PDN file, or several. '-' is standard input.",
                             .repeats = true};
constexpr Flag kPlayerFlag = {"player", "NAME", "Only this player's games. A surname will do."};
constexpr Flag kColourFlag = {"colour", "COLOUR", "Only those in which --player had this colour."};
constexpr Flag kYearFlag = {"year", "YEARS", "Only the games of 1952, 1950-1959, 1950- or -1959."};
constexpr Flag kListFlag = {"list", "", "List every game that reached the position."};
constexpr Flag kOutputFlag = OutputFlag("output", "Write those games to this file, as PDN.");

// Reads files into an Explorer. Unless --game says which game is meant, the first record does.
class Shelf {
 public:
  Shelf(const Variant& usual, int threads, const Arguments& arguments, const Console& console)
      : usual_(usual), threads_(threads), arguments_(arguments), console_(console) {
    if (const auto name = arguments.Text(kOutputFlag)) output_.emplace(*name);
  }

  absl::Status Read(const std::string& path) {
    RETURN_IF_ERROR(output_.has_value() ? output_->Append("") : absl::OkStatus());
    return InputFile::Read(path, arguments_, console_, [&](InputFile& input, LineReader lines) {
      GameFile file(std::move(lines), usual_);
      std::vector<FiledGame> batch = NextBatch(file);
      if (batch.empty()) return BadInput(input.name(), " holds no game");
      for (; !batch.empty(); batch = NextBatch(file)) RETURN_IF_ERROR(Add(batch, input));
      ++files_;
      return absl::OkStatus();
    });
  }

  absl::StatusOr<Exploration> Finish() {
    if (!explorer_.has_value()) return AlreadyReported();
    RETURN_IF_ERROR(output_.has_value() ? output_->Commit() : absl::OkStatus());
    return std::move(*explorer_).Finish();
  }

  // Once it has finished.
  const Variant& variant() const { return *variant_; }
  const GameState& position() const { return *position_; }
  int bad_games() const { return bad_games_; }

 private:
  // They have yet to be examined.
  static std::vector<FiledGame> NextBatch(GameFile& file) {
    constexpr size_t kBatch = 256;
    std::vector<FiledGame> batch;
    while (std::optional<record::GameRecord> next = file.Next()) {
      batch.push_back({*std::move(next)});
      if (batch.size() == kBatch) break;
    }
    return batch;
  }

  absl::Status Begin(const Variant& variant) {
    variant_ = &variant;
    IgnoreFlagsNotFor(variant.info(), arguments_);
    IgnoreIfLookedUp(variant.info(), arguments_);
    ASSIGN_OR_RETURN(position_, ReadGame(variant, arguments_, console_));
    absl::StatusOr<explore::Filter> filter = explore::Filter::Parse(
        *position_, arguments_.Text(kPlayerFlag).value_or(""),
        arguments_.Text(kColourFlag).value_or(""), arguments_.Text(kYearFlag).value_or(""));
    if (!filter.ok()) return UsageError(filter.status().message());
    explorer_.emplace(variant, *position_, *std::move(filter));
    pieces_ = review::CountPieces(*position_);
    return absl::OkStatus();
  }

  absl::Status Add(std::vector<FiledGame>& batch, InputFile& input) {
    constexpr uint64_t kRun = 8;
    std::vector<explore::IndexedGame> indexed(batch.size());
    WorkQueue queue(batch.size(), kRun);
    queue.Share(threads_, [&](int /*thread*/) {
      while (const auto run = queue.Next()) {
        for (size_t i = run->first; i < run->end; ++i) {
          batch[i] = Examine(std::move(batch[i].record), usual_);
          if (!batch[i].record.failed()) indexed[i] = explore::Index(batch[i], pieces_);
        }
      }
    });
    for (size_t i = 0; i < batch.size(); ++i) {
      input.Report(batch[i].record);
      bad_games_ += batch[i].record.failed();
      if (batch[i].record.failed()) continue;
      if (!explorer_.has_value())
        RETURN_IF_ERROR(Begin(arguments_.Has(kGameFlag) ? usual_ : *batch[i].variant));
      indexed[i].file = files_;
      if (explorer_->Add(std::move(indexed[i])) && output_.has_value())
        RETURN_IF_ERROR(output_->Append(FormatPdn(std::move(batch[i]))));
    }
    return absl::OkStatus();
  }

  const Variant& usual_;
  const int threads_;
  const Arguments& arguments_;
  const Console& console_;
  std::optional<Draft> output_;
  int files_ = 0;
  int bad_games_ = 0;

  // From the first good game on.
  const Variant* variant_ = nullptr;
  std::unique_ptr<GameState> position_;
  std::optional<int> pieces_;
  std::optional<explore::Explorer> explorer_;
};

// The engine's choice and the book's moves, where nobody made them.
std::vector<PlayedMove> Unplayed(const Exploration& found, const std::vector<Opinion>& opinions) {
  std::vector<PlayedMove> moves;
  for (const Opinion& opinion : opinions) {
    const MoveView& move = opinion.line.moves[0];
    const auto is_it = [&](const PlayedMove& played) { return played.move.text == move.text; };
    if ((&opinion == opinions.data() || opinion.book.has_value()) &&
        std::ranges::none_of(found.moves, is_it))
      moves.push_back({move, {.wins = std::vector<int>(found.all.wins.size())}});
  }
  return moves;
}

Json AnswerJson(const Shelf& shelf, const Exploration& found,
                const std::vector<Opinion>& opinions) {
  const GameState& position = shelf.position();
  Json json = VariantJson(shelf.variant().info());
  json.update(ExplorationJson(position, found));
  json["bad_games"] = shelf.bad_games();
  json["unplayed"] = Json::array();
  for (const PlayedMove& unplayed : Unplayed(found, opinions))
    json["unplayed"].push_back({{"move", unplayed.move.text}});
  for (const char* list : {"moves", "unplayed"}) {
    for (Json& row : json[list])
      row.update(OpinionJson(position, OpinionOn(opinions, row["move"].get<std::string>())));
  }
  return json;
}

absl::Status RunExplore(const Arguments& arguments, const Console& console) {
  const std::vector<std::string> files = arguments.Texts(kFilesFlag);
  if (files.empty()) return UsageError("explore needs a file of games, or - for standard input");
  ASSIGN_OR_RETURN(const Variant* usual, ReadUsualVariant(arguments));
  ASSIGN_OR_RETURN(const Limits limits, ReadLimits(arguments));
  ASSIGN_OR_RETURN(EngineOptions options,
                   ReadEngineOptions(arguments, {.threads = CoreCount(), .hash_megabytes = 16}));
  Shelf shelf(*usual, options.threads, arguments, console);
  for (const std::string& file : files) RETURN_IF_ERROR(shelf.Read(file));
  ASSIGN_OR_RETURN(const Exploration found, shelf.Finish());

  // So short a search gains nothing from more, and with one it gives the same scores every time.
  if (limits.empty()) options.threads = 1;
  const GameState& position = shelf.position();
  RETURN_IF_ERROR(ReadBook(arguments, &shelf.variant().info(), options));
  ASSIGN_OR_RETURN(const auto analyst, shelf.variant().CreateAnalyst(options));
  ASSIGN_OR_RETURN(const std::vector<Opinion> opinions,
                   explore::OpinionsOf(position, *analyst, {.limits = limits},
                                       BookOf(shelf.variant().info(), options)));
  PrintWarnings(*analyst, console);

  const bool lists_all = arguments.Has(kListFlag);
  if (arguments.Has(kJsonFlag)) {
    Json json = AnswerJson(shelf, found, opinions);
    if (lists_all) json["list"] = Json::array();
    for (const explore::Visit& visit :
         std::span(found.visits).first(lists_all ? found.visits.size() : 0))
      json["list"].emplace_back(VisitJson(position, visit))["file"] = files[visit.game.file];
    WriteJson(console.out, json);
  } else {
    std::vector<PlayedMove> moves = found.moves;
    for (PlayedMove& unplayed : Unplayed(found, opinions)) moves.push_back(std::move(unplayed));
    PrintExploration(position, found, moves, opinions, console);
    PrintVisits(position, found, lists_all ? found.visits.size() : kUsualListed, files, console);
  }
  return shelf.bad_games() > 0 ? AlreadyReported() : absl::OkStatus();
}

}  // namespace

Command ExploreCommand() {
  return {
      .name = "explore",
      .summary = "Show what was played from a position",
      .description =
          "Lists each move that was played from a position in these games, with their results and "
          "the opening's name, beside the engine's score and the book's. A game counts by whatever "
          "order of moves it got there.\n"
          "A bad game is reported and left out. The rest still count, and the exit status is 1.",
      .flags = WithGameFlags(
          {kFilesFlag, kPositionFlag, kMovesFlag, kPlayerFlag, kColourFlag, kYearFlag, kListFlag,
           kOutputFlag, kEncodingFlag, kDepthFlag, kTimeFlag, kNodesFlag,
           WithHelp(kHashFlag, "Size of the transposition table. Default: 16."), kThreadsFlag,
           kTablebasesFlag, WithHelp(kBookFlag, "The opening book. Default: 'own', the program's."),
           kJsonFlag},
          GameFlag<nullptr>("Which game. Default: that of the first record, or checkers.")),
      .examples = {{"games.pdn more.pdn --moves '11-15 23-19'", "What came next"},
                   {"games.pdn --player Tinsley --colour white --year 1950-1959 --moves 9-14",
                    "How one player answered"},
                   {"games.pdn --moves '11-15 22-18' --output single-corner.pdn",
                    "The games of an opening, as a file"}},
      .run = RunExplore,
      .operand = &kFilesFlag,
  };
}

}  // namespace crownhead::cli
