// An Explanation as text and as JSON.

#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "absl/strings/str_cat.h"
#include "api/study/explanation.h"
#include "api/study/findings.h"
#include "api/wording.h"
#include "nlohmann/json.hpp"

namespace crownhead::study {
namespace {

std::string_view MarkOf(Only only) {
  return only == Only::kProved ? "!" : only == Only::kSeems ? "(!)" : "";
}

}  // namespace

std::string ExplanationText(const GameState& game, const Explanation& explanation, size_t width) {
  std::string text;
  const auto write = [&](std::string_view paragraph, size_t indent) {
    absl::StrAppend(&text, std::string(indent, ' '), Wrapped(paragraph, width, indent), "\n");
  };
  std::string moves;
  for (const Step& step : explanation.steps) {
    absl::StrAppend(&moves, LineText(game, {&step.move, 1}), MarkOf(step.only), " ");
    if (step.words.empty() && step.tries.empty()) continue;
    write(step.words.empty() ? moves : absl::StrCat(moves, "{", step.words, "}"), 2);
    moves.clear();
    for (const Try& other : step.tries) {
      write(absl::StrCat("Or ", LineText(game, other.moves),
                         other.words.empty() ? "" : absl::StrCat(" {", other.words, "}")),
            6);
    }
  }
  if (!moves.empty()) write(moves, 2);
  return text;
}

Json ExplanationJson(const GameState& game, const Explanation& explanation) {
  Json moves = Json::array();
  for (const std::unique_ptr<GameState> walk = game.Clone(); const Step& step : explanation.steps) {
    Json tries = Json::array();
    for (const Try& other : step.tries) {
      Json line = Json::array();
      for (const MoveView& move : other.moves) line.push_back(move.text);
      tries.push_back({{"moves", std::move(line)}, {"words", other.words}});
    }
    walk->Make(step.move);
    moves.push_back({{"move", step.move.text},
                     {"player", game.players()[step.move.player].name},
                     {"mark", MarkOf(step.only)},
                     {"words", step.words},
                     {"position", walk->PositionText()},
                     {"tries", std::move(tries)}});
  }
  return {{"outcome", explanation.outcome ? Json(Name(*explanation.outcome)) : Json()},
          {"words", explanation.words},
          {"result", ResultJson(game, explanation.result)},
          {"moves", std::move(moves)}};
}

}  // namespace crownhead::study
