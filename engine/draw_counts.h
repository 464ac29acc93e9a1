// The counts of plies that draw a game when they run out.

#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <iterator>

#include "engine/game.h"

namespace crownhead {

// A game that allows only so long to win some endings. Each of its kEndingRules has `plies`, and
// `restarts` if a change of material starts the count again.
template <class G>
concept CountsEndings = requires(const PositionOf<G> position) {
  requires std::size(G::kEndingRules) > 0;
  // A bit for each rule that applies.
  { G::EndingsIn(position) } -> std::same_as<uint32_t>;
  { G::HaveSameMaterial(position, position) } -> std::same_as<bool>;
};

struct DrawCounts {
  static constexpr size_t kMostEndingRules = 4;

  // Since the last move that made progress.
  int quiet_plies = 0;
  // For each ending rule: 0 if it does not apply, and else one more than the plies that it has.
  std::array<uint8_t, kMostEndingRules> endings{};

  // Of a game that starts here.
  template <Game G>
  static constexpr DrawCounts At(const PositionOf<G>& position) {
    return DrawCounts().Next<G>(position, position, /*is_progress=*/true);
  }

  // `next` is the position after `move`.
  template <Game G>
  [[gnu::always_inline]] constexpr DrawCounts After(const PositionOf<G>& position, MoveOf<G> move,
                                                    const PositionOf<G>& next) const {
    return Next<G>(position, next, G::IsProgress(position, move));
  }

  // Until a count runs out, if no move starts one again. The game is drawn at 0.
  template <Game G>
  [[gnu::always_inline]] constexpr int PliesLeft() const {
    int left = G::kQuietPlyLimit - quiet_plies;
    if constexpr (CountsEndings<G>) {
      if (std::bit_cast<uint32_t>(endings) == 0) return left;
      for (size_t rule = 0; rule < std::size(G::kEndingRules); ++rule) {
        if (endings[rule] > 0) left = std::min(left, PliesLeftBy<G>(rule));
      }
    }
    return left;
  }

  template <CountsEndings G>
  constexpr int PliesLeftBy(size_t rule) const {
    return G::kEndingRules[rule].plies + 1 - endings[rule];
  }

  // The same, whatever is played: a move may also start a shorter count.
  template <Game G>
  [[gnu::always_inline]] constexpr int PliesAssured() const {
    int left = PliesLeft<G>();
    if constexpr (CountsEndings<G>) {
      for (const auto& rule : G::kEndingRules) left = std::min(left, rule.plies + 1);
    }
    return left;
  }

  // Differs for different counts.
  constexpr uint64_t Key() const {
    return uint64_t{std::bit_cast<uint32_t>(endings)} << 16 |
           static_cast<uint64_t>(quiet_plies + 1);
  }

  friend constexpr bool operator==(const DrawCounts&, const DrawCounts&) = default;

 private:
  template <Game G>
  [[gnu::always_inline]] constexpr DrawCounts Next([[maybe_unused]] const PositionOf<G>& position,
                                                   [[maybe_unused]] const PositionOf<G>& next,
                                                   bool is_progress) const {
    DrawCounts counts{is_progress ? 0 : quiet_plies + 1};
    if constexpr (CountsEndings<G>) {
      static_assert(std::size(G::kEndingRules) <= kMostEndingRules);
      for (uint32_t rules = G::EndingsIn(next); rules != 0; rules &= rules - 1) {
        const int rule = std::countr_zero(rules);
        const bool restarts =
            G::kEndingRules[rule].restarts && !G::HaveSameMaterial(position, next);
        // A game file may go on past a draw that nobody claimed.
        counts.endings[rule] = restarts ? 1 : std::min(endings[rule] + 1, UINT8_MAX);
      }
    }
    return counts;
  }
};

}  // namespace crownhead
