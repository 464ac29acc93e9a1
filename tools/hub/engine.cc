#include "tools/hub/engine.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <condition_variable>
#include <filesystem>
#include <optional>
#include <random>
#include <string>
#include <system_error>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "api/book.h"
#include "api/play/computer_player.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"
#include "engine/record/pdn_lexer.h"
#include "platform/folder_store.h"
#include "tools/hub/notation.h"

namespace crownhead::hub {
namespace {

constexpr double kMostOverhead = 60;
constexpr int64_t kMostMegabytes = 1 << 20;
// Lines of `info` before this would only slow a fast game.
constexpr std::chrono::milliseconds kQuietStart{20};

void Sleep(const std::stop_token& stop, std::chrono::nanoseconds time) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any().wait_for(lock, stop, time, [] { return false; });
}

std::string InMen(Score score) { return absl::StrFormat("%.2f", score / 100.0); }

Message Info(const Analysis& analysis) {
  const AnalysisLine& best = analysis.lines[0];
  const double seconds = analysis.time.count();
  const auto write = [](std::string* text, const MoveView& move) { *text += FormatMove(move); };
  // Only a known distance may be written as one.
  const Score score = best.ScoreByRule();
  return {"info",
          {{"depth", absl::StrCat(analysis.depth)},
           {"score", InMen(HasDistance(score) ? score : AsUnproved(score))},
           {"nodes", absl::StrCat(analysis.nodes)},
           {"time", absl::StrFormat("%.3f", seconds)},
           {"nps", absl::StrFormat("%.1f", static_cast<double>(analysis.nodes) /
                                               std::max(seconds, 1e-6) / 1e6)},
           {"pv", absl::StrJoin(best.moves, " ", write)}}};
}

}  // namespace

bool Engine::Obey(std::string_view line) {
  const absl::StatusOr<Message> message = Message::Parse(line);
  if (message.ok() && message->command == "quit") return false;
  if (const absl::Status status = message.ok() ? Dispatch(*message) : message.status();
      !status.ok())
    Refuse(line, status.message());
  return true;
}

// Better no move than one for another position, or by other rules.
void Engine::Refuse(std::string_view line, std::string_view cause) {
  const std::vector<std::string_view> words =
      absl::StrSplit(line, absl::ByAnyChar(" \t=\""), absl::SkipEmpty());
  if (!words.empty() && words[0] == "pos")
    game_ = BadInput("there is no position: the last pos was refused (", cause, ")");
  const std::array<std::string_view, 2> variant = {"name", "variant"};
  if (!words.empty() && words[0] == "set-param" && !std::ranges::search(words, variant).empty())
    variant_status_ = BadInput("there is no game: the last variant was refused (", cause, ")");
  Complain(cause);
}

void Engine::Complain(std::string_view cause) {
  Send({"error", {{"message", std::string(cause)}}});
}

absl::Status Engine::Dispatch(const Message& message) {
  const std::string& command = message.command;
  if (command == "pos") return SetPosition(message);
  if (command == "level") return SetLevel(message);
  if (command == "go") return Go(message);
  if (command == "set-param") return SetParameter(message);
  if (command == "hub") {
    Introduce();
  } else if (command == "init") {
    RETURN_IF_ERROR(Prepare());
    Send({"ready"});
  } else if (command == "ping") {
    Send({"pong"});
  } else if (command == "ponder-hit") {
    PonderHit();
  } else if (command == "stop") {
    Stop();
  } else if (command == "new-game") {
    Stop();
    if (analyst_ != nullptr) analyst_->Forget();
  } else if (!command.empty()) {
    return BadInput("there is no command ", Quote(command));
  }
  return absl::OkStatus();
}

