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
// kQuietPlies         So many in a row with no capture and no man moved draw the game.
// kEndings            The endings that must be won sooner than that.
// kIsLettered         Squares are a1 to h8, and the first player is White, from rank 1.
// kCaptureSign        What a capture is written with.
// kIsLean             The program spends fewer bytes on the game: it has fewer endgame tables built
//                     in, and no code of its own for processors between the oldest and AVX2.

#pragma once

#include <span>
#include <string_view>

#include "engine/checkers/endings.h"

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

// The Tournament Rules of Play of the American Pool Checker Association, by their numbers.
struct PoolRules {
  static constexpr std::string_view kName = "pool";
  static constexpr bool kIsLean = true;
  static constexpr bool kFlyingKings = true;         // 15
  static constexpr bool kMenCaptureBackward = true;  // 14
  static constexpr int kQuietPlies = 60;             // 26
  static constexpr EndingRule kEndings[] = {
      {[](const Forces& f) { return f.more.kings == 3 && f.pieces() == 4; },  // 27
       26, "three kings against one"},
      kLongDiagonalRule,  // 28
  };
};

// The Rules of the Game of the FMJD's Section 64, by their numbers.
struct RussianRules {
  static constexpr std::string_view kName = "russian";
  static constexpr bool kIsLean = true;
  static constexpr bool kFlyingKings = true;
  static constexpr bool kMenCaptureBackward = true;
  static constexpr bool kCrownsInCapture = true;
  static constexpr bool kIsLettered = true;
  static constexpr char kCaptureSign = ':';
  // 7.2.5. It also gives three kings their 15 moves against one, as 7.2.4 does.
  static constexpr int kQuietPlies = 30;
  static constexpr EndingRule kEndings[] = {
      {[](const Forces& f) { return f.pieces() == 4 || f.pieces() == 5; },  // 7.2.6
       60, "the same four or five pieces", /*restarts=*/true},
      {[](const Forces& f) { return f.pieces() == 6 || f.pieces() == 7; },  // 7.2.6
       120, "the same six or seven pieces", /*restarts=*/true},
      kLongDiagonalRule,                                 // 7.2.7
      {[](const Forces& f) { return f.pieces() <= 3; },  // 7.2.8
       10, "a lone king against one or two pieces"},
  };
};

// The official rules of the Confederação Brasileira de Jogo de Damas, by their articles.
struct BrazilianRules {
  static constexpr std::string_view kName = "brazilian";
  static constexpr bool kIsLean = true;
  static constexpr bool kFlyingKings = true;
  static constexpr bool kMenCaptureBackward = true;
  static constexpr bool kMustCaptureMost = true;
  static constexpr bool kIsLettered = true;
  static constexpr int kQuietPlies = 40;
  static constexpr EndingRule kEndings[] = {
      {[](const Forces& f) { return f.more.pieces <= 2 && f.pieces() - f.kings() <= 1; },  // 99
       10, "at most two pieces a side, and one man in all"},
      kLongDiagonalRule,  // 100
  };
};

// The program's rule sets. What is slow to compile is compiled once for each, from this list.
#define CROWNHEAD_FOR_EACH_CHECKERS_RULES(X) \
  X(::crownhead::checkers::EnglishRules)     \
  X(::crownhead::checkers::FlyingRules)      \
  X(::crownhead::checkers::PoolRules)        \
  X(::crownhead::checkers::RussianRules)     \
  X(::crownhead::checkers::BrazilianRules)

// Rules need state only kFlyingKings. A fact that they leave out is as in English checkers.
template <class Rules>
inline constexpr bool kMenCaptureBackward = requires { requires Rules::kMenCaptureBackward; };
template <class Rules>
inline constexpr bool kCrownsInCapture = requires { requires Rules::kCrownsInCapture; };
template <class Rules>
inline constexpr bool kMustCaptureMost = requires { requires Rules::kMustCaptureMost; };
template <class Rules>
inline constexpr bool kIsLettered = requires { requires Rules::kIsLettered; };
template <class Rules>
inline constexpr bool kIsLean = requires { requires Rules::kIsLean; };
template <class Rules>
inline constexpr char kCaptureSign = [] {
  if constexpr (requires { Rules::kCaptureSign; }) return Rules::kCaptureSign;
  return 'x';
}();
template <class Rules>
inline constexpr int kQuietPlies = [] {
  if constexpr (requires { Rules::kQuietPlies; }) return Rules::kQuietPlies;
  return 80;
}();
template <class Rules>
inline constexpr std::span<const EndingRule> kEndings = []() -> std::span<const EndingRule> {
  if constexpr (requires { Rules::kEndings; }) return Rules::kEndings;
  return {};
}();

// Whether the short cuts for a man's captures hold.
template <class Rules>
inline constexpr bool kHasPlainCaptures =
    !kMenCaptureBackward<Rules> && !kCrownsInCapture<Rules> && !kMustCaptureMost<Rules>;

}  // namespace crownhead::checkers
