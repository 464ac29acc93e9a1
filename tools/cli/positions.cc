#include "tools/cli/positions.h"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "absl/strings/str_cat.h"
#include "api/json.h"
#include "api/records/game_file.h"
#include "engine/base/errors.h"
#include "engine/base/line_reader.h"
#include "engine/base/text.h"
#include "nlohmann/json.hpp"
#include "tools/cli/common_flags.h"

namespace crownhead::cli {
namespace {

using Answer = std::function<absl::Status(const GameState&)>;

absl::Status PlayMoves(const Arguments& arguments, std::string_view place, GameState& game) {
  const absl::Status status = game.PlayAll(arguments.Text(kMovesFlag).value_or(""));
  return status.ok() ? status : WithContext(status, place);
}

// Spreadsheets write an empty row as its separators, PDN ends a position with a star, and Markdown
// has its fences.
bool IsBlankOrComment(std::string_view line) {
  const std::string plain = NormalizeTyped(line);
  return plain.find_first_of("#%`") == 0 ||
         plain.find_first_not_of(",;\"* \t") == std::string::npos;
}

// Answers the positions of a file in turn. A bad one is reported, and fails the whole at the end.
class PositionList {
 public:
  PositionList(InputFile& input, const Variant& variant, const Arguments& arguments,
               const Console& console, const Answer& answer)
      : input_(input),
        variant_(variant),
        arguments_(arguments),
        console_(console),
        answer_(answer) {}

  absl::Status Read(LineReader lines) {
    RETURN_IF_ERROR(IsPdn(lines) ? ReadRecords(std::move(lines)) : ReadLines(lines));
    return status_.value_or(BadInput(input_.name(), " holds no position"));
  }

 private:
  absl::Status ReadLines(LineReader& lines) {
    for (std::optional<std::string> line; console_.out && (line = lines.Next());) {
      const bool is_too_long = line->size() > LineReader::kLongestLine;
      if (!is_too_long && IsBlankOrComment(*line)) continue;
      std::vector<std::string> warnings;
      auto game = is_too_long ? BadInput("the line is too long to be a position")
                              : variant_.Load(WithoutControls(*line), warnings);
      for (std::string& warning : warnings)
        input_.Report(Place(lines.line_number()),
                      {.message = std::move(warning), .is_error = false});
      RETURN_IF_ERROR(Give(std::move(game), lines.line_number()));
    }
    return absl::OkStatus();
  }

  absl::Status ReadRecords(LineReader lines) {
    GameFile file(std::move(lines), variant_);
    while (console_.out) {
      std::optional<record::GameRecord> record = file.Next();
      if (!record.has_value()) break;
      const FiledGame game = Examine(*std::move(record), variant_);
      const auto fault = std::ranges::find_if(game.record.problems, &record::Problem::is_error);
      if (game.record.failed()) {
        RETURN_IF_ERROR(Give(BadInput(fault->message), fault->line));
      } else if (game.variant != &variant_) {
        RETURN_IF_ERROR(Give(BadInput("this is a game of ", game.variant->info().name,
                                      ", or has other rules than the flags give"),
                             game.record.line));
      } else {
        input_.Report(game.record);
        RETURN_IF_ERROR(Give(game.After(game.PliesToPosition()), game.record.line));
      }
    }
    return absl::OkStatus();
  }

  absl::Status Give(absl::StatusOr<std::unique_ptr<GameState>> game, int line) {
    const absl::Status read = game.ok() ? PlayMoves(arguments_, Place(line), **game)
                                        : WithContext(game.status(), Place(line));
    if (read.ok()) {
      RETURN_IF_ERROR(answer_(**game));
    } else {
      console_.Complain(read.message());
      // Keeps the answers in step with the questions.
      if (arguments_.Has(kJsonFlag))
        WriteJson(console_.out, {{"error", read.message()}, {"line", line}});
    }
    status_ = read.ok() ? status_.value_or(read) : AlreadyReported();
    console_.out.flush();
    return absl::OkStatus();
  }

  std::string Place(int line) const { return absl::StrCat(input_.name(), ", line ", line); }

  InputFile& input_;
  const Variant& variant_;
  const Arguments& arguments_;
  const Console& console_;
  const Answer& answer_;
  std::optional<absl::Status> status_;  // Nothing, until there has been a position.
};

}  // namespace

absl::StatusOr<std::unique_ptr<GameState>> ReadGame(const Variant& variant,
                                                    const Arguments& arguments,
                                                    const Console& console) {
  std::unique_ptr<GameState> game = variant.NewGame();
  if (const std::optional<std::string_view> position = arguments.Text(kPositionFlag)) {
    std::vector<std::string> warnings;
    absl::StatusOr<std::unique_ptr<GameState>> loaded = variant.Load(*position, warnings);
    if (!loaded.ok()) return WithContext(loaded.status(), "--position");
    for (const std::string& warning : warnings) console.Complain("--position: warning: " + warning);
    game = *std::move(loaded);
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
  return InputFile::Read(*path, arguments, console, [&](InputFile& input, LineReader lines) {
    return PositionList(input, variant, arguments, console, answer).Read(std::move(lines));
  });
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
