#include <algorithm>
#include <cstddef>
#include <iterator>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "api/review/commentary.h"
#include "api/review/reports.h"

namespace crownhead::review {
namespace {

using record::Element;

std::vector<Element> NotesOn(const Commentary& words, const ReviewedMove& move,
                             bool is_turning_point) {
  Element better{.kind = Element::Kind::kVariation};
  for (const MoveView& step : move.better->moves) better.variation.push_back({.text = step.text});
  return {{.kind = Element::Kind::kComment,
           .text = words.Criticism(move) + (is_turning_point ? " The result changed here." : "")},
          std::move(better)};
}

}  // namespace

std::string PdnReport(FiledGame game, const GameReview& review) {
  const Commentary words(game, review);
  record::GameRecord& record = game.record;
  std::vector<Element> body;
  // A move's notes come after those that it had.
  std::vector<Element> notes;
  const auto flush = [&] { std::ranges::move(std::exchange(notes, {}), std::back_inserter(body)); };
  size_t ply = 0;
  for (Element& element : record.body) {
    if (element.kind == Element::Kind::kMove || element.kind == Element::Kind::kSetUp) flush();
    if (element.kind == Element::Kind::kMove) {
      const ReviewedMove& move = review.moves[ply];
      if (element.strength.empty()) element.strength = Mark(move.grade);
      if (move.is_error()) notes = NotesOn(words, move, review.turning_point == ply);
      ++ply;
    }
    body.push_back(std::move(element));
  }
  flush();
  record.body = std::move(body);

  const auto add = [&record](std::string_view name, std::string_view value) {
    if (!value.empty() && !record.Find(name).has_value()) record.Set(name, value);
  };
  add("Annotator", "Crownhead");
  add("Opening", review.opening.name);
  if (review.opening.ballot.has_value()) add("Ballot", absl::StrCat(*review.opening.ballot));
  for (Player player = 0; const PlayerSummary& summary : review.players) {
    const std::string_view title = words.start().players()[player++].title;
    if (summary.accuracy.has_value())
      record.Set(absl::StrCat(title, "Accuracy"), AccuracyText(summary));
  }
  // This numbers the new lines.
  game.variant->Replay(record);
  return FormatPdn(std::move(game));
}

}  // namespace crownhead::review
