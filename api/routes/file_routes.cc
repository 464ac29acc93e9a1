#include "api/routes/file_routes.h"

#include <algorithm>
#include <cstddef>
#include <map>
#include <span>
#include <sstream>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "api/records/filed_game.h"
#include "api/records/game_file.h"
#include "api/routes/board_routes.h"
#include "api/routes/limits.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"
#include "engine/record/pdn_reader.h"
#include "engine/record/pdn_writer.h"
#include "nlohmann/json.hpp"

namespace crownhead::routes {
namespace {

using record::Element;

constexpr int kRoot = -1;

Json Heading(const FiledGame& game) {
  Json json = {{"number", game.record.number},
               {"tags", Json::array()},
               {"plies", game.replayed.moves.size()},
               {"ok", !game.record.failed()},
               {"problems", Json::array()}};
  for (const record::Tag& tag : game.record.tags)
    json["tags"].push_back({{"name", tag.name}, {"value", tag.value}});
  for (const record::Problem& problem : game.record.problems)
    json["problems"].push_back(absl::StrCat("line ", problem.line, ": ", problem.Text()));
  return json;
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
        const bool replaces = has_moved && !element.follows;
        const size_t first = nodes_.size();
        RETURN_IF_ERROR(
            Read(element.variation, replaces ? nodes_[last]["parent"].get<int>() : last));
        // The game's own next move has yet to come, and must stay the main line.
        if (!replaces && first < nodes_.size()) nodes_[first]["aside"] = true;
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
  std::span<const PlayerView> players_;
  Json nodes_ = Json::array();
  std::string loose_comment_;
};

absl::StatusOr<Json> TreeJson(const FiledGame& game) {
  if (game.record.failed()) {
    const record::Problem& problem =
        *std::ranges::find_if(game.record.problems, &record::Problem::is_error);
    return BadInput("line ", problem.line, ": ", problem.message);
  }
  TreeReader reader(game.replayed.new_game->players());
  RETURN_IF_ERROR(reader.Read(game.record.body, kRoot));
  Json json = Heading(game);
  json.update(VariantJson(game.variant->info()));
  json.update({{"position", game.replayed.start},
               {"comment", reader.loose_comment()},
               {"nodes", reader.nodes()}});
  return json;
}

// A bare position, of any game, as a file of one game. Nothing if it is no position.
absl::StatusOr<std::optional<std::string>> PositionAsFile(std::string_view file,
                                                          const Variant& usual) {
  std::vector<const Variant*> variants = {&usual};
  variants.insert(variants.end(), AllVariants().begin(), AllVariants().end());
  std::vector<std::string> warnings;
  for (const Variant* variant : variants) {
    const auto game = variant->Load(file, warnings);
    if (!game.ok()) continue;
    record::GameRecord record = RecordOf(*variant, **game, std::nullopt, {});
    // As it was typed, so that reading it gives the warnings.
    if (!warnings.empty()) record.Set("FEN", Unwrapped(NormalizeTyped(file)));
    return record::FormatPdn(record);
  }
  // One word with a colon or a slash, which is not a move, was meant for a position.
  const std::string text = NormalizeTyped(file);
  const bool is_attempt = text.find_first_of(":/") < text.find_first_of(" \n[{") &&
                          !absl::ascii_isdigit(text[0]) && !absl::StrContains(text, '\n');
  if (is_attempt) return usual.Load(file, warnings).status();
  return std::nullopt;
}

void AddComment(std::string_view text, std::vector<Element>& line) {
  if (!text.empty()) line.push_back({.kind = Element::Kind::kComment, .text = std::string(text)});
}

class TreeWriter {
 public:
  absl::Status Add(const Fields& node) {
    ASSIGN_OR_RETURN(const auto parent, node.Integer("parent", kRoot, std::ssize(elements_) - 1));
    ASSIGN_OR_RETURN(const auto move, node.Text("move"));
    ASSIGN_OR_RETURN(const auto mark, node.Text("mark"));
    ASSIGN_OR_RETURN(const auto lead, node.Text("lead"));
    ASSIGN_OR_RETURN(const auto comment, node.Text("comment"));
    ASSIGN_OR_RETURN(const std::vector<std::string> glyphs, node.Texts("glyphs"));
    if (Trimmed(mark.value_or(""), "()").find_first_not_of("!?") != std::string_view::npos)
      return BadInput("a mark is made of ! and ?");
    children_[static_cast<int>(parent.value_or(kRoot))].push_back(
        static_cast<int>(elements_.size()));
    std::vector<Element>& elements = elements_.emplace_back();
    AddComment(lead.value_or(""), elements);
    elements.push_back({.text = move.value_or(""), .strength = mark.value_or("")});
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
    for (; children_.contains(parent); parent = children_[parent][0]) {
      const std::span<const int> children = children_[parent];
      line.insert(line.end(), elements_[children[0]].begin(), elements_[children[0]].end());
      for (const int other : children.subspan(1)) {
        line.push_back({.kind = Element::Kind::kVariation, .variation = elements_[other]});
        RETURN_IF_ERROR(Write(other, line.back().variation, depth + 1));
      }
    }
    return absl::OkStatus();
  }

