#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "absl/strings/str_split.h"
#include "engine/base/text.h"  // IWYU pragma: export

namespace crownhead {
namespace released_text {

inline bool JoinsSquares(char c) {
  return std::string_view("-xX:^").find(c) != std::string_view::npos;
}

// "12." and "12..." may stand alone or be stuck to the move.
inline std::string_view WithoutMoveNumber(std::string_view word) {
  const size_t dots = std::min(word.find_first_not_of("0123456789"), word.size());
  if (dots == word.size() || word[dots] != '.') return word;
  return word.substr(std::min(word.find_first_not_of('.', dots), word.size()));
}

inline bool IsBareNumber(std::string_view word) {
  return word[0] != '.' && WithoutMoveNumber(word).empty();
}

}  // namespace released_text

// As released, for a program that links no PDN lexer. New code calls record::ListedMoves.
inline std::vector<std::string> SplitMoves(std::string_view text) {
  const std::string plain = NormalizeTyped(text);
  const std::vector<std::string_view> words =
      absl::StrSplit(plain, absl::ByAnyChar(" \t\r\n,;"), absl::SkipEmpty());
  std::vector<std::string> moves;
  for (size_t i = 0; i < words.size(); ++i) {
    const std::string_view word = words[i];
    if (!moves.empty() && (released_text::JoinsSquares(moves.back().back()) ||
                           released_text::JoinsSquares(word.front()))) {
      moves.back() += word;
    } else if (const std::string_view move = released_text::WithoutMoveNumber(word);
               !move.empty()) {
      moves.emplace_back(move);
    } else if (released_text::IsBareNumber(word) &&
               (i + 1 == words.size() || released_text::IsBareNumber(words[i + 1]))) {
      // It numbers no move, so it is one, with a final dot.
      moves.emplace_back(word);
    }
  }
  return moves;
}

}  // namespace crownhead
