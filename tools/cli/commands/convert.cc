#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "api/json.h"
#include "api/wording.h"
#include "nlohmann/json.hpp"
#include "tools/cli/commands/commands.h"
#include "tools/cli/common_flags.h"
#include "tools/cli/game_files.h"

namespace crownhead::cli {
namespace {

constexpr Flag kCheckFlag = {
    "check", "", "Write no games, only how many there are and how fast they were read."};

Json GameJson(const FiledGame& game) {
  const auto or_null = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
  Json json = {{"game", game.variant != nullptr ? Json(game.variant->info().name) : Json()},
               {"tags", Json::object()},
               {"start", or_null(game.replayed.start)},
               {"moves", game.replayed.moves},
               {"position", or_null(game.replayed.position)},
               {"result", game.result ? ResultJson(*game.variant->NewGame(), game.result) : Json()},
               {"problems", Json::array()},
               {"ok", !game.record.failed()}};
  for (const record::Tag& tag : game.record.tags) json["tags"][tag.name] = tag.value;
  for (const record::Problem& problem : game.record.problems) {
    json["problems"].push_back(absl::StrCat("line ", problem.line, ": ",
                                            problem.is_error ? "" : "warning: ", problem.Text()));
  }
  return json;
}

absl::Status Check(std::string_view path, const Arguments& arguments, const Console& console) {
  const auto start = std::chrono::steady_clock::now();
  int64_t games = 0;
  int64_t bad = 0;
  int64_t plies = 0;
  absl::Status status = ForEachFiledGame(path, arguments, console, [&](const FiledGame& game) {
    ++games;
    bad += game.record.failed();
    plies += std::ssize(game.replayed.moves);
    return absl::OkStatus();
  });
  if (games == 0) return status;
  const double seconds =
      std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  if (arguments.Has(kJsonFlag)) {
    WriteJson(console.out,
              {{"games", games}, {"bad_games", bad}, {"plies", plies}, {"seconds", seconds}});
  } else {
    console.out << absl::StreamFormat(
        "%s (%d bad) and %s in %.2f s, %s games a second.\n", Counted(games, "game", "games"), bad,
        Counted(plies, "ply", "plies"), seconds, Abbreviated(static_cast<double>(games) / seconds));
  }
  return status;
}

absl::Status RunConvert(const Arguments& arguments, const Console& console) {
  const std::optional<std::string_view> path = arguments.Text(kFileFlag);
  if (!path.has_value()) return UsageError("convert needs a file, or - for standard input");
  if (arguments.Has(kCheckFlag)) return Check(*path, arguments, console);
  return ForEachFiledGame(*path, arguments, console, [&](FiledGame game) {
    if (arguments.Has(kJsonFlag)) {
      WriteJson(console.out, GameJson(game));
    } else if (!game.record.failed()) {
      console.out << FormatPdn(std::move(game));
    }
    return absl::OkStatus();
  });
}

}  // namespace

Command ConvertCommand() {
  return {
      .name = "convert",
      .summary = "Check a game file, and print it as PDN or JSON",
      .description =
          "Reads PDN as people and programs really write it, checks every move, and writes PDN 3.0 "
          "to standard output with all its tags, comments and variations.\n"
          "A bad game is reported with its line and cause, and is left out of the PDN. The rest "
          "are still written, and the exit status is 1.",
      .flags = WithGameFlags({kFileFlag, kNumberFlag, kEncodingFlag, kCheckFlag, kJsonFlag},
                             kUsualGameFlag),
      .examples = {{"games.pdn --check", "Only look for mistakes"},
                   {"games.pdn --number 3 --json", "One game, for a script"}},
      .run = RunConvert,
      .operand = &kFileFlag,
  };
}

}  // namespace crownhead::cli
