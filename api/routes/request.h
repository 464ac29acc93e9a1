#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "api/json.h"
#include "api/variant.h"
#include "engine/game_state.h"
#include "nlohmann/json.hpp"

namespace crownhead::routes {

// A JSON object from a client. A key that is absent or null gives nothing, and one of the wrong
// type gives an error that names it.
class Fields {
 public:
  template <class T>
  using Value = absl::StatusOr<std::optional<T>>;

  // `object` must outlive this.
  explicit Fields(const Json& object) : object_(object) {}

  const Json& json() const { return object_; }
  bool Has(const char* key) const { return Find(key) != nullptr; }
  Value<std::string> Text(const char* key) const;
  Value<int64_t> Integer(const char* key, int64_t least, int64_t most) const;
  Value<double> Number(const char* key, int64_t least, int64_t most) const;
  absl::StatusOr<bool> Flag(const char* key) const;
  // These are empty if absent, and a list has at most kMostMoves.
  absl::StatusOr<Fields> Object(const char* key) const;
  absl::StatusOr<std::vector<std::string>> Texts(const char* key) const;
  absl::StatusOr<std::vector<double>> Numbers(const char* key) const;
  absl::StatusOr<std::vector<Fields>> Objects(const char* key) const;

 private:
  const Json* Find(const char* key) const;
  absl::StatusOr<std::span<const Json>> List(const char* key,
                                             bool (Json::*is_right)() const noexcept,
                                             std::string_view items) const;

  const Json& object_;
};

// Fails unless it is an object, within the limits.
absl::StatusOr<Json> ParseBody(std::string_view body);

// The game that the key `game` and those of the house rules name.
absl::StatusOr<const Variant*> ReadVariant(const Fields& fields);

// That, and what the keys `position` and `moves` describe.
struct RequestedGame {
  const Variant* variant = nullptr;
  std::unique_ptr<GameState> state;
  std::vector<std::string> warnings;
};

absl::StatusOr<RequestedGame> ReadGame(const Fields& fields);

absl::StatusOr<Player> FindPlayer(const GameState& game, std::string_view name);
absl::StatusOr<int> FindSquare(const BoardView& board, std::string_view name);

}  // namespace crownhead::routes
