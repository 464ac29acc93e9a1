#include "engine/checkers/move_text.h"

#include <algorithm>
#include <cassert>
#include <cstdlib>
#include <string>

#include "absl/functional/function_ref.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "engine/base/errors.h"
#include "engine/base/route_text.h"
#include "engine/base/text.h"
#include "engine/checkers/board.h"

namespace crownhead::checkers {
namespace {

using Squares = std::span<const uint8_t>;

const Route& LowestRoute(std::span<const Route> routes, Move move) {
  const Route* lowest = nullptr;
  for (const Route& route : routes) {
    if (route.move == move && (lowest == nullptr || route.path < lowest->path)) lowest = &route;
  }
  assert(lowest != nullptr);
  return *lowest;
}

bool StartsWith(Squares whole, Squares start) {
  return whole.size() >= start.size() && std::ranges::equal(whole.first(start.size()), start);
}

// Whether `typed` is `route` with some of the squares on the way left out.
bool Abbreviates(Squares typed, Squares route) {
  if (typed.front() != route.front() || typed.back() != route.back()) return false;
  size_t matched = 1;
  for (const int square : route.subspan(1, route.size() - 2)) {
    if (matched + 1 < typed.size() && typed[matched] == square) ++matched;
  }
  return matched + 1 == typed.size();
}

// The moves of one position, as text.
class MoveText {
 public:
  MoveText(const Position& position, std::span<const Route> routes, bool flying_kings, Style style)
      : position_(position), routes_(routes), flying_kings_(flying_kings), style_(style) {}

  std::string Format(const Route& route) const {
    const char joint = IsCapture(route.move) ? style_.capture_sign : '-';
    std::string text;
    for (const int square : route.path.squares()) {
      if (!text.empty()) text += joint;
      text += style_.Name(square);
    }
    return text;
  }

  absl::StatusOr<std::vector<Meaning<Move>>> MeaningsOf(std::string_view typed) const {
    const std::string plain =
        style_.is_lettered ? WithLatinLetters(NormalizeTyped(typed)) : NormalizeTyped(typed);
    const std::string_view text =
        std::string_view(plain).substr(0, plain.find_last_not_of(".!?* ") + 1);
    if (text.empty() ||
        !(style_.is_lettered ? absl::ascii_isalnum : absl::ascii_isdigit)(text[0])) {
      return BadInput(
          Quote(typed), " is not a move; moves look like ",
          style_.is_lettered ? absl::StrCat("c3-d4 or d4", Sign(), "f6") : "11-15 or 15x22");
    }
    if (style_.is_lettered && ShortMoveLength(text) == text.size()) return MeaningsOfShort(text);

    ASSIGN_OR_RETURN(const Path path, ParsePath(text));
    if (const auto whole = std::ranges::find(routes_, path, &Route::path); whole != routes_.end())
      return Meanings({&*whole, 1});
    const std::vector<Route> fitting =
        MovesThatFit([&path](Squares squares) { return Abbreviates(path.squares(), squares); });
    if (fitting.empty()) return WhyIllegal(path.squares());
    return Meanings(fitting);
  }

 private:
  bool IsCapture(Move move) const { return (move.changed & position_.other()) != 0; }
  bool MustCapture() const { return !routes_.empty() && IsCapture(routes_[0].move); }
  std::string Sign() const { return {style_.capture_sign}; }

  std::vector<Meaning<Move>> Meanings(std::span<const Route> fitting) const {
    std::vector<Meaning<Move>> meanings;
    for (const Route& route : fitting)
      meanings.push_back({route.move, Format(LowestRoute(routes_, route.move))});
    return meanings;
  }

  absl::StatusOr<std::vector<Meaning<Move>>> MeaningsOfShort(std::string_view text) const {
    std::string_view last = text.substr(text.size() - 2);
    ASSIGN_OR_RETURN(const int to, ConsumeSquare(last, style_));
    const std::vector<Route> fitting = MovesThatFit([&](Squares route) {
      return route.back() == to && style_.Column(route.front()) == text[0] - 'a';
    });
    if (!fitting.empty()) return Meanings(fitting);
    if (MustCapture()) return WhichCaptures();
    return BadInput("no piece on the ", text.substr(0, 1), " file can move to ", style_.Name(to));
  }

  absl::StatusOr<Path> ParsePath(std::string_view text) const {
    Path path;
    RETURN_IF_ERROR(ForEachSquare(text, [&](std::string_view& rest) -> absl::Status {
      if (path.squares().size() == Path::kLongest) return BadInput("no move has so many squares");
      ASSIGN_OR_RETURN(const int square, ConsumeSquare(rest, style_));
      path = path.Then(SquareBit(square));
      return absl::OkStatus();
    }));
    if (path.squares().size() < 2) {
      return BadInput("a move needs the square it starts on and the square it ends on, as in ",
                      style_.is_lettered ? "c3-d4" : "11-15");
    }
    return path;
  }

