#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"
#include "engine/notation.h"
#include "engine/record/record.h"
#include "engine/typed_game_state.h"

namespace crownhead::record {

// Checks a record's moves against the rules, variations too, rewrites them as whole routes, and
// leaves their values in the record. The draw rules do not end a game here, since its players had
// to claim them.
template <NotatedGame G>
class Replayer {
 public:
  explicit Replayer(GameRecord& game) : game_(game) {}

  // Adds what goes wrong to the record's problems.
  Replayed Run() {
    Step start{G::Start()};
    if (const auto fen = game_.Find("FEN"); fen.has_value() && !NormalizeTyped(*fen).empty()) {
      if (std::optional<Problem> problem = SetUp(WithMover(*fen, game_.body), game_.line, start)) {
        game_.problems.push_back(*std::move(problem));
        return {};
      }
      game_.Set("FEN", Notation<G>::FormatPosition(start.position));
    }
    const std::vector<Step> steps = Check(game_.body, {&start, 1});
    Replayed replayed{Notation<G>::FormatPosition(start.position),
                      {},
                      Notation<G>::FormatPosition(steps.back().position),
                      std::make_shared<TypedGameState<G>>(start.position)};
    replayed.moves.reserve(steps.size());
    for (size_t i = 1; i < steps.size(); ++i) {
      if (game_.body[i - 1].kind == Element::Kind::kMove) replayed.moves.push_back(steps[i].text);
    }
    return replayed;
  }

 private:
  // After so many ambiguous captures, a game is refused rather than searched.
  static constexpr int kMostGuesses = 200;

  // The state of a line after one of its elements.
  struct Step {
    PositionOf<G> position;
    int ply = 0;
    int round = 0;
    // Rounds begin with whoever moves first, as other programs expect. Seats count from there.
    Player first_mover = position.ToMove();
    int last_seat = G::kPlayers;
    std::string text;
    MoveOf<G> move{};

    int seat() const { return (position.ToMove() - first_mover + G::kPlayers) % G::kPlayers; }
    int next_round() const { return round + (seat() <= last_seat ? 1 : 0); }
  };

  // Replays a line from the first of `origins` that its moves fit, and then its variations. Returns
  // that origin and a step for each element, as far as they are legal.
  std::vector<Step> Check(std::vector<Element>& line, std::span<const Step> origins) {
    std::vector<Step> steps = {origins[0]};
    steps.reserve(line.size() + 1);
    std::optional<Problem> problem = Follow(line, steps);
    if (std::vector<Step> other = {origins.back()};
        problem && origins.size() > 1 && !Follow(line, other)) {
      steps = std::move(other);
      problem.reset();
    }
    if (problem.has_value()) game_.problems.push_back(*std::move(problem));

    size_t before_last_move = 0;
    for (size_t i = 0; i + 1 < steps.size(); ++i) {
      Element& element = line[i];
      if (element.kind == Element::Kind::kVariation && !game_.failed()) {
        // A variation replaces the move before it, though some writers mean it to follow that move.
        const std::array both = {steps[before_last_move], steps[i]};
        element.follows = Check(element.variation, both)[0].ply != both[0].ply;
      } else if (element.kind == Element::Kind::kSetUp) {
        element.text = steps[i + 1].text;
        element.set_up = std::make_shared<TypedGameState<G>>(steps[i + 1].position);
        before_last_move = i + 1;
      } else if (element.kind == Element::Kind::kMove) {
        element.text = steps[i + 1].text;
        element.round = steps[i + 1].round;
        element.opens_round = element.round != steps[i].round;
        element.player = steps[i].position.ToMove();
        element.value = steps[i + 1].move;
        before_last_move = i;
      }
    }
    return steps;
  }

  // Extends `steps` to the end of the line, or to what is wrong with it.
  std::optional<Problem> Follow(const std::vector<Element>& line, std::vector<Step>& steps) {
    while (steps.size() <= line.size()) {
      const Element& element = line[steps.size() - 1];
      Step step = steps.back();
      if (element.kind == Element::Kind::kMove) {
        absl::StatusOr<Meanings> meanings = MeaningsOf(step.position, element.text);
        if (!meanings.ok()) return Blame(element, step, meanings.status().message());
        if (meanings->size() > 1) return Guess(line, *meanings, steps);
        step = After(step, std::move(meanings->front()));
      } else if (element.kind == Element::Kind::kSetUp) {
        const std::string text = WithMover(element.text, std::span(line).subspan(steps.size()));
        if (std::optional<Problem> problem = SetUp(text, element.line, step)) return problem;
      }
      steps.push_back(std::move(step));
    }
    return std::nullopt;
  }