 private:
  std::vector<std::vector<Element>> elements_;  // By node.
  std::map<int, std::vector<int>> children_;
};

absl::StatusOr<std::vector<record::Tag>> ReadTags(const Fields& fields) {
  ASSIGN_OR_RETURN(const std::vector<Fields> objects, fields.Objects("tags"));
  if (objects.size() > record::kMostTags)
    return BadInput("a game may have ", record::kMostTags, " tags");
  std::vector<record::Tag> tags;
  for (const Fields& object : objects) {
    ASSIGN_OR_RETURN(const auto name, object.Text("name"));
    ASSIGN_OR_RETURN(const auto value, object.Text("value"));
    const auto is_plain = [](char letter) { return absl::ascii_isalnum(letter) || letter == '_'; };
    if (!absl::ascii_isalpha(name.value_or("")[0]) || !std::ranges::all_of(*name, is_plain))
      return BadInput("a tag's name is letters and digits, unlike ", Quote(name.value_or("")));
    tags.push_back({*name, value.value_or("")});
  }
  return tags;
}

}  // namespace

absl::StatusOr<Json> ImportRoute(std::string_view file, const Variant& usual,
                                 std::optional<int> number, std::optional<std::string> encoding) {
  constexpr size_t kLongestPosition = 2000;
  std::istringstream in{std::string(file)};
  if (file.size() <= kLongestPosition) {
    ASSIGN_OR_RETURN(LineReader lines, OpenText(in, encoding));
    std::string text;
    while (const std::optional<std::string> line = lines.Next())
      absl::StrAppend(&text, *line, "\n");
    ASSIGN_OR_RETURN(const auto position, PositionAsFile(absl::StripAsciiWhitespace(text), usual));
    in = std::istringstream(position.value_or(text));
    encoding = "utf-8";
  }
  ASSIGN_OR_RETURN(LineReader lines, OpenText(in, encoding));
  GameFile reader(std::move(lines), usual, kMostGameElements);
  Json games = Json::array();
  size_t listed = 0;
  while (std::optional<record::GameRecord> record = reader.Next()) {
    if (number == record->number) return TreeJson(Examine(*std::move(record), usual));
    if (games.size() == kMostGames)
      return BadInput("the file has more than ", kMostGames, " games");
    if (number.has_value()) continue;
    const FiledGame game = Examine(*std::move(record), usual);
    listed += game.record.tags.size() + game.record.problems.size();
    if (listed > kMostListed)
      return BadInput("the file has more than ", kMostListed, " tags and problems; split it");
    games.push_back(Heading(game));
  }
  if (number.has_value()) return BadInput("the file has no game ", *number);
  if (games.empty()) return BadInput("the file holds no game");
  Json json;
  json["games"] = std::move(games);
  return json;
}

absl::StatusOr<Json> ExportRoute(const Fields& fields) {
  ASSIGN_OR_RETURN(const RequestedGame game, ReadGame(fields));
  ASSIGN_OR_RETURN(const std::vector<Fields> nodes, fields.Objects("nodes"));
  ASSIGN_OR_RETURN(const auto comment, fields.Text("comment"));
  ASSIGN_OR_RETURN(const std::vector<record::Tag> tags, ReadTags(fields));
  TreeWriter tree;
  for (const Fields& node : nodes) RETURN_IF_ERROR(tree.Add(node));
  std::vector<Element> body;
  AddComment(comment.value_or(""), body);
  RETURN_IF_ERROR(tree.Write(kRoot, body));
  record::GameRecord record = RecordOf(*game.variant, *game.state, game.state->Result(), tags);
  // A result that came off the board, or from a file, stands.
  record::GameRecord given{tags};
  const bool has_result = given.Find("Result").value_or("*") != "*" || given.Find("Winners");
  for (const record::Tag& tag : record.tags) {
    if (!HasWord("Result Winners Termination", tag.name)) given.Set(tag.name, tag.value);
  }
  if (has_result) record.tags = std::move(given.tags);
  if (!nodes.empty() || comment.has_value()) record.body = std::move(body);
  FiledGame filed = Examine(std::move(record), *game.variant);
  if (filed.record.failed()) return TreeJson(filed).status();
  if (!has_result) {
    ASSIGN_OR_RETURN(const auto end, filed.After(filed.replayed.moves.size()));
    filed.record.tags = TagsOf(*game.variant, *end, end->Result(), tags);
  }
  return Json{{"pdn", FormatPdn(std::move(filed))}};
}

}  // namespace crownhead::routes
