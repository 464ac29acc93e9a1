// The fact in which the four-player games differ. Both share these rulings:
//  - A turn moves one piece. Each step is an action, and so is each unbroken run of jumps.
//  - If any piece can capture, the first leg is a capture. Later, the moving piece captures
//    whenever it can and its actions allow. Otherwise it may stop, if the board has changed.
//  - A captured piece leaves at once. Nobody jumps their own piece, or a partner's twice in a turn.
//  - Landing on the row that crowns the piece ends the turn.
//  - A player with no pieces, or no move on their turn, is out, and their pieces leave the board.

#pragma once

#include <string_view>

namespace crownhead::super_checkers {

struct SoloRules {
  static constexpr std::string_view kName = "super";
  static constexpr bool kPartners = false;
};

struct PartnerRules {
  static constexpr std::string_view kName = "super-partners";
  // Players who sit opposite are one side. They hop each other's pieces, which stay.
  static constexpr bool kPartners = true;
};

}  // namespace crownhead::super_checkers
