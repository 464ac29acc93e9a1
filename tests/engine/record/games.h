#pragma once

#include <algorithm>
#include <optional>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "api/records/filed_game.h"
#include "api/records/game_file.h"

namespace crownhead {

inline std::vector<FiledGame> Read(const std::string& text) {
  std::istringstream in(text);
  GameFile file(LineReader(in, record::kLongestText), *AllVariants()[0]);
  std::vector<FiledGame> games;
  while (std::optional<record::GameRecord> game = file.Next())
    games.push_back(Examine(*std::move(game), *AllVariants()[0]));
  return games;
}

// Each game's main line, or its error.
inline std::vector<std::string> Lines(const std::string& text) {
  std::vector<std::string> lines;
  for (const FiledGame& game : Read(text)) {
    const auto error = std::ranges::find_if(game.record.problems, &record::Problem::is_error);
    lines.push_back(game.record.failed() ? absl::StrCat("line ", error->line, ": ", error->message)
                                         : absl::StrJoin(game.replayed.moves, " "));
  }
  return lines;
}

inline std::string Warnings(const std::string& text) {
  std::string warnings;
  for (const FiledGame& game : Read(text)) {
    for (const record::Problem& problem : game.record.problems)
      absl::StrAppend(&warnings, problem.Text(), "\n");
  }
  return warnings;
}

inline std::string Rewritten(const std::string& text) {
  std::string written;
  for (FiledGame& game : Read(text)) {
    if (!game.record.failed()) written += FormatPdn(std::move(game));
  }
  return written;
}

}  // namespace crownhead
