#include "api/book.h"

#include "engine/base/errors.h"
#include "engine/base/text.h"
#include "search/book/embedded_books.h"

namespace crownhead {

absl::StatusOr<std::shared_ptr<const Book>> Book::Parse(std::string_view bytes,
                                                        const VariantInfo* info) {
  ASSIGN_OR_RETURN(book::BookFile file, book::BookFile::Parse(bytes));
  if (info != nullptr && file.game() != info->name)
    return BadInput("it is a book of ", Quote(file.game()), ", not of ", info->name);
  return std::make_shared<const Book>(std::move(file));
}

std::vector<BookMove> Book::Moves(const GameState& game) const {
  // A book knows nothing of the draw rules.
  if (game.quiet_plies() > 0) return {};
  const std::vector<book::Entry> entries = file_.Find(book::KeyOf(game.PositionText()));
  if (entries.empty()) return {};
  const std::vector<MoveView> legal = game.LegalMoves();
  std::vector<BookMove> moves;
  for (const auto& [move, score] : entries) {
    if (move < std::ssize(legal)) moves.push_back({legal[move], score});
  }
  return moves;
}

const Book* BookOf(const VariantInfo& info, const EngineOptions& options) {
  if (!options.use_book || !info.openings.takes_book) return nullptr;
  if (options.book != nullptr && options.book->file().game() == info.name)
    return options.book.get();
  static const std::vector<Book> kOwn = [] {
    std::vector<Book> books;
    for (const EmbeddedFile& file : book::EmbeddedBooks())
      books.emplace_back(book::BookFile::Parse(file.bytes).value());
    return books;
  }();
  for (const Book& book : kOwn) {
    if (book.file().game() == info.name) return &book;
  }
  return nullptr;
}

}  // namespace crownhead
