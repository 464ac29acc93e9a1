#include "api/explore/opinions.h"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "api/book.h"
#include "api/wording.h"
#include "engine/base/errors.h"
#include "nlohmann/json.hpp"

namespace crownhead::explore {
namespace {

constexpr uint64_t kUsualNodes = 500'000;
constexpr uint64_t kUsualFourPlayerNodes = 75'000;

}  // namespace

absl::StatusOr<std::vector<Opinion>> OpinionsOf(const GameState& game, Analyst& analyst,
                                                SearchRequest request, const Book* book) {
  request.lines = kAllLines;
  if (request.limits.empty())
    request.limits.nodes = game.players().size() == 2 ? kUsualNodes : kUsualFourPlayerNodes;
  ASSIGN_OR_RETURN(Analysis analysis, analyst.Analyze(game, request));
  std::vector<Opinion> opinions;
  opinions.reserve(analysis.lines.size());
  for (AnalysisLine& line : analysis.lines) opinions.push_back({std::move(line)});
  for (const auto& [move, score] : book != nullptr ? book->Moves(game) : std::vector<BookMove>()) {
    for (Opinion& opinion : opinions) {
      if (opinion.line.moves[0].text == move.text) opinion.book = score;
    }
  }
  return opinions;
}

const Opinion* OpinionOn(const std::vector<Opinion>& opinions, std::string_view move) {
  const auto found = std::ranges::find_if(
      opinions, [move](const Opinion& opinion) { return opinion.line.moves[0].text == move; });
  return found == opinions.end() ? nullptr : &*found;
}

Json OpinionJson(const GameState& game, const Opinion* opinion) {
  Json json;
  for (const char* key : {"score", "outcome", "score_text", "book", "book_text"}) json[key] = {};
  if (opinion == nullptr) return json;
  const auto& [line, book] = *opinion;
  json["score"] = line.shares.empty() ? line.score : ShareOf(game, line, game.ToMove());
  json["outcome"] = ProofJson(line.proof)["outcome"];
  json["score_text"] = ScoreText(game, line, Unit::kMoves);
  if (!book.has_value()) return json;
  json["book"] = *book;
  json["book_text"] = ScoreText(game, {line.moves, *book});
  return json;
}

}  // namespace crownhead::explore