  using Meanings = std::vector<Meaning<MoveOf<G>>>;

  // A short capture means the one route that lets the rest of the line be played.
  std::optional<Problem> Guess(const std::vector<Element>& line, const Meanings& meanings,
                               std::vector<Step>& steps) {
    const Element& element = line[steps.size() - 1];
    if (++guesses_ > kMostGuesses)
      return Blame(element, steps.back(), "too many captures are ambiguous");
    std::vector<std::string> fitting;
    std::vector<Step> furthest;
    std::optional<Problem> furthest_problem;
    for (const auto& meaning : meanings) {
      std::vector<Step> attempt = steps;
      attempt.push_back(After(steps.back(), meaning));
      std::optional<Problem> problem = Follow(line, attempt);
      if (!problem.has_value()) fitting.push_back(meaning.text);
      if (attempt.size() <= furthest.size()) continue;
      furthest = std::move(attempt);
      furthest_problem = std::move(problem);
    }
    if (fitting.size() > 1) {
      return Blame(element, steps.back(),
                   absl::StrCat("nothing later tells whether it is ", JoinInWords(fitting, "or")));
    }
    steps = std::move(furthest);
    return furthest_problem;
  }

  static absl::StatusOr<Meanings> MeaningsOf(const PositionOf<G>& position, std::string_view text) {
    if (!G::HasMove(position))
      return BadInput("the game is over (", Notation<G>::DescribeEnd(position), ")");
    if constexpr (requires { Notation<G>::MeaningsOf(position, text); }) {
      return Notation<G>::MeaningsOf(position, text);
    } else {
      ASSIGN_OR_RETURN(const MoveOf<G> move, Notation<G>::ParseMove(position, text));
      return Meanings{{move, Notation<G>::DescribeMove(position, move).text}};
    }
  }

  static Step After(const Step& step, Meaning<MoveOf<G>> meaning) {
    return {step.position.After(meaning.move),
            step.ply + 1,
            step.next_round(),
            step.first_mover,
            step.seat(),
            std::move(meaning.text),
            meaning.move};
  }

  // PDN allows `?` for the side to move, which is then whoever can play the next move.
  static std::string WithMover(std::string_view fen, std::span<const Element> rest) {
    const std::string_view text = Trimmed(fen, " \t");
    const auto move = std::ranges::find_if(rest, [](const Element& element) {
      return element.kind == Element::Kind::kMove || element.kind == Element::Kind::kSetUp;
    });
    if (!text.starts_with('?') || move == rest.end()) return std::string(fen);
    for (const std::string_view side : {"B", "W"}) {
      std::string guess = absl::StrCat(side, text.substr(1));
      std::vector<std::string> warnings;
      const absl::StatusOr<PositionOf<G>> position = Notation<G>::ParsePosition(guess, warnings);
      if (position.ok() && MeaningsOf(*position, move->text).ok()) return guess;
    }
    return std::string(fen);
  }

  std::optional<Problem> SetUp(std::string_view text, int line, Step& step) {
    std::vector<std::string> warnings;
    const absl::StatusOr<PositionOf<G>> position = Notation<G>::ParsePosition(text, warnings);
    if (!position.ok()) return Problem{line, absl::StrCat("FEN: ", position.status().message())};
    for (std::string& warning : warnings) game_.Warn(line, std::move(warning));
    step = {.position = *position, .ply = step.ply, .text = Notation<G>::FormatPosition(*position)};
    return std::nullopt;
  }

  static Problem Blame(const Element& move, const Step& step, std::string_view cause) {
    return {move.line, absl::StrCat("move ", step.next_round(), " (ply ", step.ply + 1, "), ",
                                    Quote(move.text), ": ", cause)};
  }

  GameRecord& game_;
  int guesses_ = 0;
};

}  // namespace crownhead::record
