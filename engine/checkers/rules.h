// The facts in which the 8x8 games differ. All of them share these:
//  - Capturing is compulsory, and a chain is played to its end.
//  - Captured pieces stay on the board until the move ends: they block, and none is jumped twice.
//
// kName               What the game's weights and endgame tables are filed under.
// kFlyingKings        A king slides any distance, captures at any distance and lands on any empty
//                     square beyond: on one from which it can capture again, if there is one.
// kMenCaptureBackward As well as forward.
// kCrownsInCapture    A man that reaches the far row in a capture goes on as a king. Otherwise it
//                     goes on as a man if it can, and is crowned only if its move ends there.
// kMustCaptureMost    Of the captures, only those that take the most pieces are legal.

#pragma once

#include <string_view>

namespace crownhead::checkers {

// The Rules of Draughts of the World Checkers and Draughts Federation.
struct EnglishRules {
  static constexpr std::string_view kName = "checkers";
  static constexpr bool kFlyingKings = false;
  static constexpr bool kMenCaptureBackward = false;
  static constexpr bool kCrownsInCapture = false;
  static constexpr bool kMustCaptureMost = false;
};

// The leaflet's rules for flying kings, with the rulings in docs/checkers.md where it is silent.
struct FlyingRules {
  static constexpr std::string_view kName = "flying";
  static constexpr bool kFlyingKings = true;
  static constexpr bool kMenCaptureBackward = false;
  static constexpr bool kCrownsInCapture = false;
  static constexpr bool kMustCaptureMost = false;
};

// The program's rule sets. What is slow to compile is compiled once for each, from this list.
#define CROWNHEAD_FOR_EACH_CHECKERS_RULES(X) \
  X(::crownhead::checkers::EnglishRules)     \
  X(::crownhead::checkers::FlyingRules)

// Rules need state only kFlyingKings. A fact that they leave out is false.
template <class Rules>
inline constexpr bool kMenCaptureBackward = requires { requires Rules::kMenCaptureBackward; };
template <class Rules>
inline constexpr bool kCrownsInCapture = requires { requires Rules::kCrownsInCapture; };
template <class Rules>
inline constexpr bool kMustCaptureMost = requires { requires Rules::kMustCaptureMost; };

// Whether the short cuts for a man's captures hold.
template <class Rules>
inline constexpr bool kHasPlainCaptures =
    !kMenCaptureBackward<Rules> && !kCrownsInCapture<Rules> && !kMustCaptureMost<Rules>;

}  // namespace crownhead::checkers
