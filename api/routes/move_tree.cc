#include "api/routes/move_tree.h"

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "absl/status/status.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "api/routes/limits.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"
#include "engine/record/pdn_reader.h"
#include "nlohmann/json.hpp"

namespace crownhead::routes {
namespace {

using record::Element;

constexpr int kRoot = -1;

// PDN has no variation that follows a line's last move, so one begins by repeating that move.
bool Repeats(std::span<const Element> variation, std::string_view move) {
  return variation.size() > 1 && variation[0].kind == Element::Kind::kMove &&
         variation[0].text == move && variation[0].strength.empty() &&
         variation[1].kind != Element::Kind::kVariation &&
         variation[1].kind != Element::Kind::kGlyph &&
         std::ranges::count(variation, Element::Kind::kMove, &Element::kind) > 1;
}

class TreeReader {
 public:
  explicit TreeReader(std::span<const PlayerView> players) : players_(players) {}

  // Adds a replayed line, which goes on from the node `parent`.
  absl::Status Read(std::span<const Element> line, int parent) {
    int last = parent;
    std::string lead;
    for (const Element& element : line) {
      const bool has_moved = last != parent;
      if (element.kind == Element::Kind::kSetUp)
        return BadInput("the board cannot show a game that sets up a new position among its moves");
      if (element.kind == Element::Kind::kMove) {
        if (nodes_.size() == kMostMoves)
          return BadInput("the board can show ", kMostMoves, " moves at most");
        nodes_.push_back({{"parent", std::exchange(last, static_cast<int>(nodes_.size()))},
                          {"move", element.text},
                          {"player", players_[element.player].name},
                          {"mark", element.strength},
                          {"lead", std::exchange(lead, "")},
                          {"comment", ""},
                          {"glyphs", Json::array()}});
      } else if (element.kind == Element::Kind::kVariation) {
        const std::span<const Element> variation = element.variation;
        if (!has_moved || element.follows) {
          RETURN_IF_ERROR(ReadAside(variation, last));
        } else if (Repeats(variation, nodes_[last]["move"].get<std::string>())) {
          RETURN_IF_ERROR(ReadAside(variation.subspan(1), last));
        } else {
          RETURN_IF_ERROR(Read(variation, nodes_[last]["parent"].get<int>()));
        }
      } else if (element.kind == Element::Kind::kGlyph && has_moved) {
        nodes_[last]["glyphs"].push_back(element.text);
      } else {
        std::string& text = has_moved ? nodes_[last]["comment"].get_ref<std::string&>() : lead;
        absl::StrAppend(&text, text.empty() ? "" : " ", element.text);
      }
    }
    if (!lead.empty()) absl::StrAppend(&loose_comment_, loose_comment_.empty() ? "" : " ", lead);
    return absl::OkStatus();
  }

  const Json& nodes() const { return nodes_; }
  // Comments that had no move to go with.
  const std::string& loose_comment() const { return loose_comment_; }

 private:
  // The line's own next move, if it has one, has yet to come, and must stay the main line.
  absl::Status ReadAside(std::span<const Element> variation, int parent) {
    const size_t first = nodes_.size();
    RETURN_IF_ERROR(Read(variation, parent));
    for (size_t node = first; node < nodes_.size(); ++node) {
      if (nodes_[node]["parent"] == parent) nodes_[node]["aside"] = true;
    }
    return absl::OkStatus();
  }

