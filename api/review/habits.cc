#include "api/review/habits.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <memory>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "api/review/commentary.h"
#include "api/review/grading.h"
#include "api/wording.h"
#include "nlohmann/json.hpp"

namespace crownhead::review {
namespace {

using Part = Habits::Part;

constexpr int kOpeningRounds = 10;
constexpr size_t kMostOpenings = 3;
constexpr size_t kMostErrors = 5;

// An index into the phases. An ending has a third of the pieces, or fewer.
int PhaseOf(const Variant& variant, const GameState& before, int round, bool has_usual_start) {
  if (3 * CountPieces(before) <= CountPieces(*variant.NewGame()) && !variant.info().pieces.empty())
    return 2;
  return has_usual_start && round <= kOpeningRounds ? 0 : 1;
}

Part& PartNamed(std::vector<Part>& parts, const std::string& name) {
  const auto known = std::ranges::find(parts, name, &Part::name);
  return known != parts.end() ? *known : parts.emplace_back(Part{name});
}

bool GivesPiecesAway(const GameState& before, const MoveView& move) {
  const int balance = before.Exchange(move);
  return balance < 0 &&
         std::ranges::any_of(
             before.PossibleMoves(),
             [&](const MoveView& other) { return before.Exchange(other) > balance; });
}

Json PartJson(const Part& part) {
  const std::optional<double> accuracy = part.accuracy();
  return {{"name", part.name},
          {"moves", part.moves},
          {"errors", part.errors},
          {"accuracy", accuracy.has_value() ? Json(std::round(*accuracy * 10) / 10) : Json()}};
}

}  // namespace

std::optional<double> Part::accuracy() const {
  return moves > 0 ? std::optional(AccuracyOf(loss / moves, 2)) : std::nullopt;
}

void Habits::Add(const FiledGame& game, const GameReview& review, Player player) {
  std::unique_ptr<GameState> state = game.replayed.new_game->Clone();
  const bool has_usual_start = HasUsualStart(*game.variant, *state);
  ++games_;
  if (game.result.has_value()) {
    const PlayerSet winners = game.result->winners;
    ++(winners.empty() ? draws_ : winners.contains(player) ? wins_ : losses_);
  }
  Part& colour = PartNamed(colours_, absl::StrCat("as ", state->players()[player].title));
  Part& opening = PartNamed(openings_, std::string(review.opening.name));
  size_t index = 0;
  for (const record::Element& element : game.record.body) {
    if (element.kind == record::Element::Kind::kMove && index < review.moves.size()) {
      const ReviewedMove& move = review.moves[index++];
      if (move.move.player == player && move.grade != Grade::kUngraded) {
        Part& phase = phases_[PhaseOf(*game.variant, *state, move.round, has_usual_start)];
        for (Part* part : {&all_, &phase, &colour, &opening}) {
          ++part->moves;
          part->errors += move.is_error();
          part->loss += move.loss * state->sides() / 2;
        }
        ++grades_.moves[static_cast<int>(move.grade)];
        if (move.is_error()) AddError(game, review, index - 1, *state);
      }
    }
    Advance(element, state);
  }
}

void Habits::AddError(const FiledGame& game, const GameReview& review, size_t index,
                      const GameState& before) {
  const ReviewedMove& move = review.moves[index];
  const int side = move.move.player % before.sides();
  const std::optional<int> was_winning = Leader(move.before);
  const std::optional<int> is_winning = Leader(move.after);
  wins_let_slip_ += was_winning == side && is_winning != side;
  losing_errors_ += was_winning.value_or(side) == side && is_winning.value_or(side) != side;
  pieces_given_ += GivesPiecesAway(before, move.move);

  const Commentary words(game, review);
  worst_.insert(
      std::ranges::upper_bound(worst_, move.loss, std::greater(), &Error::loss),
      {game.record.number, index + 1, move.loss,
       absl::StrFormat("%s in %s: from %.0f%% to %.0f%%", words.Label(move), words.Title(),
                       100 * move.before.prospects[side], 100 * move.after.prospects[side])});
  worst_.resize(std::min(worst_.size(), kMostErrors));
}

std::vector<std::string> Habits::Findings() const {
  std::vector<std::string> findings = {absl::StrCat(Counted(games_, "game", "games"), ": ", wins_,
                                                    " won, ", draws_, " drawn and ", losses_,
                                                    " lost.")};
  if (all_.moves == 0) return findings;
  findings.push_back(absl::StrCat(
      "Accuracy ", AccuracyText({all_.accuracy()}), " over ", Counted(all_.moves, "move", "moves"),
      ", with ", Counted(grades_.count(Grade::kInaccuracy), "inaccuracy", "inaccuracies"), ", ",
      Counted(grades_.count(Grade::kMistake), "mistake", "mistakes"), " and ",
      Counted(grades_.count(Grade::kBlunder), "blunder", "blunders"), "."));
  if (all_.errors == 0) return findings;

  const Part& weakest = *std::ranges::max_element(
      phases_, {}, [](const Part& part) { return std::pair(part.errors, part.loss); });
  findings.push_back(absl::StrCat("Most goes wrong in the ", weakest.name, ": ", weakest.errors,
                                  " of ", Counted(all_.errors, "error", "errors"), "."));
  for (const auto& [count, deed] : {std::pair(wins_let_slip_, "let a win slip"),
                                    std::pair(losing_errors_, "left a lost position"),
                                    std::pair(pieces_given_, "gave pieces away at once")}) {
    if (count > 0)
      findings.push_back(absl::StrCat(Counted(count, "error", "errors"), " ", deed, "."));
  }
  return findings;
}

std::vector<Part> Habits::Parts() const {
  std::vector<Part> parts(phases_.begin(), phases_.end());
  parts.insert(parts.end(), colours_.begin(), colours_.end());
  std::erase_if(parts, [](const Part& part) { return part.moves == 0; });
  std::vector<Part> openings = openings_;
  std::erase_if(openings, [](const Part& part) { return part.errors == 0 || part.name.empty(); });
  for (size_t i = 0; i < kMostOpenings && !openings.empty(); ++i) {
    const auto costliest = std::ranges::max_element(openings, {}, &Part::loss);
    parts.push_back(*costliest);
    openings.erase(costliest);
  }
  return parts;
}

Json Habits::ToJson() const {
  Json json = {{"player", name()},
               {"games", games_},
               {"wins", wins_},
               {"draws", draws_},
               {"losses", losses_},
               {"graded", all_.moves},
               {"accuracy", PartJson(all_)["accuracy"]},
               {"inaccuracies", grades_.count(Grade::kInaccuracy)},
               {"mistakes", grades_.count(Grade::kMistake)},
               {"blunders", grades_.count(Grade::kBlunder)},
               {"wins_let_slip", wins_let_slip_},
               {"losing_errors", losing_errors_},
               {"pieces_given", pieces_given_},
               {"findings", Findings()},
               {"parts", Json::array()},
               {"worst", Json::array()}};
  for (const Part& part : Parts()) json["parts"].push_back(PartJson(part));
  for (const Error& error : worst_)
    json["worst"].push_back({{"number", error.game}, {"ply", error.ply}, {"text", error.text}});
  return json;
}

}  // namespace crownhead::review
