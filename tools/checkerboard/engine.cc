#include "tools/checkerboard/engine.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <random>
#include <system_error>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_split.h"
#include "api/book.h"
#include "api/play/computer_player.h"
#include "api/wording.h"
#include "engine/base/decoder.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"
#include "engine/record/pdn_lexer.h"
#include "platform/files.h"
#include "platform/folder_store.h"
#include "platform/system.h"
#include "search/clock.h"
#include "tools/version.h"

namespace crownhead::checkerboard {
namespace {

// By the `book` setting: off, all kinds of moves, good moves, best moves.
constexpr std::array<Score, 4> kBookMargins = {0, 10, 2, 0};

std::pair<std::string, std::string_view> FirstWord(std::string_view text) {
  const std::pair<std::string_view, std::string_view> parts =
      absl::StrSplit(absl::StripAsciiWhitespace(text), absl::MaxSplits(' ', 1));
  return {absl::AsciiStrToLower(parts.first), absl::StripAsciiWhitespace(parts.second)};
}

// `line` is the one to show, or null for the score of each.
std::string StatusLine(const GameState& game, const Analysis& analysis, const AnalysisLine* line) {
  constexpr size_t kLineWidth = 120;
  const double seconds = analysis.time.count();
  std::string text =
      absl::StrFormat("depth %d, %.1f s, %s nodes/s", analysis.depth, seconds,
                      Abbreviated(static_cast<double>(analysis.nodes) / std::max(seconds, 1e-6)));
  if (line != nullptr)
    return absl::StrCat(ScoreText(game, *line), ", ", text, ": ",
                        MovesText(line->moves, kLineWidth));
  for (const AnalysisLine& each : analysis.lines)
    absl::StrAppend(&text, "; ", each.moves[0].text, " ", ScoreText(game, each));
  return text;
}

// Only what is proved, since a match takes the engine's word for it.
Claim ClaimOf(const Analysis& analysis, const AnalysisLine& line) {
  if (!line.proof.has_value() || line.proof->rule_may_intervene) return Claim::kUnknown;
  const Score score = line.ScoreByRule();
  if (score > kMaxEvaluation) return Claim::kWin;
  if (!analysis.proof.has_value()) return Claim::kUnknown;
  return score == kDraw ? Claim::kDraw : IsBeyondEvaluation(score) ? Claim::kLoss : Claim::kUnknown;
}

}  // namespace

Limits LimitsOf(double seconds, int info, int more_info) {
  constexpr int kExactTime = 2;
  constexpr std::array<double, 4> kClockUnits = {0, 0.001, 0.01, 0.1};
  constexpr double kMostSeconds = 1e7;
  if (const double unit = kClockUnits[info >> 2 & 3]; unit > 0) {
    return Clock{.left = Seconds((more_info >> 16 & 0xffff) * unit),
                 .increment = Seconds((more_info & 0xffff) * unit)}
        .Allot();
  }
  const Seconds time(seconds > 0 ? std::min(seconds, kMostSeconds) : 0);
  if ((info & kExactTime) != 0) return {.time = WithinHardLimit(time)};
  // It is an average, so this is a clock that gains as much at each move.
  return Clock{.left = time * Clock().moves_to_expect}.Allot();
}

Engine::Engine(Settings defaults, std::filesystem::path file)
    : file_(std::move(file)), settings_(std::move(defaults)) {
  if (const absl::Status status = Load(); !status.ok()) {
    file_status_ = BadInput("cannot read the settings in ", QuotePath(file_.string()), ": ",
                            status.message(), "; mend it, or delete it");
  }
}

absl::Status Engine::Load() {
  constexpr size_t kMostBytes = 1 << 16;
  if (std::error_code none; !exists(file_, none)) return absl::OkStatus();
  ASSIGN_OR_RETURN(const std::string bytes, ReadFile(file_, kMostBytes));
  ASSIGN_OR_RETURN(Decoder decoder, Decoder::For(DetectEncoding(bytes)));
  return settings_.Parse(decoder.Decode(bytes));
}

std::optional<std::string> Engine::Obey(std::string_view command) {
  const std::lock_guard lock(mutex_);
  const auto [verb, rest] = FirstWord(command);
  const auto [name, value] = FirstWord(rest);
  if (verb == "name") return absl::StrCat("Crownhead ", kVersion);
  if (verb == "help") return "crownhead.html";
  if (verb == "about") {
    return absl::StrCat("Crownhead ", kVersion,
                        "\n\nA checkers engine with a learned evaluation and endgame tables.\n"
                        "It is free software, under the MIT licence.");
  }
  if (verb == "get") {
    if (name == "protocolversion") return "2";
    if (name == "gametype") return std::string(variant_.info().pdn.game_type);
    return name == "cpus" ? absl::StrCat(UsableCores()) : settings_.Get(name);
  }
  if (verb != "set" || (name != "gamehist" && !settings_.Get(name))) return std::nullopt;
  const absl::Status status = name == "gamehist" ? SetHistory(value) : Change(name, value);
  return status.ok() ? absl::StrCat(name, " is set") : absl::StrCat("error: ", status.message());
}

absl::Status Engine::Change(std::string_view name, std::string_view value) {
  RETURN_IF_ERROR(settings_.Set(name, value));
  // A file that could not be read may be a later version's, and is left as it is.
  if (file_.empty() || !file_status_.ok()) return file_status_;
  return FolderStore(file_.parent_path())->Write(file_.filename().string(), settings_.Format());
}

absl::Status Engine::SetHistory(std::string_view text) {
  history_.reset();
  const auto [position, moves] = FirstWord(text);
  std::vector<std::string> warnings;
  ASSIGN_OR_RETURN(std::unique_ptr<GameState> game, variant_.Load(position, warnings));
  RETURN_IF_ERROR(PlayEach(record::ListedMoves(moves),
                           [&game](std::string_view move) { return game->PlayOn(move); }));
  history_ = std::move(game);
  return absl::OkStatus();
}

absl::StatusOr<std::unique_ptr<GameState>> Engine::GameAt(const Board& board, int colour) {
  ASSIGN_OR_RETURN(std::unique_ptr<GameState> game, ReadBoard(variant_, board, colour));
  const std::lock_guard lock(mutex_);
  // It is for CheckerBoard to call a draw, so a game that the rules have ended starts afresh.
  if (history_ != nullptr && history_->PositionText() == game->PositionText() &&
      !history_->Result())
    return history_->Clone();
  return game;
}

Settings Engine::CurrentSettings() {
  const std::lock_guard lock(mutex_);
  return settings_;
}

absl::Status Engine::Prepare(const Settings& settings) {
  if (analyst_ != nullptr && settings == prepared_) return absl::OkStatus();
  analyst_.reset();
  ASSIGN_OR_RETURN(analyst_, variant_.CreateAnalyst({
                                 .threads = settings.threads,
                                 .hash_megabytes = static_cast<size_t>(settings.hash_megabytes),
                                 .use_tables = settings.uses_tables != 0,
                                 .table_store = FolderStore(settings.table_folder),
                                 .poll = [this] { return !turn_->must_play_now(); },
                             }));
  prepared_ = settings;
  warning_.clear();
  return absl::OkStatus();
}

Claim Engine::Play(const Turn& turn, Board& board, Move& move) {
  const std::lock_guard lock(search_mutex_);
  turn_ = &turn;
  const absl::StatusOr<Claim> claim = Think(turn, board, move);
  if (!claim.ok()) turn.show(absl::StrCat("error: ", claim.status().message()));
  return claim.value_or(Claim::kUnknown);
}

absl::StatusOr<Claim> Engine::Think(const Turn& turn, Board& board, Move& move) {
  const auto began = std::chrono::steady_clock::now();
  ASSIGN_OR_RETURN(const std::unique_ptr<GameState> game, GameAt(board, turn.colour));
  if (const std::optional<GameResult> result = game->Result()) {
    turn.show(ResultText(*game, *result));
    return result->winners.contains(game->ToMove()) ? Claim::kWin : Claim::kLoss;
  }
  const Settings settings = CurrentSettings();
  RETURN_IF_ERROR(Prepare(settings));
  if (!file_status_.ok()) warning_ = file_status_.message();
  const auto show = [&](const Analysis& analysis, const AnalysisLine& line) {
    for (std::string& warning : analyst_->TakeWarnings()) warning_ = std::move(warning);
    turn.show(absl::StrCat(StatusLine(*game, analysis, settings.all_scores ? nullptr : &line),
                           warning_.empty() ? "" : " | warning: ", warning_));
  };
  const auto progress = [&](const Analysis& step) { show(step, step.lines[0]); };

  Limits limits = turn.limits;
  if (limits.time.has_value()) *limits.time -= std::chrono::steady_clock::now() - began;
  Decision decision;
  if (settings.all_scores) {
    ASSIGN_OR_RETURN(decision.analysis,
                     analyst_->Analyze(*game, {.limits = limits, .lines = kAllLines}, progress));
    decision.move = decision.analysis.lines[0].moves[0];
  } else {
    ComputerPlayer player(*analyst_,
                          {.limits = limits,
                           .varies = settings.book > 0,
                           .book = BookOf(variant_.info(), {.use_book = settings.book > 0}),
                           .book_margin = kBookMargins[settings.book]},
                          std::random_device()());
    ASSIGN_OR_RETURN(decision, player.Decide(*game, {}, progress));
  }
  const AnalysisLine& line =
      *std::ranges::find(decision.analysis.lines, decision.move.text,
                         [](const AnalysisLine& each) { return each.moves[0].text; });
  if (decision.is_from_book) {
    turn.show(absl::StrCat("book: ", line.moves[0].text, " ", ScoreText(*game, line),
                           warning_.empty() ? "" : " | warning: ", warning_));
  } else {
    show(decision.analysis, line);
  }
  move = MoveOf(*game, decision.move);
  board = BoardOf(*game->After(decision.move));
  return ClaimOf(decision.analysis, line);
}

std::optional<Move> Engine::FindMove(const Board& board, int colour, int from, int to) const {
  const absl::StatusOr<std::unique_ptr<GameState>> game = ReadBoard(variant_, board, colour);
  if (!game.ok()) return std::nullopt;
  for (const MoveView& move : (*game)->PossibleMoves()) {
    if (move.route.front() + 1 == from && move.route.back() + 1 == to) return MoveOf(**game, move);
  }
  return std::nullopt;
}

}  // namespace crownhead::checkerboard