void Engine::Introduce() {
  const auto games = GameNames([](const VariantInfo& info) { return info.speaks_hub; });
  Send({"id", {{"name", "Crownhead"}, {"version", std::string(version_)}}});
  Send({"param",
        {{"name", "variant"},
         {"value", std::string(variant_->info().name)},
         {"type", "enum"},
         {"values", absl::StrJoin(games, " ")}}});
  Send({"param",
        {{"name", "hash"},
         {"value", absl::StrCat(options_.hash_megabytes)},
         {"type", "int"},
         {"min", "1"},
         {"max", absl::StrCat(kMostMegabytes)}}});
  Send({"param",
        {{"name", "threads"},
         {"value", absl::StrCat(options_.threads)},
         {"type", "int"},
         {"min", "1"},
         {"max", absl::StrCat(EngineOptions::kMaxThreads)}}});
  Send({"param",
        {{"name", "tablebases"},
         {"value", !options_.use_tables   ? "off"
                   : options_.table_store ? options_.table_store->NameOf("")
                                          : ""},
         {"type", "string"}}});
  Send({"param",
        {{"name", "book"}, {"value", options_.use_book ? "true" : "false"}, {"type", "bool"}}});
  Send({"param",
        {{"name", "move-overhead"},
         {"value", absl::StrCat(overhead_.count())},
         {"type", "real"},
         {"min", "0"},
         {"max", absl::StrCat(kMostOverhead)}}});
  Send({"wait"});
}

absl::Status Engine::SetParameter(const Message& message) {
  const std::string_view name = message.Find("name").value_or("");
  const std::optional<std::string_view> value = message.Find("value");
  if (!value.has_value()) return BadInput("set-param needs a name and a value");
  const Message setting = {"", {{std::string(name), std::string(*value)}}};
  Stop();
  if (name == "move-overhead") {
    ASSIGN_OR_RETURN(const auto seconds, setting.Number(name, 0, kMostOverhead));
    overhead_ = Seconds(*seconds);
    return absl::OkStatus();
  }
  if (name == "book") {
    const std::string word = absl::AsciiStrToLower(*value);
    if (!HasWord("true false", word)) return BadInput("book is true or false, not ", Quote(*value));
    options_.use_book = word == "true";
    return absl::OkStatus();
  }
  if (name == "hash") {
    ASSIGN_OR_RETURN(const auto megabytes, setting.Integer(name, 1, kMostMegabytes));
    options_.hash_megabytes = *megabytes;
  } else if (name == "threads") {
    ASSIGN_OR_RETURN(const auto threads, setting.Integer(name, 1, EngineOptions::kMaxThreads));
    options_.threads = static_cast<int>(*threads);
  } else if (name == "tablebases") {
    if (std::error_code unknown;
        !value->empty() && value != "off" && !std::filesystem::is_directory(*value, unknown)) {
      return BadInput("there is no folder ", QuotePath(*value), " for the endgame tables");
    }
    options_.use_tables = value != "off";
    options_.table_store = FolderStore(*value);
  } else if (name == "variant") {
    ASSIGN_OR_RETURN(const Variant* variant, FindVariant(*value));
    if (!variant->info().speaks_hub)
      return BadInput("the protocol cannot carry ", variant->info().name);
    variant_status_ = absl::OkStatus();
    if (std::exchange(variant_, variant) != variant && game_.ok()) game_ = variant->NewGame();
  } else {
    return BadInput("there is no parameter ", Quote(name));
  }
  analyst_.reset();
  return absl::OkStatus();
}

absl::Status Engine::Prepare() {
  if (analyst_ != nullptr) return absl::OkStatus();
  options_.claims_memory = true;
  ASSIGN_OR_RETURN(analyst_, variant_->CreateAnalyst(options_));
  for (const std::string& warning : analyst_->TakeWarnings()) Complain(warning);
  return absl::OkStatus();
}

absl::Status Engine::SetPosition(const Message& message) {
  std::unique_ptr<GameState> game = variant_->NewGame();
  if (const std::optional<std::string_view> text = message.Find("pos")) {
    ASSIGN_OR_RETURN(game, ParsePosition(*variant_, *text));
  } else if (!message.Find("start") && !message.Find("moves")) {
    return BadInput("pos needs pos=POSITION");
  }
  RETURN_IF_ERROR(PlayEach(record::ListedMoves(message.Find("moves").value_or("")),
                           [&game](std::string_view move) { return Play(*game, move); }));
  // It is for the other end to call a draw.
  if (game->Result().has_value()) {
    ASSIGN_OR_RETURN(game, ParsePosition(*variant_, FormatPosition(*game)));
  }
  game_ = std::move(game);
  return absl::OkStatus();
}

