#include "api/book_builder.h"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <queue>
#include <set>
#include <utility>

#include "engine/base/errors.h"
#include "engine/base/parallel.h"

namespace crownhead {
namespace {

// A position is searched for so many of its moves, until all but one of those are in the book.
constexpr int kFirstLines = 3;
// A line's length is this for each move, and 1 for each point that the move loses.
constexpr int kPointsPerMove = 2;
// A game this lopsided needs no book.
constexpr Score kDecidedScore = 100;

}  // namespace

std::vector<std::unique_ptr<GameState>> UsualBookRoots(const Variant& variant) {
  std::vector<std::unique_ptr<GameState>> roots;
  roots.push_back(variant.NewGame());
  for (const std::string_view opening : variant.info().ballot) {
    const std::unique_ptr<GameState> game = variant.NewGame();
    if (!game->PlayAll(opening).ok()) continue;
    for (size_t plies = 1; plies <= game->played().size(); ++plies)
      roots.push_back(game->UpTo(plies));
  }
  return roots;
}

BookBuilder::BookBuilder(const Variant& variant, book::Contents contents,
                         std::span<const std::unique_ptr<GameState>> roots)
    : variant_(variant), contents_(std::move(contents)) {
  for (const std::unique_ptr<GameState>& root : roots) {
    if (std::optional<Link> link = Follow(*root, Load(root->PositionText())))
      roots_.push_back(*std::move(link));
  }
}

absl::StatusOr<bool> BookBuilder::Grow(size_t most,
                                       std::span<const std::unique_ptr<Analyst>> analysts,
                                       const Limits& limits, const std::stop_token& stop) {
  const std::vector<Order> orders = Nearest(most);
  std::vector<std::optional<absl::StatusOr<Analysis>>> results(orders.size());
  WorkQueue queue(orders.size(), 1);
  queue.Share(static_cast<int>(analysts.size()), [&](int thread) {
    while (const auto run = queue.Next()) {
      const auto& [position, wants_every_move] = orders[run->first];
      absl::StatusOr<Analysis> analysis = analysts[thread]->Analyze(
          *Load(position), {.limits = limits,
                            .lines = wants_every_move ? kAllLines : kFirstLines,
                            .prove = false,
                            .stop = stop});
      if (stop.stop_requested()) return;
      results[run->first] = std::move(analysis);
    }
  });
  for (size_t i = 0; i < orders.size(); ++i) {
    if (!results[i].has_value()) continue;
    RETURN_IF_ERROR(results[i]->status());
    Add(*Load(orders[i].position), **results[i]);
  }
  ++pass_;
  for (const Link& root : roots_) {
    if (Node* const node = NodeAt(root)) BackUp(root.key, *node);
  }
  return !orders.empty();
}

// Forced moves need no book. Nor is there one after a king's move, so that no line repeats.
std::optional<BookBuilder::Link> BookBuilder::Follow(const GameState& from,
                                                     std::unique_ptr<GameState> game) {
  std::vector<MoveView> moves;
  while (game->quiet_plies() == 0 && (moves = game->LegalMoves()).size() == 1) game->Make(moves[0]);
  if (game->quiet_plies() > 0 || moves.empty()) return std::nullopt;
  std::string position = game->PositionText();
  const uint64_t key = book::KeyOf(position);
  return Link{std::move(position), key, game->ToMove() == from.ToMove()};
}

std::unique_ptr<GameState> BookBuilder::Load(const std::string& position) const {
  std::vector<std::string> warnings;
  return variant_.Load(position, warnings).value();
}

// Null if the position is not in the book.
BookBuilder::Node* BookBuilder::NodeAt(const Link& link) {
  if (const auto known = nodes_.find(link.key); known != nodes_.end()) return &known->second;
  const auto stored = contents_.find(link.key);
  if (stored == contents_.end()) return nullptr;
  const std::unique_ptr<GameState> game = Load(link.position);
  const std::vector<MoveView> legal = game->LegalMoves();
  Node node{link.position};
  for (const book::Entry& entry : stored->second) {
    if (entry.move < std::ssize(legal))
      node.edges.push_back({entry, Follow(*game, game->After(legal[entry.move]))});
  }
  if (node.edges.empty()) return nullptr;
  node.has_every_move = node.edges.size() >= legal.size();
  return &(nodes_[link.key] = std::move(node));
}

Score BookBuilder::BackUp(uint64_t key, Node& node) {
  if (std::exchange(node.backed_up_in, pass_) == pass_) return node.edges[0].entry.score;
  for (auto& [entry, link] : node.edges) {
    if (Node* const next = link ? NodeAt(*link) : nullptr)
      entry.score = (link->is_same_player ? 1 : -1) * BackUp(link->key, *next);
  }
  std::ranges::stable_sort(node.edges, std::greater(),
                           [](const Edge& edge) { return edge.entry.score; });
  std::vector<book::Entry>& entries = contents_[key];
  entries.clear();
  for (const Edge& edge : node.edges) entries.push_back(edge.entry);
  return entries[0].score;
}

std::vector<BookBuilder::Order> BookBuilder::Nearest(size_t most) {
  struct Step {
    int length;
    const Link* link;
    const Node* from;  // Null at a root.
  };
  const auto is_further = [](const Step& a, const Step& b) {
    return std::pair(a.length, a.link->key) > std::pair(b.length, b.link->key);
  };
  std::priority_queue<Step, std::vector<Step>, decltype(is_further)> steps(is_further);
  for (const Link& root : roots_) steps.push({0, &root, nullptr});

  std::set<uint64_t> reached;
  std::set<const Node*> widened;
  std::vector<Order> orders;
  while (!steps.empty() && orders.size() < most) {
    const auto [length, link, from] = steps.top();
    steps.pop();
    // The moves that were not scored are no better than the last that was, as it first seemed.
    if (from != nullptr && !from->has_every_move &&
        std::ranges::all_of(from->edges,
                            [&](const Edge& edge) {
                              return !edge.link || &*edge.link == link || NodeAt(*edge.link);
                            }) &&
        widened.insert(from).second)
      orders.push_back({from->position, true});
    if (!reached.insert(link->key).second) continue;
    const Node* const node = NodeAt(*link);
    if (node == nullptr) {
      if (orders.size() < most) orders.push_back({link->position, from == nullptr});
      continue;
    }
    for (const auto& [entry, next] : node->edges) {
      if (next.has_value() && std::abs(entry.score) < kDecidedScore)
        steps.push(
            {length + kPointsPerMove + node->edges[0].entry.score - entry.score, &*next, node});
    }
  }
  return orders;
}

void BookBuilder::Add(const GameState& game, const Analysis& analysis) {
  const uint64_t key = book::KeyOf(game.PositionText());
  const std::vector<MoveView> legal = game.LegalMoves();
  std::vector<book::Entry>& entries = contents_[key];
  entries.clear();
  for (const AnalysisLine& line : analysis.lines) {
    const auto move = std::ranges::find(legal, line.moves[0].text, &MoveView::text);
    entries.push_back({static_cast<int>(move - legal.begin()),
                       std::clamp(line.score, -book::kMostScore, book::kMostScore)});
  }
  nodes_.erase(key);
}

}  // namespace crownhead
