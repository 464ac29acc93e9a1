#include "api/review/notes.h"

#include <algorithm>
#include <iterator>
#include <span>
#include <string_view>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "api/review/commentary.h"

namespace crownhead::review {
namespace {

using record::Element;

constexpr std::string_view kAnnotator = "Crownhead";
constexpr std::string_view kConflictTag = "ResultConflict";
constexpr std::string_view kTurningPoint = " The result changed here.";

// Takes what Commentary::Criticism wrote out of a comment, and returns the grade that it gave.
std::optional<Grade> EraseCriticism(std::string& comment) {
  constexpr std::string_view kInstead = ". Instead, ";
  for (const Grade grade : {Grade::kInaccuracy, Grade::kMistake, Grade::kBlunder}) {
    const size_t start = comment.rfind(HeadingOf(grade));
    const size_t instead = comment.find(kInstead, start);
    if (instead == std::string::npos) continue;
    const std::string_view damage = std::string_view(comment).substr(start, instead - start);
    if (!absl::StrContains(damage, " turns a ") &&
        !absl::StrContains(damage, "'s chances fall from "))
      continue;
    size_t end = std::min(comment.find(". ", instead + kInstead.size()), comment.size() - 1) + 1;
    if (std::string_view(comment).substr(end).starts_with(kTurningPoint))
      end += kTurningPoint.size();
    comment.erase(start, end + 1 - start);
    absl::StripAsciiWhitespace(&comment);
    return grade;
  }
  return std::nullopt;
}

bool BeginsWith(const Element& variation, std::string_view move) {
  const auto first = std::ranges::find(variation.variation, Element::Kind::kMove, &Element::kind);
  return first != variation.variation.end() && first->text == move;
}

// `elements` are a move and all that stands between it and the next.
void AnnotateMove(std::vector<Element>& elements, const MoveNote& note, bool is_turning_point) {
  for (Element& element : elements) {
    if (element.kind != Element::Kind::kComment) continue;
    const std::optional<Grade> earlier = EraseCriticism(element.text);
    if (earlier.has_value() && elements[0].strength == Mark(*earlier)) elements[0].strength.clear();
  }
  std::erase_if(elements, [](const Element& element) {
    return element.kind == Element::Kind::kComment && element.text.empty();
  });
  if (elements[0].strength.empty()) elements[0].strength = note.mark;
  if (note.better.empty()) return;

  const auto known = std::ranges::find_if(
      elements, [&](const Element& element) { return BeginsWith(element, note.better[0]); });
  const bool is_known = known != elements.end();
  elements.insert(known,
                  {.kind = Element::Kind::kComment,
                   .text = absl::StrCat(note.comment, is_turning_point ? kTurningPoint : "")});
  if (is_known) return;
  elements.push_back({.kind = Element::Kind::kVariation});
  for (const std::string& move : note.better) elements.back().variation.push_back({.text = move});
}

void AddTags(FiledGame& game, const Notes& notes) {
  record::GameRecord& record = game.record;
  const auto add = [&record](std::string_view name, std::string_view value) {
    if (!value.empty() && !record.Find(name).has_value()) record.Set(name, value);
  };
  add("Annotator", kAnnotator);
  add("Opening", notes.opening);
  const bool adds_ballot = notes.ballot.has_value() && !record.Find("Ballot").has_value();
  if (adds_ballot) add("Ballot", absl::StrCat(*notes.ballot));
  if (notes.is_balloted ? !IsBalloted(record) : adds_ballot)
    record.Set(kBallotedTag, notes.is_balloted ? "yes" : "no");
  record.Erase(kConflictTag);
  add(kConflictTag, notes.result_conflict);
  const std::span<const PlayerView> players = game.replayed.new_game->players();
  for (size_t player = 0; player < notes.accuracy.size(); ++player) {
    if (const std::optional<double> accuracy = notes.accuracy[player])
      record.Set(absl::StrCat(players[player].title, "Accuracy"), AccuracyText({accuracy}));
  }
}

}  // namespace

Notes NotesOf(const FiledGame& game, const GameReview& review) {
  const Commentary words(game, review);
  Notes notes = {.turning_point = review.turning_point,
                 .opening = std::string(review.opening.name),
                 .ballot = review.opening.ballot,
                 .is_balloted = !review.moves.empty() && review.moves[0].is_balloted,
                 .result_conflict = words.ResultConflict()};
  for (const PlayerSummary& player : review.players) notes.accuracy.push_back(player.accuracy);
  for (const ReviewedMove& move : review.moves) {
    MoveNote& note = notes.moves.emplace_back(MoveNote{std::string(Mark(move.grade))});
    if (!move.is_error()) continue;
    note.comment = words.Criticism(move);
    for (const MoveView& step : move.better->moves) note.better.push_back(step.text);
  }
  return notes;
}

void Annotate(FiledGame& game, const Notes& notes) {
  const auto is_step = [](const Element& element) {
    return element.kind == Element::Kind::kMove || element.kind == Element::Kind::kSetUp;
  };
  std::vector<Element> old = std::exchange(game.record.body, {});
  size_t ply = 0;
  for (auto first = old.begin(); first != old.end();) {
    const auto last = std::find_if(first + 1, old.end(), is_step);
    std::vector<Element> elements(std::make_move_iterator(first), std::make_move_iterator(last));
    if (elements[0].kind == Element::Kind::kMove && ply < notes.moves.size()) {
      AnnotateMove(elements, notes.moves[ply], notes.turning_point == ply);
      ++ply;
    }
    std::ranges::move(elements, std::back_inserter(game.record.body));
    first = last;
  }
  AddTags(game, notes);
  // This numbers the new lines.
  game.variant->Replay(game.record);
}

}  // namespace crownhead::review
