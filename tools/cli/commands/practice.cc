#include <algorithm>
#include <filesystem>
#include <functional>
#include <limits>
#include <map>
#include <memory>
#include <optional>
#include <ostream>
#include <set>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/time/clock.h"
#include "absl/time/time.h"
#include "api/json.h"
#include "api/review/review.h"
#include "api/study/progress.h"
#include "api/study/puzzle.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"
#include "nlohmann/json.hpp"
#include "platform/data_folder.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/common_flags.h"
#include "tools/cli/game_files.h"
#include "tools/play/game_saver.h"
#include "tools/practice/progress_file.h"
#include "tools/practice/session.h"

namespace crownhead::cli {
namespace {

using study::Puzzle;

constexpr Flag kMistakesFlag = {
    "mistakes", "",
    "Review the games, and pose the positions where they went wrong. With no file, your saved "
    "games, the latest first."};
constexpr Flag kPlayerFlag = {
    "player", "NAME",
    "Whose mistakes: a name or a colour. Default: everyone's but the computer's."};
constexpr Flag kGradeFlag = {"grade", "N",
                             "Only the program's puzzles of this grade, from 1 to 5."};
constexpr Flag kAgainFlag = {"again", "", "Also those that are done, or not yet due."};
constexpr Flag kListFlag = {"list", "", "List the puzzles and how each stands, and pose none."};
constexpr Flag kProgressFlag = OutputFlag(
    "progress", "Where progress is kept. Default: ~/.local/share/crownhead/practice.json.",
    "FILE|off");
constexpr Flag kTodayFlag = {"today", "DATE", "Take this to be the date: 2027-01-31."};

std::optional<std::filesystem::path> ProgressPath(const Arguments& arguments) {
  const std::optional<std::string_view> named = arguments.Text(kProgressFlag);
  if (!named.has_value()) return DataFolder("practice.json");
  return absl::EqualsIgnoreCase(*named, "off") ? std::nullopt
                                               : std::optional<std::filesystem::path>(*named);
}

absl::StatusOr<study::Day> ReadToday(const Arguments& arguments) {
  const std::string now = absl::FormatTime("%Y-%m-%d", absl::Now(), absl::LocalTimeZone());
  const absl::StatusOr<study::Day> day = study::ParseDay(arguments.Text(kTodayFlag).value_or(now));
  if (!day.ok()) return UsageError("--today: ", day.status().message());
  return *day;
}

// The latest first.
absl::StatusOr<std::vector<std::string>> SavedGamePaths() {
  const std::filesystem::path folder = play::GamesFolder().value_or("");
  RETURN_IF_ERROR(play::LatestGamePath(folder).status());
  std::vector<std::string> paths;
  std::error_code error;
  for (std::filesystem::directory_iterator file(folder, error), end; file != end;
       file.increment(error)) {
    if (file->path().extension() == ".pdn") paths.push_back(file->path().string());
  }
  std::ranges::sort(paths, std::greater());
  return paths;
}

// Finds puzzles one at a time, since a review is slow, and hands on those that are wanted.
class Practice {
 public:
  Practice(const Arguments& arguments, const Console& console, EngineOptions engine, Limits limits,
           study::Day today)
      : arguments_(arguments),
        console_(console),
        engine_(std::move(engine)),
        limits_(limits),
        today_(today),
        file_(ProgressPath(arguments)),
        session_({std::bind_front(&Practice::AnalystFor, this), file_, today, limits,
                  arguments.Has(kJsonFlag)},
                 console) {}

  absl::Status Run() {
    RETURN_IF_ERROR(file_.Read());
    const absl::Status status = OfferAll();
    if (arguments_.Has(kListFlag) || (!status.ok() && session_.posed() == 0)) return status;
    if (!session_.is_over() && !arguments_.Has(kJsonFlag)) {
      console_.out << (offered_.empty() ? "There is nothing to practise here.\n"
                       : session_.posed() == 0
                           ? "None of these is new or due. Add --again to do them anyway.\n"
                           : "\nThat was the last one.\n");
    }
    session_.SumUp();
    return status;
  }

