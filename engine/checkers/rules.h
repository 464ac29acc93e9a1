// The facts in which the 8x8 games differ. All of them share these rulings:
//  - Men capture forward only, and a man's move ends where it is crowned.
//  - Capturing is compulsory, with a free choice, and a chain is played to its end.
//  - Captured pieces stay on the board until the move ends: they block, and none is jumped twice.

#ifndef ENGINE_CHECKERS_RULES_H_
#define ENGINE_CHECKERS_RULES_H_

namespace crownhead::checkers {

struct EnglishRules {
  static constexpr bool kFlyingKings = false;
};

struct FlyingRules {
  // A king slides any distance, captures at any distance and lands on any empty square beyond. If
  // it could capture again from one of those squares, it must land on such a square.
  static constexpr bool kFlyingKings = true;
};

}  // namespace crownhead::checkers

#endif  // ENGINE_CHECKERS_RULES_H_