  // One route for each move that has a route that fits, in the order of their squares.
  std::vector<Route> MovesThatFit(absl::FunctionRef<bool(Squares)> fits) const {
    std::vector<Route> found;
    for (const Route& route : routes_) {
      if (!fits(route.path.squares())) continue;
      const auto same = std::ranges::find(found, route.move, &Route::move);
      if (same == found.end()) {
        found.push_back(route);
      } else {
        same->path = std::min(same->path, route.path);
      }
    }
    std::ranges::sort(found, {}, &Route::path);
    return found;
  }

  std::string Choices(std::span<const Route> routes) const {
    std::vector<std::string> texts;
    for (const Route& route : routes) texts.push_back(Format(route));
    return JoinInWords(texts, "or");
  }

  absl::Status WhichCaptures() const {
    const bool is_most = style_.must_capture_most && routes_[0].path.squares().size() > 2;
    return BadInput("you must capture", is_most ? " the most pieces: " : ": ",
                    Choices(MovesThatFit([](Squares) { return true; })));
  }

  absl::Status WhyNoSuchCapture(Squares typed) const {
    const std::vector<Route> longer =
        MovesThatFit([typed](Squares route) { return StartsWith(route, typed); });
    if (!longer.empty())
      return BadInput("the capture must be played to its end: ", Choices(longer));
    const std::vector<Route> shorter =
        MovesThatFit([typed](Squares route) { return StartsWith(typed, route); });
    if (shorter.empty()) return WhichCaptures();
    const int end = shorter[0].path.squares().back();
    const bool crowns = (SquareBit(typed[0]) & position_.kings()) == 0 &&
                        (SquareBit(end) & kCrowningRows[position_.ToMove()]) != 0;
    return BadInput(
        "the move ends on ", style_.Name(end), ", where ",
        crowns ? "the man is crowned: " : "there is no more to capture: ", Choices(shorter));
  }

  absl::Status WhyNoSuchStep(Squares typed) const {
    if (typed.size() > 2) return BadInput("there is nothing to capture, so a move has two squares");
    const std::string from = style_.Name(typed[0]);
    const std::string to = style_.Name(typed[1]);
    const int rows = RowOf(typed[1]) - RowOf(typed[0]);
    const int columns = ColumnOf(typed[1]) - ColumnOf(typed[0]);
    if (from == to) return BadInput("the piece must leave ", from);
    if (std::abs(rows) != std::abs(columns)) {
      return BadInput(from, " and ", to, " are not on one diagonal");
    }
    const bool is_king = (SquareBit(typed[0]) & position_.kings()) != 0;
    if (!is_king && (rows > 0) != (position_.ToMove() == kBlack)) {
      return BadInput("a man cannot move backward");
    }
    if ((SquareBit(typed[1]) & position_.empty()) == 0) return BadInput(to, " is occupied");
    if (is_king && flying_kings_) return BadInput("the way from ", from, " to ", to, " is blocked");
    return BadInput(is_king ? "a king" : "a man", " moves one square unless it captures");
  }

  absl::Status WhyIllegal(Squares typed) const {
    const std::string from = style_.Name(typed[0]);
    if ((SquareBit(typed[0]) & position_.empty()) != 0)
      return BadInput("there is no piece on ", from);
    if ((SquareBit(typed[0]) & position_.other()) != 0) {
      return BadInput("the piece on ", from, " is ",
                      style_.players()[Opponent(position_.ToMove())].title, "'s, and ",
                      style_.players()[position_.ToMove()].title, " is to move");
    }
    return MustCapture() ? WhyNoSuchCapture(typed) : WhyNoSuchStep(typed);
  }

  const Position& position_;
  std::span<const Route> routes_;
  bool flying_kings_;
  Style style_;
};

}  // namespace

absl::StatusOr<std::vector<Meaning<Move>>> MeaningsOf(const Position& position,
                                                      std::span<const Route> routes,
                                                      bool flying_kings, std::string_view text,
                                                      Style style) {
  return MoveText(position, routes, flying_kings, style).MeaningsOf(text);
}

absl::StatusOr<Move> ParseMove(const Position& position, std::span<const Route> routes,
                               bool flying_kings, std::string_view text, Style style) {
  ASSIGN_OR_RETURN(const auto meanings, MeaningsOf(position, routes, flying_kings, text, style));
  if (meanings.size() == 1) return meanings[0].move;
  std::vector<std::string> texts;
  texts.reserve(meanings.size());
  for (const Meaning<Move>& meaning : meanings) texts.push_back(meaning.text);
  return BadInput("that ", (meanings[0].move.changed & position.other()) != 0 ? "capture" : "move",
                  " is ambiguous; write the whole route: ", JoinInWords(texts, "or"));
}

MoveView DescribeMove(const Position& position, std::span<const Route> routes, Move move,
                      Style style) {
  const Route& chosen = LowestRoute(routes, move);
  MoveView view{.text = MoveText(position, routes, /*flying_kings=*/false, style).Format(chosen),
                .player = position.ToMove(),
                .value = move};
  for (const int square : chosen.path.squares()) view.route.push_back(style.IndexOf(square));
  for (Bitboard rest = move.changed & position.other(); rest != 0; rest &= rest - 1) {
    view.captured.push_back(style.IndexOf(LowestSquare(rest)));
  }
  return view;
}

}  // namespace crownhead::checkers
