// An opening book as a file. docs/book.md has the format.

#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "eval/evaluator.h"

namespace crownhead::book {

// A file holds no larger score, either way.
inline constexpr Score kMostScore = 127;

struct Entry {
  int move;  // Its place among the legal moves, in the order of their squares.
  Score score;
};

// Each position's entries, best first, by its key.
using Contents = std::map<uint64_t, std::vector<Entry>>;

// Of a position as the program writes it.
uint64_t KeyOf(std::string_view position);

std::string FormatBook(std::string_view game, const Contents& contents);

class BookFile {
 public:
  static absl::StatusOr<BookFile> Parse(std::string_view bytes);

  const std::string& game() const { return game_; }
  size_t positions() const { return positions_; }
  // None, if the position is not in the book.
  std::vector<Entry> Find(uint64_t key) const;
  Contents All() const;

  // As it lies in the file. A position with more moves goes on in the next record.
  struct Record {
    struct Slot {
      uint8_t move_from_one;  // 0 if the slot is empty.
      int8_t score;
    };

    uint64_t key;
    std::array<Slot, 4> slots;
  };

 private:
  BookFile() = default;

  std::string game_;
  size_t positions_ = 0;
  std::vector<Record> records_;
};

}  // namespace crownhead::book
