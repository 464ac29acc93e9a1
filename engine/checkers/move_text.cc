#include "engine/checkers/move_text.h"

#include <algorithm>
#include <cassert>
#include <cstdlib>
#include <string>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "engine/base/errors.h"
#include "engine/base/route_text.h"
#include "engine/base/text.h"
#include "engine/checkers/board.h"
#include "engine/checkers/square_text.h"

namespace crownhead::checkers {
namespace {

using Squares = std::span<const uint8_t>;

bool IsCapture(const Position& position, Move move) {
  return (move.changed & position.other()) != 0;
}

std::string RouteText(const Position& position, const Route& route) {
  const std::string_view joint = IsCapture(position, route.move) ? "x" : "-";
  std::string text;
  for (const int square : route.path.squares()) {
    absl::StrAppend(&text, text.empty() ? "" : joint, square);
  }
  return text;
}

const Route& LowestRoute(std::span<const Route> routes, Move move) {
  const Route* lowest = nullptr;
  for (const Route& route : routes) {
    if (route.move == move && (lowest == nullptr || route.path < lowest->path)) lowest = &route;
  }
  assert(lowest != nullptr);
  return *lowest;
}

absl::StatusOr<Path> ParsePath(std::string_view typed) {
  const std::string plain = NormalizeTyped(typed);
  std::string_view text = plain;
  text = text.substr(0, text.find_last_not_of(".!?* ") + 1);
  if (text.empty() || !absl::ascii_isdigit(text[0])) {
    return BadInput(Quote(typed), " is not a move; moves look like 11-15 or 15x22");
  }
  Path path;
  RETURN_IF_ERROR(ForEachSquare(text, [&path](std::string_view& rest) -> absl::Status {
    if (path.squares().size() == Path::kLongest) return BadInput("no move has so many squares");
    ASSIGN_OR_RETURN(const int square, ConsumeSquare(rest));
    path = path.Then(SquareBit(square));
    return absl::OkStatus();
  }));
  if (path.squares().size() < 2) {
    return BadInput("a move needs the square it starts on and the square it ends on, as in 11-15");
  }
  return path;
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

// One route for each move that has a route that fits, in the order of their squares.
template <class Predicate>
std::vector<Route> MovesThatFit(std::span<const Route> routes, const Predicate& fits) {
  std::vector<Route> found;
  for (const Route& route : routes) {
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

std::string Choices(const Position& position, std::span<const Route> routes) {
  std::vector<std::string> texts;
  for (const Route& route : routes) texts.push_back(RouteText(position, route));
  return JoinInWords(texts, "or");
}

absl::Status WhyNoSuchCapture(const Position& position, std::span<const Route> routes,
                              Squares typed) {
  const std::vector<Route> longer =
      MovesThatFit(routes, [typed](Squares route) { return StartsWith(route, typed); });
  if (!longer.empty()) {
    return BadInput("the capture must be played to its end: ", Choices(position, longer));
  }
  const std::vector<Route> shorter =
      MovesThatFit(routes, [typed](Squares route) { return StartsWith(typed, route); });
  if (!shorter.empty()) {
    const int end = shorter[0].path.squares().back();
    const bool crowns = (SquareBit(typed[0]) & position.kings()) == 0 &&
                        (SquareBit(end) & kCrowningRows[position.ToMove()]) != 0;
    return BadInput("the move ends on ", end, ", where ",
                    crowns ? "the man is crowned: " : "there is no more to capture: ",
                    Choices(position, shorter));
  }
  return BadInput("you must capture: ",
                  Choices(position, MovesThatFit(routes, [](Squares) { return true; })));
}

absl::Status WhyNoSuchStep(const Position& position, bool flying_kings, Squares typed) {
  if (typed.size() > 2) return BadInput("there is nothing to capture, so a move has two squares");
  const int from = typed[0];
  const int to = typed[1];
  const int rows = RowOf(to) - RowOf(from);
  const int columns = ColumnOf(to) - ColumnOf(from);
  if (from == to) return BadInput("the piece must leave ", from);
  if (std::abs(rows) != std::abs(columns)) {
    return BadInput(from, " and ", to, " are not on one diagonal");
  }
  const bool is_king = (SquareBit(from) & position.kings()) != 0;
  if (!is_king && (rows > 0) != (position.ToMove() == kBlack)) {
    return BadInput("a man cannot move backward");
  }
  if ((SquareBit(to) & position.empty()) == 0) return BadInput(to, " is occupied");
  if (is_king && flying_kings) return BadInput("the way from ", from, " to ", to, " is blocked");
  return BadInput(is_king ? "a king" : "a man", " moves one square unless it captures");
}

absl::Status WhyIllegal(const Position& position, std::span<const Route> routes, bool flying_kings,
                        Squares typed) {
  const int from = typed[0];
  if ((SquareBit(from) & position.empty()) != 0) return BadInput("there is no piece on ", from);
  if ((SquareBit(from) & position.other()) != 0) {
    return BadInput("the piece on ", from, " is ", kPlayerViews[Opponent(position.ToMove())].title,
                    "'s, and ", kPlayerViews[position.ToMove()].title, " is to move");
  }
  if (!routes.empty() && IsCapture(position, routes[0].move)) {
    return WhyNoSuchCapture(position, routes, typed);
  }
  return WhyNoSuchStep(position, flying_kings, typed);
}

}  // namespace

absl::StatusOr<std::vector<Meaning<Move>>> MeaningsOf(const Position& position,
                                                      std::span<const Route> routes,
                                                      bool flying_kings, std::string_view text) {
  ASSIGN_OR_RETURN(const Path path, ParsePath(text));
  if (const auto whole = std::ranges::find(routes, path, &Route::path); whole != routes.end()) {
    return std::vector<Meaning<Move>>{
        {whole->move, RouteText(position, LowestRoute(routes, whole->move))}};
  }
  std::vector<Meaning<Move>> meanings;
  for (const Route& route : MovesThatFit(
           routes, [&path](Squares squares) { return Abbreviates(path.squares(), squares); })) {
    meanings.push_back({route.move, RouteText(position, LowestRoute(routes, route.move))});
  }
  if (meanings.empty()) return WhyIllegal(position, routes, flying_kings, path.squares());
  return meanings;
}

absl::StatusOr<Move> ParseMove(const Position& position, std::span<const Route> routes,
                               bool flying_kings, std::string_view text) {
  ASSIGN_OR_RETURN(const auto meanings, MeaningsOf(position, routes, flying_kings, text));
  if (meanings.size() == 1) return meanings[0].move;
  std::vector<std::string> texts;
  texts.reserve(meanings.size());
  for (const Meaning<Move>& meaning : meanings) texts.push_back(meaning.text);
  return BadInput("that capture is ambiguous; write the whole route: ", JoinInWords(texts, "or"));
}

MoveView DescribeMove(const Position& position, std::span<const Route> routes, Move move) {
  const Route& chosen = LowestRoute(routes, move);
  MoveView view{.text = RouteText(position, chosen), .player = position.ToMove(), .value = move};
  for (const int square : chosen.path.squares()) view.route.push_back(square - 1);
  for (Bitboard rest = move.changed & position.other(); rest != 0; rest &= rest - 1) {
    view.captured.push_back(SquareNumber(rest) - 1);
  }
  return view;
}

}  // namespace crownhead::checkers
