#include "tools/train/game_log.h"

#include <cstddef>
#include <span>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"

namespace crownhead::train {
namespace {

std::optional<LoggedMove> ParseMove(std::string_view word) {
  const size_t mark = word.find_first_of(":?=");
  const bool is_scored = mark != std::string_view::npos;
  int index = 0;
  int score = 0;
  if (!absl::SimpleAtoi(word.substr(0, mark), &index) || !std::in_range<uint16_t>(index))
    return std::nullopt;
  if (is_scored &&
      !(absl::SimpleAtoi(word.substr(mark + 1), &score) && std::in_range<int16_t>(score)))
    return std::nullopt;
  return LoggedMove{
      static_cast<uint16_t>(index),
      is_scored ? static_cast<LoggedMove::Kind>(word[mark]) : LoggedMove::Kind::kUnscored,
      static_cast<int16_t>(score)};
}

}  // namespace

Journal::Kind LogOf(std::string_view game) {
  return {absl::StrCat("crownhead-selfplay 1 ", game), absl::StrCat("a self-play log of ", game)};
}

std::optional<LoggedGame> ParseGame(std::string_view line) {
  const std::vector<std::string_view> words = absl::StrSplit(line, ' ');
  LoggedGame game;
  if (!absl::SimpleAtoi(words[0], &game.seed)) return std::nullopt;
  game.moves.reserve(words.size() - 1);
  for (const std::string_view word : std::span(words).subspan(1)) {
    const std::optional<LoggedMove> move = ParseMove(word);
    if (!move.has_value()) return std::nullopt;
    game.moves.push_back(*move);
  }
  return game;
}

std::string FormatGame(const LoggedGame& game) {
  std::string line = absl::StrCat(game.seed);
  for (const LoggedMove& move : game.moves) {
    absl::StrAppend(&line, " ", move.index);
    if (move.kind != LoggedMove::Kind::kUnscored)
      absl::StrAppend(&(line += static_cast<char>(move.kind)), move.score);
  }
  return line;
}

}  // namespace crownhead::train
