#include "api/routes/request.h"

#include <algorithm>
#include <cstddef>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "api/routes/limits.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"

namespace crownhead::routes {
namespace {

// An object keeps its keys in order, and so is slow to take very many.
constexpr int kMostKeys = 100;

// Checks the limits before anything is built. Json::parse could, with a callback, but would then go
// through a whole list again after each object in it.
// NOLINTBEGIN(bugprone-derived-method-shadowing-base-method): the parser is a template over it.
struct Shape : nlohmann::detail::json_sax_acceptor<Json> {
  bool start_object(size_t /*size*/ = 0) {
    keys.push_back(0);
    return is_tame = std::ssize(keys) <= kDeepestJson;
  }
  bool end_object() {
    keys.pop_back();
    return true;
  }
  bool start_array(size_t /*size*/ = 0) { return start_object(); }
  bool end_array() { return end_object(); }
  bool key(std::string& /*name*/) { return is_tame = ++keys.back() <= kMostKeys; }

  std::vector<int> keys;  // So far, of each object or list that is open.
  bool is_tame = true;
};
// NOLINTEND(bugprone-derived-method-shadowing-base-method)

}  // namespace

const Json* Fields::Find(const char* key) const {
  const auto found = object_.find(key);
  return found == object_.end() || found->is_null() ? nullptr : &*found;
}

Fields::Value<std::string> Fields::Text(const char* key) const {
  const Json* const value = Find(key);
  if (value == nullptr) return std::nullopt;
  if (!value->is_string()) return BadInput(key, " must be a string");
  return value->get<std::string>();
}

Fields::Value<int64_t> Fields::Integer(const char* key, int64_t least, int64_t most) const {
  const Json* const value = Find(key);
  if (value == nullptr) return std::nullopt;
  if (value->is_number_integer() && value->get<double>() >= static_cast<double>(least) &&
      value->get<double>() <= static_cast<double>(most))
    return value->get<int64_t>();
  return BadInput(key, " must be a whole number from ", least, " to ", most);
}

Fields::Value<double> Fields::Number(const char* key, int64_t least, int64_t most) const {
  const Json* const value = Find(key);
  if (value == nullptr) return std::nullopt;
  if (value->is_number() && *value >= least && *value <= most) return value->get<double>();
  return BadInput(key, " must be a number from ", least, " to ", most);
}

absl::StatusOr<bool> Fields::Flag(const char* key) const {
  const Json* const value = Find(key);
  if (value != nullptr && !value->is_boolean()) return BadInput(key, " must be true or false");
  return value != nullptr && value->get<bool>();
}

absl::StatusOr<Fields> Fields::Object(const char* key) const {
  static const Json kNothing;
  const Json* const value = Find(key);
  if (value != nullptr && !value->is_object()) return BadInput(key, " must be an object");
  return Fields(value != nullptr ? *value : kNothing);
}

absl::StatusOr<std::span<const Json>> Fields::List(const char* key,
                                                   bool (Json::*is_right)() const noexcept,
                                                   std::string_view items) const {
  const Json* const value = Find(key);
  if (value == nullptr) return std::span<const Json>();
  if (!value->is_array() || !std::ranges::all_of(*value, is_right)) {
    return BadInput(key, " must be a list of ", items);
  }
  if (value->size() > kMostMoves) return BadInput(key, " may have ", kMostMoves, " items at most");
  return std::span(value->get_ref<const Json::array_t&>());
}

absl::StatusOr<std::vector<std::string>> Fields::Texts(const char* key) const {
  ASSIGN_OR_RETURN(const std::span<const Json> items, List(key, &Json::is_string, "strings"));
  std::vector<std::string> texts;
  texts.reserve(items.size());
  for (const Json& item : items) texts.push_back(item.get<std::string>());
  return texts;
}

absl::StatusOr<std::vector<double>> Fields::Numbers(const char* key) const {
  ASSIGN_OR_RETURN(const std::span<const Json> items, List(key, &Json::is_number, "numbers"));
  std::vector<double> numbers;
  numbers.reserve(items.size());
  for (const Json& item : items) numbers.push_back(item.get<double>());
  return numbers;
}

absl::StatusOr<std::vector<Fields>> Fields::Objects(const char* key) const {
  ASSIGN_OR_RETURN(const std::span<const Json> items, List(key, &Json::is_object, "objects"));
  return std::vector<Fields>(items.begin(), items.end());
}

absl::StatusOr<Json> ParseBody(std::string_view body) {
  if (body.size() > kMostJsonBytes)
    return absl::OutOfRangeError(
        absl::StrCat("a JSON body may have ", kMostJsonBytes, " bytes at most"));
  Shape shape;
  Json::sax_parse(body, &shape);
  if (!shape.is_tame)
    return BadInput("the body nests deeper than ", kDeepestJson, ", or has an object of more than ",
                    kMostKeys, " keys");
  Json json = Json::parse(body, nullptr, /*allow_exceptions=*/false);
  if (!json.is_object())
    return BadInput(json.is_discarded() ? "the body is not valid JSON"
                                        : "the body must be a JSON object");
  return json;
}

absl::StatusOr<const Variant*> ReadVariant(const Fields& fields) {
  ASSIGN_OR_RETURN(const auto name, fields.Text("game"));
  return ChooseVariant(name.value_or(std::string(GameNames()[0])), [&](const HouseRule& rule) {
    return fields.Text(std::string(rule.name).c_str());
  });
}

absl::StatusOr<RequestedGame> ReadGame(const Fields& fields) {
  ASSIGN_OR_RETURN(const auto position, fields.Text("position"));
  ASSIGN_OR_RETURN(const std::vector<std::string> moves, fields.Texts("moves"));
  RequestedGame game;
  ASSIGN_OR_RETURN(game.variant, ReadVariant(fields));
  game.state = game.variant->NewGame();
  if (position.has_value()) {
    ASSIGN_OR_RETURN(game.state, game.variant->Load(*position, game.warnings));
  }
  // A game from a file may go on past a draw that nobody claimed.
  const auto play = [&game](std::string_view move) { return game.state->PlayOn(move); };
  if (moves.empty()) return game;
  RETURN_IF_ERROR(PlayEach(std::span(moves).first(moves.size() - 1), play));
  // The last has just been tried by a player, who needs only the cause.
  RETURN_IF_ERROR(play(moves.back()));
  return game;
}

absl::StatusOr<Player> FindPlayer(const GameState& game, std::string_view name) {
  const auto found = std::ranges::find(game.players(), name, &PlayerView::name);
  if (found == game.players().end()) return BadInput("there is no player ", Quote(name));
  return static_cast<Player>(found - game.players().begin());
}

absl::StatusOr<int> FindSquare(const BoardView& board, std::string_view name) {
  const auto found = std::ranges::find(board.squares, name, &SquareView::name);
  if (found == board.squares.end()) return BadInput("there is no square ", Quote(name));
  return static_cast<int>(found - board.squares.begin());
}

}  // namespace crownhead::routes
