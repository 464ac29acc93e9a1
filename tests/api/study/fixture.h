#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "api/variant.h"
#include "tests/support.h"

namespace crownhead::study {

inline const Variant& Checkers() { return *Must(FindVariant("checkers")); }

inline std::unique_ptr<GameState> GameAt(std::string_view position, std::string_view moves = "",
                                         const Variant& variant = Checkers()) {
  std::vector<std::string> warnings;
  std::unique_ptr<GameState> game = Must(variant.Load(position, warnings));
  Must(game->PlayAll(moves));
  return game;
}

inline std::unique_ptr<Analyst> NewAnalyst(bool use_tables = true,
                                           const Variant& variant = Checkers()) {
  return Must(variant.CreateAnalyst({.hash_megabytes = 2, .use_tables = use_tables}));
}

}  // namespace crownhead::study
