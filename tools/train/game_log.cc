#include "tools/train/game_log.h"

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "engine/errors.h"
#include "engine/files.h"
#include "engine/text.h"

namespace crownhead::train {
namespace {

std::string Heading(std::string_view game) { return absl::StrCat("crownhead-selfplay 1 ", game); }

std::optional<LoggedGame> ParseGame(std::string_view line) {
  const std::vector<std::string_view> words = absl::StrSplit(line, ' ');
  LoggedGame game;
  if (!absl::SimpleAtoi(words[0], &game.seed)) return std::nullopt;
  for (const std::string_view word : std::span(words).subspan(1)) {
    uint32_t index = 0;
    if (!absl::SimpleAtoi(word, &index) || index > UINT16_MAX) return std::nullopt;
    game.moves.push_back(index);
  }
  return game;
}

struct Log {
  std::vector<LoggedGame> games;
  uintmax_t whole_bytes = 0;  // Up to the end of the last whole line.
};

absl::StatusOr<Log> ReadLog(const std::filesystem::path& path, std::string_view game) {
  std::ifstream file(path, std::ios::binary);
  if (!file) return FileError("open", path);
  Log log;
  int number = 0;
  for (std::string line; std::getline(file, line);) {
    const std::string_view text = absl::StripAsciiWhitespace(line);
    if (++number == 1 && text != Heading(game)) {
      return BadInput(QuotePath(path.native()), " is not a self-play log of ", game);
    }
    if (file.eof()) break;
    log.whole_bytes += line.size() + 1;
    if (text == Heading(game)) continue;
    std::optional<LoggedGame> parsed = ParseGame(text);
    if (!parsed.has_value()) {
      return BadInput(QuotePath(path.native()), ", line ", number, ": ", Quote(text),
                      " is not a game of ", game);
    }
    log.games.push_back(*std::move(parsed));
  }
  if (file.bad()) return FileError("read", path);
  return log;
}

}  // namespace

absl::StatusOr<std::vector<LoggedGame>> ReadGameLog(const std::filesystem::path& path,
                                                    std::string_view game) {
  ASSIGN_OR_RETURN(Log log, ReadLog(path, game));
  return std::move(log.games);
}

absl::StatusOr<GameLogWriter> GameLogWriter::Open(const std::filesystem::path& path,
                                                  std::string_view game) {
  GameLogWriter writer;
  Log log;
  if (std::error_code error; std::filesystem::is_regular_file(path, error)) {
    ASSIGN_OR_RETURN(log, ReadLog(path, game));
    std::filesystem::resize_file(path, log.whole_bytes, error);
    if (error) return FileError("write", path);
  }
  for (const LoggedGame& logged : log.games) writer.seeds_.insert(logged.seed);
  writer.path_ = path;
  writer.file_.open(path, std::ios::app | std::ios::binary);
  if (log.whole_bytes == 0) writer.file_ << Heading(game) << '\n';
  if (!writer.file_.flush()) return FileError("write", path);
  return writer;
}

absl::Status GameLogWriter::Append(const LoggedGame& game) {
  file_ << game.seed << ' ' << absl::StrJoin(game.moves, " ") << '\n';
  return file_.flush() ? absl::OkStatus() : FileError("write", path_);
}

}  // namespace crownhead::train
