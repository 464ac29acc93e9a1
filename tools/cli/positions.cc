#include "tools/cli/positions.h"

#include <cerrno>
#include <cstring>
#include <fstream>
#include <optional>
#include <string>
#include <string_view>

#include "absl/strings/str_cat.h"
#include "api/json.h"
#include "engine/base/errors.h"
#include "engine/base/line_reader.h"
#include "engine/base/text.h"
#include "nlohmann/json.hpp"
#include "tools/cli/common_flags.h"

namespace crownhead::cli {
namespace {

// `place` says in warnings and errors where the position was found.
absl::StatusOr<std::unique_ptr<GameState>> Load(const Variant& variant, std::string_view position,
                                                std::string_view place, const Console& console) {
  std::vector<std::string> warnings;
  absl::StatusOr<std::unique_ptr<GameState>> game = variant.Load(position, warnings);
  if (!game.ok()) return WithContext(game.status(), place);
  for (const std::string& warning : warnings) {
    console.Complain(absl::StrCat(place, ": warning: ", warning));
  }
  return game;
}

absl::Status PlayMoves(const Arguments& arguments, std::string_view place, GameState& game) {
  const absl::Status status = game.PlayAll(arguments.Text(kMovesFlag).value_or(""));
  return status.ok() ? status : WithContext(status, place);
}

// Spreadsheets write an empty row as its separators.
bool IsBlankOrComment(std::string_view line) {
  const std::string plain = NormalizeTyped(line);
  return plain.starts_with('#') || plain.find_first_not_of(",;\" \t") == std::string::npos;
}

absl::Status ForEachLine(std::istream& in, std::string_view name, const Variant& variant,
                         const Arguments& arguments, const Console& console,
                         const std::function<absl::Status(const GameState&)>& answer) {
  LineReader reader(in);
  const auto read = [&](std::string_view line) -> absl::StatusOr<std::unique_ptr<GameState>> {
    const std::string place = absl::StrCat(name, ", line ", reader.line_number());
    if (reader.too_long()) return BadInput(place, ": the line is too long to be a position");
    ASSIGN_OR_RETURN(std::unique_ptr<GameState> game, Load(variant, line, place, console));
    RETURN_IF_ERROR(PlayMoves(arguments, place, *game));
    return game;
  };

  absl::Status status;
  bool is_empty = true;
  while (const std::optional<std::string> line = reader.Next()) {
    if (!reader.too_long() && IsBlankOrComment(*line)) continue;
    is_empty = false;
    if (const absl::StatusOr<std::unique_ptr<GameState>> game = read(*line); game.ok()) {
      RETURN_IF_ERROR(answer(**game));
    } else {
      status = AlreadyReported();
      console.Complain(game.status().message());
      // Keeps the answers in step with the questions.
      if (arguments.Has(kJsonFlag)) {
        WriteJson(console.out,
                  {{"error", game.status().message()}, {"line", reader.line_number()}});
      }
    }
    if (!console.out.flush()) break;
  }
  if (in.bad()) return BadInput("cannot read ", name, ": ", std::strerror(errno));
  return is_empty ? BadInput(name, " holds no position") : status;
}

}  // namespace

absl::StatusOr<std::unique_ptr<GameState>> ReadGame(const Variant& variant,
                                                    const Arguments& arguments,
                                                    const Console& console) {
  std::unique_ptr<GameState> game = variant.NewGame();
  if (const std::optional<std::string_view> position = arguments.Text(kPositionFlag)) {
    ASSIGN_OR_RETURN(game, Load(variant, *position, "--position", console));
  }
  RETURN_IF_ERROR(PlayMoves(arguments, "--moves", *game));
  return game;
}

absl::Status ForEachGame(const Variant& variant, const Arguments& arguments, const Console& console,
                         const std::function<absl::Status(const GameState&)>& answer) {
  RETURN_IF_ERROR(arguments.Exclude(kPositionFlag, kPositionsFlag));
  const std::optional<std::string_view> path = arguments.Text(kPositionsFlag);
  if (!path.has_value()) {
    ASSIGN_OR_RETURN(const std::unique_ptr<GameState> game, ReadGame(variant, arguments, console));
    return answer(*game);
  }
  if (path == "-") {
    return ForEachLine(console.in, "standard input", variant, arguments, console, answer);
  }
  const std::string name = QuotePath(*path);
  std::ifstream file(std::string(*path), std::ios::binary);
  if (!file) return BadInput("cannot open ", name, ": ", std::strerror(errno));
  return ForEachLine(file, name, variant, arguments, console, answer);
}

absl::StatusOr<std::vector<std::unique_ptr<GameState>>> ReadGames(const Variant& variant,
                                                                  const Arguments& arguments,
                                                                  const Console& console) {
  std::vector<std::unique_ptr<GameState>> games;
  RETURN_IF_ERROR(ForEachGame(variant, arguments, console, [&games](const GameState& game) {
    games.push_back(game.Clone());
    return absl::OkStatus();
  }));

  return games;
}

}  // namespace crownhead::cli
