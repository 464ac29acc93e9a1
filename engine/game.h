// What a type must provide to be a game. Perft, the searches and the shared tests are templates
// over these concepts.

#pragma once

#include <concepts>
#include <cstdint>

#include "engine/move_list.h"
#include "engine/player.h"

namespace crownhead {

template <class G>
using PositionOf = G::Position;
template <class G>
using MoveOf = G::Move;

// The kQuietPlyLimit of a game that has no such rule.
inline constexpr int kNoQuietPlyLimit = 1 << 30;

// A position is a small value that returns its successor. It knows nothing of the draw rules that
// need the game's past: see History. Two moves are equal when they do the same to the board.
template <class G>
concept Game = std::regular<PositionOf<G>> && std::regular<MoveOf<G>> &&
               requires(const PositionOf<G> position, MoveOf<G> move, MoveList<MoveOf<G>> moves) {
                 { G::kPlayers } -> std::convertible_to<int>;
                 // This many plies in a row without progress draw the game.
                 { G::kQuietPlyLimit } -> std::convertible_to<int>;
                 { G::Start() } -> std::same_as<PositionOf<G>>;

                 { position.ToMove() } -> std::same_as<Player>;
                 { position.After(move) } -> std::same_as<PositionOf<G>>;
                 { position.Hash() } -> std::same_as<uint64_t>;

                 // Replaces the contents of `moves`, always in the same order. None means that the
                 // game is over.
                 { G::GenerateMoves(position, moves) };
                 // The number that GenerateMoves lists, found faster. `moves` is scratch space.
                 { G::CountMoves(position, moves) } -> std::same_as<int>;
                 { G::HasMove(position) } -> std::same_as<bool>;
                 // Who has won a position that has no moves. Nobody, if it is drawn.
                 { G::Winners(position) } -> std::same_as<PlayerSet>;
                 // Whether the move can never be undone, and so restarts the draw counts.
                 { G::IsProgress(position, move) } -> std::same_as<bool>;
               };

// A game with the facts about its tactics that every search needs.
template <class G>
concept SearchableGame = Game<G> && requires(const PositionOf<G> position, MoveOf<G> move) {
  // Whether every legal move is a capture.
  { G::MustCapture(position) } -> std::same_as<bool>;
  // A rough worth of what a capture takes, to try the greediest first.
  { G::CaptureSize(position, move) } -> std::same_as<int>;
  // A number below kMoveKeys that names a quiet move across positions.
  { G::MoveKey(position, move) } -> std::same_as<int>;
  { G::kMoveKeys } -> std::convertible_to<int>;
};

// A game of two players who take turns, and in which either every move captures or none does.
template <class G>
concept TwoPlayerGame =
    SearchableGame<G> && G::kPlayers == 2 && requires(const PositionOf<G> position) {
      // Whether the opponent could capture, were it their turn.
      { G::IsThreatened(position) } -> std::same_as<bool>;
    };

// A game whose players go out one by one, until one side is left.
template <class G>
concept MultiPlayerGame =
    SearchableGame<G> && (G::kPlayers > 2) && requires(const PositionOf<G> position) {
      // Player p is on side p % kSides.
      { G::kSides } -> std::convertible_to<int>;
      { G::PlayersIn(position) } -> std::same_as<PlayerSet>;
    };

// A game of two players who take turns, with few enough positions to solve in memory.
template <class G>
concept SmallGame = Game<G> && G::kPlayers == 2 && requires(const PositionOf<G> position) {
  // A number below kIndices that no other position has.
  { G::IndexOf(position) } -> std::same_as<int>;
  { G::kIndices } -> std::convertible_to<int>;
  // The least index among the position's mirror images and rotations.
  { G::SymmetryClassOf(position) } -> std::same_as<int>;
};

// GenerateMoves, for callers that are not worth a copy of their own.
template <class G>
[[gnu::noinline]] void ListMoves(const PositionOf<G>& position, MoveList<MoveOf<G>>& moves) {
  G::GenerateMoves(position, moves);
}

template <class G>
constexpr int SidesOf() {
  if constexpr (requires { G::kSides; }) return G::kSides;
  return G::kPlayers;
}

template <class G>
constexpr int SideOf(Player player) {
  return player % SidesOf<G>();
}

// A player and their partners.
template <class G>
constexpr PlayerSet TeamOf(Player player) {
  return SideMembers(player, G::kPlayers, SidesOf<G>());
}

template <Game G>
constexpr PlayerSet PlayersIn(const PositionOf<G>& position) {
  if constexpr (MultiPlayerGame<G>) return G::PlayersIn(position);
  return PlayerSet::All(G::kPlayers);
}

template <Game G>
constexpr int SidesIn(const PositionOf<G>& position) {
  return CountSides(PlayersIn<G>(position), SidesOf<G>());
}

}  // namespace crownhead
