// Grows an opening book by drop-out expansion: it always searches next the position that is nearest
// to a root, where a move counts as longer the more it loses beside the best.

#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "api/analyst.h"
#include "api/variant.h"
#include "search/book/book_file.h"

namespace crownhead {

// The start, and each position on the way to and at the end of each playable ballot.
std::vector<std::unique_ptr<GameState>> UsualBookRoots(const Variant& variant);

class BookBuilder {
 public:
  // Goes on from `contents`, of which it keeps even what the roots do not lead to.
  BookBuilder(const Variant& variant, book::Contents contents,
              std::span<const std::unique_ptr<GameState>> roots);

  // Searches up to `most` positions, with a thread for each analyst. Returns false once there is
  // nothing more to search. A search that is stopped adds nothing.
  absl::StatusOr<bool> Grow(size_t most, std::span<const std::unique_ptr<Analyst>> analysts,
                            const Limits& limits, const std::stop_token& stop = {});

  // Each move that leads to a position of the book has that position's value.
  const book::Contents& contents() const { return contents_; }

 private:
  // The next position with a choice of moves.
  struct Link {
    std::string position;
    uint64_t key;
    bool is_same_player;
  };

  struct Edge {
    book::Entry entry;
    std::optional<Link> link;  // Nothing, if the book must end here.
  };

  struct Node {
    std::string position;
    std::vector<Edge> edges;  // Best first.
    bool has_every_move = false;
    int backed_up_in = 0;  // The last pass that did.
  };

  struct Order {
    std::string position;
    bool wants_every_move;
  };

  static std::optional<Link> Follow(const GameState& from, std::unique_ptr<GameState> game);
  std::unique_ptr<GameState> Load(const std::string& position) const;
  Node* NodeAt(const Link& link);
  Score BackUp(uint64_t key, Node& node);
  std::vector<Order> Nearest(size_t most);
  void Add(const GameState& game, const Analysis& analysis);

  const Variant& variant_;
  book::Contents contents_;
  std::vector<Link> roots_;
  std::map<uint64_t, Node> nodes_;
  int pass_ = 0;
};

}  // namespace crownhead