  std::span<const PlayerView> players_;
  Json nodes_ = Json::array();
  std::string loose_comment_;
};

void AddComment(std::string_view text, std::vector<Element>& line) {
  if (!text.empty()) line.push_back({.kind = Element::Kind::kComment, .text = std::string(text)});
}

class TreeWriter {
 public:
  absl::Status Add(const Fields& node) {
    ASSIGN_OR_RETURN(const auto parent, node.Integer("parent", kRoot, std::ssize(elements_) - 1));
    ASSIGN_OR_RETURN(const auto move, node.Text("move"));
    ASSIGN_OR_RETURN(const std::string mark, ReadMark(node));
    ASSIGN_OR_RETURN(const auto lead, node.Text("lead"));
    ASSIGN_OR_RETURN(const auto comment, node.Text("comment"));
    ASSIGN_OR_RETURN(const std::vector<std::string> glyphs, node.Texts("glyphs"));
    ASSIGN_OR_RETURN(const bool is_aside, node.Flag("aside"));
    Children& siblings = children_[static_cast<int>(parent.value_or(kRoot))];
    const int index = static_cast<int>(elements_.size());
    if (is_aside || siblings.main.has_value())
      siblings.others.push_back(index);
    else
      siblings.main = index;
    std::vector<Element>& elements = elements_.emplace_back();
    AddComment(lead.value_or(""), elements);
    elements.push_back({.text = move.value_or(""), .strength = mark});
    for (const std::string& glyph : glyphs) {
      if (glyph.size() < 2 || glyph[0] != '$' ||
          !std::ranges::all_of(glyph.substr(1), absl::ascii_isdigit))
        return BadInput("a glyph looks like $7");
      elements.push_back({.kind = Element::Kind::kGlyph, .text = glyph});
    }
    AddComment(comment.value_or(""), elements);
    return absl::OkStatus();
  }

  // Appends the main line from the node `parent`, with its variations.
  absl::Status Write(int parent, std::vector<Element>& line, size_t depth = 0) {
    if (depth > record::kDeepestVariation)
      return BadInput("variations may nest ", record::kDeepestVariation, " deep");
    for (std::optional<int> node = parent; node && children_.contains(*node);
         node = children_[*node].main) {
      const auto& [main, others] = children_[*node];
      if (main.has_value())
        line.insert(line.end(), elements_[*main].begin(), elements_[*main].end());
      for (const int other : others) {
        std::vector<Element> variation = elements_[other];
        if (!main.has_value() && *node != kRoot)
          variation.insert(variation.begin(), {.text = MoveOf(*node)});
        RETURN_IF_ERROR(Write(other, variation, depth + 1));
        line.push_back({.kind = Element::Kind::kVariation, .variation = std::move(variation)});
      }
    }
    return absl::OkStatus();
  }

 private:
  struct Children {
    std::optional<int> main;
    std::vector<int> others;
  };

  const std::string& MoveOf(int node) const {
    return std::ranges::find(elements_[node], Element::Kind::kMove, &Element::kind)->text;
  }

  std::vector<std::vector<Element>> elements_;  // By node.
  std::map<int, Children> children_;
};

}  // namespace

absl::StatusOr<std::string> ReadMark(const Fields& move) {
  ASSIGN_OR_RETURN(const auto mark, move.Text("mark"));
  if (Trimmed(mark.value_or(""), "()").find_first_not_of("!?") != std::string_view::npos)
    return BadInput("a mark is made of ! and ?");
  return mark.value_or("");
}

absl::StatusOr<Json> MoveTreeJson(const FiledGame& game) {
  TreeReader reader(game.replayed.new_game->players());
  RETURN_IF_ERROR(reader.Read(game.record.body, kRoot));
  return Json{{"comment", reader.loose_comment()}, {"nodes", reader.nodes()}};
}

absl::StatusOr<std::vector<Element>> ReadMoveTree(const Fields& fields) {
  ASSIGN_OR_RETURN(const std::vector<Fields> nodes, fields.Objects("nodes"));
  ASSIGN_OR_RETURN(const auto comment, fields.Text("comment"));
  TreeWriter tree;
  for (const Fields& node : nodes) RETURN_IF_ERROR(tree.Add(node));
  std::vector<Element> body;
  AddComment(comment.value_or(""), body);
  RETURN_IF_ERROR(tree.Write(kRoot, body));
  return body;
}

}  // namespace crownhead::routes