absl::Status Engine::SetLevel(const Message& message) {
  Level level = level_is_used_ ? Level() : level_;
  RETURN_IF_ERROR(level.Add(message));
  level_ = level;
  level_is_used_ = false;
  return absl::OkStatus();
}

absl::Status Engine::Go(const Message& message) {
  const auto received = std::chrono::steady_clock::now();
  if (!message.Find("think") && !message.Find("ponder") && !message.Find("analyze"))
    return BadInput("go needs think, ponder or analyze");
  const Mode mode = message.Find("think")    ? Mode::kThink
                    : message.Find("ponder") ? Mode::kPonder
                                             : Mode::kAnalyze;
  level_is_used_ = true;
  RETURN_IF_ERROR(variant_status_);
  RETURN_IF_ERROR(game_.status());
  if (const std::optional<GameResult> result = (*game_)->Result())
    return BadInput("the game is over (", result->reason, ")");
  Stop();
  ASSIGN_OR_RETURN(limits_, level_.ToLimits(overhead_));
  RETURN_IF_ERROR(Prepare());

  stop_ = {};
  pondering_ = {};
  if (mode != Mode::kPonder) pondering_.request_stop();
  Limits limits = limits_;
  if (mode == Mode::kPonder) limits.time = limits.soft_time = limits.usual_time = std::nullopt;
  if (limits.time.has_value()) *limits.time -= std::chrono::steady_clock::now() - received;
  searcher_ =
      std::jthread([this, game = (*game_)->Clone(), limits, mode] { Search(*game, limits, mode); });
  return absl::OkStatus();
}

void Engine::Search(const GameState& game, const Limits& limits, Mode mode) {
  const auto inform = [&](const Analysis& step) {
    if (step.time >= kQuietStart || mode == Mode::kAnalyze) Send(Info(step));
  };
  bool is_from_book = false;
  const auto think = [&]() -> absl::StatusOr<Analysis> {
    ComputerPlayer player(
        *analyst_, {.limits = limits, .varies = false, .book = BookOf(variant_->info(), options_)},
        std::random_device()());
    ASSIGN_OR_RETURN(Decision decision, player.Decide(game, stop_.get_token(), inform));
    is_from_book = decision.is_from_book;
    return std::move(decision.analysis);
  };
  const absl::StatusOr<Analysis> analysis =
      mode == Mode::kAnalyze
          ? analyst_->Analyze(game, {.limits = limits, .stop = stop_.get_token()}, inform)
          : think();
  for (const std::string& warning : analyst_->TakeWarnings()) Complain(warning);
  if (!analysis.ok()) return Complain(analysis.status().message());
  while (mode == Mode::kPonder && !pondering_.stop_requested())
    Sleep(pondering_.get_token(), std::chrono::hours(1));

  const std::vector<MoveView>& line = analysis->lines[0].moves;
  Message done = {"done", {{"move", FormatMove(line[0])}}};
  if (line.size() > 1) done.arguments.emplace_back("ponder", FormatMove(line[1]));
  Send(is_from_book
           ? Message{"info", {{"book", "true"}, {"score", InMen(analysis->lines[0].score)}}}
           : Info(*analysis));
  Send(done);
}

// The clock starts now, and the search has a head start.
void Engine::PonderHit() {
  if (!pondering_.request_stop() || !limits_.time.has_value()) return;
  timer_ = std::jthread(
      [stop = stop_,
       time = std::min(*limits_.time, limits_.usual_time.value_or(*limits_.time))]() mutable {
        Sleep(stop.get_token(), time);
        stop.request_stop();
      });
}

void Engine::Stop() {
  stop_.request_stop();
  pondering_.request_stop();
  if (timer_.joinable()) timer_.join();
  if (searcher_.joinable()) searcher_.join();
}

void Engine::Send(const Message& message) {
  const std::lock_guard lock(out_mutex_);
  out_ << message.Format() << '\n' << std::flush;
}

}  // namespace crownhead::hub