 private:
  absl::Status OfferAll() {
    if (const std::optional<std::string_view> path = arguments_.Text(kFileFlag))
      return OfferFile(*path);
    if (!arguments_.Has(kMistakesFlag) && !arguments_.Has(kPlayerFlag)) return OfferOwn();
    ASSIGN_OR_RETURN(const std::vector<std::string> paths, SavedGamePaths());
    absl::Status status;
    for (const std::string& path : paths) {
      if (!session_.is_over()) status.Update(OfferFile(path));
    }
    return status;
  }

  // What is due, wherever it came from, and then the program's puzzles.
  absl::Status OfferOwn() {
    ASSIGN_OR_RETURN(const Variant* variant, ReadVariant(arguments_));
    ASSIGN_OR_RETURN(const auto grade, arguments_.Integer(kGradeFlag, 1, study::kHardestGrade));
    ASSIGN_OR_RETURN(const auto number,
                     arguments_.Integer(kNumberFlag, 1, std::numeric_limits<int>::max()));
    std::vector<Puzzle> puzzles = study::ShippedPuzzles();
    std::erase_if(puzzles, [&](const Puzzle& puzzle) { return puzzle.variant != variant; });
    const std::string_view name = variant->info().name;
    if (number > std::ssize(puzzles))
      return BadInput("there is no puzzle ", *number, " of ", name, ": it has ", puzzles.size());
    if (number.has_value()) return Offer(puzzles[*number - 1]);

    std::vector<Puzzle> due = file_.progress().Due(today_);
    std::erase_if(due, [&](const Puzzle& puzzle) {
      return arguments_.Has(kGameFlag) && puzzle.variant != variant;
    });
    puzzles.insert(puzzles.begin(), due.begin(), due.end());
    if (puzzles.empty())
      return BadInput("the program has no puzzles of ", name, "; name a file, or add --mistakes");
    for (const Puzzle& puzzle : puzzles) {
      if (grade.value_or(puzzle.grade) == puzzle.grade) RETURN_IF_ERROR(Offer(puzzle));
    }
    return absl::OkStatus();
  }

  absl::Status OfferFile(std::string_view path) {
    const std::optional<std::string_view> player = arguments_.Text(kPlayerFlag);
    const bool reviews_all = arguments_.Has(kMistakesFlag) || player.has_value();
    bool has_player = false;
    const absl::Status status =
        ForEachFiledGame(path, arguments_, console_, [&](const FiledGame& filed) -> absl::Status {
          if (filed.record.failed()) return absl::OkStatus();
          if (!reviews_all && filed.record.Find("FEN").has_value()) {
            RETURN_IF_ERROR(OfferProblem(filed));
          } else if (const PlayerSet seats = study::SeatsOf(filed, player.value_or(""));
                     !seats.empty()) {
            has_player = true;
            RETURN_IF_ERROR(OfferMistakes(filed, seats));
          }
          return session_.is_over() ? absl::AbortedError("") : absl::OkStatus();
        });
    if (status.ok() && player.has_value() && !has_player && arguments_.Has(kFileFlag))
      return BadInput("no game has a player named ", Quote(*player));
    return absl::IsAborted(status) ? absl::OkStatus() : status;
  }

  absl::Status OfferProblem(const FiledGame& filed) {
    ASSIGN_OR_RETURN(Analyst* const analyst, AnalystFor(*filed.variant));
    ASSIGN_OR_RETURN(const std::optional<Puzzle> puzzle,
                     study::PoseProblem(filed, *analyst, {.limits = limits_}));
    return puzzle.has_value() ? Offer(*puzzle) : absl::OkStatus();
  }

  absl::Status OfferMistakes(const FiledGame& filed, PlayerSet seats) {
    if (console_.err_is_terminal)
      console_.Complain(absl::StrCat("reviewing game ", filed.record.number));
    ASSIGN_OR_RETURN(Analyst* const analyst, AnalystFor(*filed.variant));
    ASSIGN_OR_RETURN(const review::GameReview review,
                     review::Review(filed, *analyst, {.limits = limits_}));
    for (const Puzzle& puzzle : study::MistakesOf(filed, review, seats))
      RETURN_IF_ERROR(Offer(puzzle));
    return absl::OkStatus();
  }

