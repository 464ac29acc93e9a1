#include "engine/super_checkers/square_text.h"

#include <algorithm>
#include <cstddef>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_format.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"

namespace crownhead::super_checkers {

std::span<const Square> SquaresInOrder() {
  static constexpr auto kSquares = [] {
    std::array<Square, Count(kBoard)> squares{};
    for (int file = 0, count = 0; file < kSize; ++file) {
      for (int rank = 0; rank < kSize; ++rank) {
        if (IsPlayingSquare(file, rank)) squares[count++] = SquareAt(file, rank);
      }
    }
    return squares;
  }();
  return kSquares;
}

std::string NameOf(Square square) {
  return absl::StrFormat("%c%d", 'a' + FileOf(square), RankOf(square) + 1);
}

absl::StatusOr<TypedPiece> ConsumePiece(std::string_view& text) {
  if (text.empty()) return BadInput("a square is missing at the end");
  const auto letters =
      static_cast<size_t>(std::ranges::find_if_not(text, absl::ascii_isalpha) - text.begin());
  const std::string_view word = text.substr(0, text.find_first_not_of("0123456789", letters));
  if (letters == 0 || word.size() == letters) {
    return BadInput("expected a square such as d3 at ", Quote(text));
  }
  text.remove_prefix(word.size());

  // The last letter is the file, so that k2 is a square and kk2 a King.
  const std::string prefix = absl::AsciiStrToUpper(word.substr(0, letters - 1));
  const std::string_view name = word.substr(letters - 1);
  const auto rank = std::ranges::find(kRankLetters, prefix);
  if (prefix == "Q") {
    return BadInput("write the Queen on ", Quote(name),
                    " as QL or QR, for the side that she was crowned on");
  }
  if (rank == kRankLetters.end()) {
    return BadInput(Quote(word), " is no piece: before a square comes K, QL, QR, S or nothing");
  }
  const int file = name[0] - 'a';
  int number = 0;
  if (!absl::SimpleAtoi(name.substr(1), &number) || !IsOnBoard(file, number - 1)) {
    return BadInput(Quote(name), " is off the board, which is a1 to n14 without its 3x3 corners");
  }
  if (!IsPlayingSquare(file, number - 1)) return BadInput(Quote(name), " is not a playing square");
  return TypedPiece{kRanks[rank - kRankLetters.begin()], SquareAt(file, number - 1)};
}

}  // namespace crownhead::super_checkers
