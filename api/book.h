// What an opening book says of a position.
//
//   if (const Book* book = BookOf(variant.info(), options)) moves = book->Moves(*game);

#pragma once

#include <cstddef>
#include <memory>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "api/analyst.h"
#include "api/variant.h"
#include "search/book/book_file.h"

namespace crownhead {

struct BookMove {
  MoveView move;
  Score score;  // For the player who makes it.
};

class Book {
 public:
  static constexpr size_t kMostBytes = 256 << 20;

  explicit Book(book::BookFile file) : file_(std::move(file)) {}
  // It must be a book of the game `info`, unless that is null.
  static absl::StatusOr<std::shared_ptr<const Book>> Parse(std::string_view bytes,
                                                           const VariantInfo* info = nullptr);

  const book::BookFile& file() const { return file_; }

  // Best first, and none if the game is out of book. It must be of the book's kind.
  std::vector<BookMove> Moves(const GameState& game) const;

 private:
  book::BookFile file_;
};

// The options' book if it is of this game, or else the program's own. Null if there is none, or the
// options want none.
const Book* BookOf(const VariantInfo& info, const EngineOptions& options = {});

}  // namespace crownhead