  absl::Status Offer(const Puzzle& puzzle) {
    if (session_.is_over() || !offered_.insert(puzzle.Id()).second) return absl::OkStatus();
    const bool is_new = file_.progress().IsNew(puzzle);
    const bool is_due = file_.progress().IsDue(puzzle, today_);
    if (arguments_.Has(kListFlag)) {
      List(puzzle, is_new ? "new" : is_due ? "due" : "done");
    } else if (is_new || is_due || arguments_.Has(kAgainFlag) || arguments_.Has(kNumberFlag)) {
      return session_.Pose(puzzle);
    }
    return absl::OkStatus();
  }

  void List(const Puzzle& puzzle, std::string_view status) const {
    Json json = PuzzleJson(puzzle);
    json["status"] = status;
    if (arguments_.Has(kJsonFlag)) return WriteJson(console_.out, json);
    console_.out << status << (status.size() < 4 ? "   " : "  ") << practice::Heading(puzzle)
                 << ". " << json.value("task", "") << ' ' << puzzle.position << '\n'
                 << std::flush;
  }

  absl::StatusOr<Analyst*> AnalystFor(const Variant& variant) {
    std::unique_ptr<Analyst>& analyst = analysts_[&variant];
    if (analyst == nullptr) {
      ASSIGN_OR_RETURN(analyst, variant.CreateAnalyst(engine_));
    }
    PrintWarnings(*analyst, console_);
    analyst->Forget();
    return analyst.get();
  }

  const Arguments& arguments_;
  const Console& console_;
  const EngineOptions engine_;
  const Limits limits_;
  const study::Day today_;
  practice::ProgressFile file_;
  practice::Session session_;
  std::map<const Variant*, std::unique_ptr<Analyst>> analysts_;
  std::set<std::string> offered_;  // By Puzzle::Id.
};

absl::Status RunPractice(const Arguments& arguments, const Console& console) {
  for (const Flag& flag : {kFileFlag, kMistakesFlag, kPlayerFlag, kNumberFlag})
    RETURN_IF_ERROR(arguments.Exclude(kGradeFlag, flag));
  if (arguments.Text(kFileFlag) == "-" && !arguments.Has(kListFlag))
    return UsageError("practice reads your moves from standard input, so name a file");
  ASSIGN_OR_RETURN(const Limits limits, ReadLimits(arguments));
  ASSIGN_OR_RETURN(const study::Day today, ReadToday(arguments));
  ASSIGN_OR_RETURN(EngineOptions engine, ReadEngineOptions(arguments, {.threads = 1}));
  return Practice(arguments, console, std::move(engine), limits, today).Run();
}

}  // namespace

Command PracticeCommand() {
  return {
      .name = "practice",
      .summary = "Solve problems, or replay your own mistakes",
      .description =
          "Poses the puzzles that are due, and then the program's own, the easiest first. Given a "
          "file, it poses its problems, and reviews its games for the positions where they went "
          "wrong.\n"
          "The engine defends, accepts every move that keeps the result, and shows what is wrong "
          "with one that does not. Type hint for help by steps, or solution. What you miss comes "
          "back tomorrow, and then after 3, 7 and 21 days.",
      .flags = WithGameFlags(
          {WithHelp(kFileFlag, "A PDN file of problems or games."),
           WithHelp(kNumberFlag, "Only this record of the file, or this puzzle, from 1."),
           kEncodingFlag, kMistakesFlag, kPlayerFlag, kGradeFlag, kAgainFlag, kListFlag,
           kProgressFlag, kTodayFlag,
           WithHelp(kTimeFlag, "The most time for judging a move: 500ms, 5s."),
           WithHelp(kNodesFlag,
                    "The most positions for judging a move. Default: 4M, or 1M with four players."),
           WithHelp(kThreadsFlag, "Threads to use. Default: 1."), kHashFlag, kTablebasesFlag,
           kCpuFlag, kJsonFlag}),
      .examples = {{"", "What is due, and then new puzzles"},
                   {"--game super --grade 1", "The easiest of Super Checkers"},
                   {"problems.pdn", "Solve a collection"},
                   {"--mistakes", "Where your saved games went wrong"},
                   {"games.pdn --player Smith", "Where one player's did"}},
      .run = RunPractice,
      .operand = &kFileFlag,
  };
}

}  // namespace crownhead::cli
