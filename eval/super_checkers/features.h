// What the evaluation knows about Super Checkers: the counts that describe one player's lot.

#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "engine/base/cpu.h"
#include "engine/player.h"
#include "engine/super_checkers/board.h"
#include "engine/super_checkers/piece.h"
#include "engine/super_checkers/position.h"
#include "eval/super_checkers/roads.h"

namespace crownhead::super_checkers {

// The order is that of the weights files. "Fast" pieces are Queens and Super Checkers.
enum Feature : uint8_t {
  // Material.
  kMen,
  kDoomedMen,
  kKings,
  kQueens,
  kSupers,
  // The road to King, Queen and Super Checker.
  kMenProgress,
  kMenPastHalfway,
  kMenNearCrown,
  kRunaways,
  kCrowningSquaresOpen,
  kKingsProgress,
  kBestKingProgress,
  kQueensProgress,
  kBestQueenProgress,
  kSideRowsOpen,
  // Formation.
  kMenOnKingRow,
  kMenInOwnArm,
  kMenInSideArms,
  kMenBackedUp,
  kPiecesOnEdge,
  kCrownedInCentre,
  // Threats by those who move first, which there is no time to answer, and by the others.
  kMenAttackedFirst,
  kKingsAttackedFirst,
  kQueensAttackedFirst,
  kSupersAttackedFirst,
  kMenAttackedLater,
  kKingsAttackedLater,
  kFastAttackedLater,
  kMenAttacked,
  kCrownedAttacked,
  // Room to move. A player with none is out.
  kSafeStepsOfMen,
  kSafeStepsOfCrowned,
  kNoSafeStep,
  kHemmedIn,
  // The hunt: how close the pieces that can chase are to their prey.
  kKingsClose,
  kKingsInRange,
  kFastClose,
  kFastInRange,
  // The rest of the table, since a piece is worth what the others lack.
  kEnemyMen,
  kEnemyKings,
  kEnemyQueens,
  kEnemySupers,
  kEnemies,
  kLeftStrength,
  kOppositeStrength,
  kRightStrength,
  kTurnsToWait,
  kIsToMove,
};

inline constexpr int kFeatures = kIsToMove + 1;

using Features = std::array<uint8_t, kFeatures>;

// A bit for each feature that is not 0, as most are. It takes eight at a time, without a branch.
CROWNHEAD_INLINE uint64_t NonZero(const Features& features) {
  constexpr uint64_t kLowBits = 0x7f7f7f7f7f7f7f7f;
  constexpr uint64_t kGatherTopBits = 0x0002040810204081;
  uint64_t bits = 0;
  for (int first = 0;
       const uint64_t eight : std::bit_cast<std::array<uint64_t, kFeatures / 8>>(features)) {
    const uint64_t top_bits = (((eight & kLowBits) + kLowBits) | eight) & ~kLowBits;
    bits |= top_bits * kGatherTopBits >> 56 << first;
    first += 8;
  }
  return bits;
}

// Looks at a position once, and then describes it as each player sees it.
template <class Rules>
class Survey {
 public:
  CROWNHEAD_INLINE explicit Survey(const Layout& layout) : layout_(layout), empty_(layout.empty()) {
#pragma GCC unroll 4
    for (Player player = 0; player < kPlayers; ++player) {
      if (layout.pieces(player) != 0) armies_[player] = ArmyOf(player);
    }
  }

  // The player must be in.
  CROWNHEAD_INLINE Features Describe(Player player) const {
    Features features{};
    const Enemies enemies = EnemiesOf(player, features);
    DescribeMen(player, enemies, features);
    DescribeCrowned(player, enemies, features);
    DescribeThreats(player, enemies, features);
    return features;
  }

 private:
  struct Army {
    Bitboard men = 0;
    Bitboard kings = 0;
    Bitboard fast = 0;
    Bitboard supers = 0;
    Bitboard attacks = 0;  // The squares on which it could capture a piece in its next turn.
    uint8_t man_count = 0;
    uint8_t king_count = 0;
    uint8_t queen_count = 0;
    uint8_t super_count = 0;

    int Strength() const { return man_count + 2 * king_count + 4 * queen_count + 6 * super_count; }
  };

  struct Enemies {
    Bitboard pieces = 0;
    Bitboard first_attacks = 0;  // By those who move before the player.
    Bitboard later_attacks = 0;

    Bitboard attacks() const { return first_attacks | later_attacks; }
  };

  static constexpr int kLongestRoad = kSize - 1;
  static constexpr int kRunawaySteps = 5;
  static constexpr auto kDoomed = MenWhoseSteps([](int steps) { return steps == kNoRoad; });
  static constexpr auto kPastHalfway =
      MenWhoseSteps([](int steps) { return steps != kNoRoad && steps <= 6; });
  static constexpr auto kNearCrown =
      MenWhoseSteps([](int steps) { return steps != kNoRoad && steps <= 3; });
  // Each binary digit of a man's progress.
  static constexpr auto kProgressDigits = [] {
    std::array<std::array<Bitboard, kPlayers>, 4> digits{};
    for (int digit = 0; digit < 4; ++digit) {
      digits[digit] = MenWhoseSteps([digit](int steps) {
        return steps != kNoRoad && ((kLongestRoad - steps) >> digit & 1) != 0;
      });
    }
    return digits;
  }();
  // Where a piece cannot be jumped.
  static constexpr Bitboard kEdge =
      kBoard & ~((Shift(kBoard, kNorthEast) & Shift(kBoard, kSouthWest)) |
                 (Shift(kBoard, kNorthWest) & Shift(kBoard, kSouthEast)));
  static constexpr Bitboard kCentre = kBoard & ~(kArms[0] | kArms[1] | kArms[2] | kArms[3]);

  CROWNHEAD_INLINE Army ArmyOf(Player player) const {
    const Bitboard pieces = layout_.pieces(player);
    Army army{.men = pieces & ~layout_.kings_and_up(),
              .kings = pieces & layout_.kings_and_up() & ~layout_.queens_and_up(),
              .fast = pieces & layout_.queens_and_up(),
              .supers = pieces & layout_.supers()};
    army.man_count = Count(army.men);
    army.king_count = Count(army.kings);
    army.super_count = Count(army.supers);
    army.queen_count = Count(army.fast) - army.super_count;

    // A fast piece may step before it jumps.
    Bitboard run_ups = 0;
    if (army.fast != 0) run_ups = Around(army.fast | (Around(army.supers) & empty_)) & empty_;
#pragma GCC unroll 4
    for (const Direction direction : kDirections) {
      army.attacks |= Shift(layout_.Facing(player, direction) | run_ups, direction) &
                      Shift(empty_, Reverse(direction));
    }
    return army;
  }

  CROWNHEAD_INLINE Enemies EnemiesOf(Player player, Features& features) const {
    Enemies enemies;
    const int wait = (player - layout_.ToMove()) & 3;
#pragma GCC unroll 3
    for (int seats_on = 1; seats_on < kPlayers; ++seats_on) {
      const Player other = (player + seats_on) & 3;
      const Army& army = armies_[other];
      const bool is_in = layout_.pieces(other) != 0;
      const bool is_first = wait + seats_on >= kPlayers;
      features[kLeftStrength + seats_on - 1] = army.Strength();
      features[kTurnsToWait] += is_in && is_first;
      if (Rules::kPartners && other == Opposite(player)) continue;
      enemies.pieces |= layout_.pieces(other);
      enemies.first_attacks |= is_first ? army.attacks : 0;
      enemies.later_attacks |= is_first ? 0 : army.attacks;
      features[kEnemyMen] += army.man_count;
      features[kEnemyKings] += army.king_count;
      features[kEnemyQueens] += army.queen_count;
      features[kEnemySupers] += army.super_count;
      features[kEnemies] += is_in;
    }
    features[kIsToMove] = wait == 0;
    return enemies;
  }

  CROWNHEAD_INLINE void DescribeMen(Player player, const Enemies& enemies,
                                    Features& features) const {
    const Bitboard men = armies_[player].men;
    if (men == 0) return;
    features[kDoomedMen] = Count(men & kDoomed[player]);
    features[kMen] = armies_[player].man_count - features[kDoomedMen];
#pragma GCC unroll 4
    for (int digit = 0; digit < 4; ++digit)
      features[kMenProgress] += Count(men & kProgressDigits[digit][player]) << digit;
    features[kMenPastHalfway] = Count(men & kPastHalfway[player]);
    features[kMenNearCrown] = Count(men & kNearCrown[player]);
    features[kMenOnKingRow] = Count(men & kKingRows[player]);
    features[kMenInOwnArm] = Count(men & kArms[player]);
    features[kMenInSideArms] = Count(men & (kArms[LeftOf(player)] | kArms[RightOf(player)]));
    features[kMenBackedUp] = Count(men & Ahead(player, layout_.pieces(player)));

    const Bitboard safe = empty_ & ~enemies.attacks();
    features[kSafeStepsOfMen] = Count(Ahead(player, men) & safe);
    Bitboard road = kKingRows[Opposite(player)] & empty_;
    features[kCrowningSquaresOpen] = Count(road);
    if (features[kMenPastHalfway] == 0) return;
    for (int step = 1; step < kRunawaySteps; ++step) road |= Ahead(Opposite(player), road) & safe;
    features[kRunaways] = Count(men & Ahead(Opposite(player), road));
  }

  CROWNHEAD_INLINE void DescribeCrowned(Player player, const Enemies& enemies,
                                        Features& features) const {
    const Army& army = armies_[player];
    const Bitboard crowned = army.kings | army.fast;
    if (crowned == 0) return;
    features[kKings] = army.king_count;
    features[kQueens] = army.queen_count;
    features[kSupers] = army.super_count;
    AddProgress(player, army.kings, kLongestRoad / 2 + 1, features[kKingsProgress],
                features[kBestKingProgress]);
    AddProgress(player, army.fast ^ army.supers, kLongestRoad + 1, features[kQueensProgress],
                features[kBestQueenProgress]);
    features[kSideRowsOpen] =
        Count((kKingRows[LeftOf(player)] | kKingRows[RightOf(player)]) & empty_);
    features[kCrownedInCentre] = Count(crowned & kCentre);
    const Bitboard run_ups = Around(army.fast | (Around(army.supers) & empty_)) & empty_;
    features[kSafeStepsOfCrowned] = Count(Around(crowned | run_ups) & empty_ & ~enemies.attacks());

    // A piece counts once for each ring round the prey that it is within.
    Bitboard within = enemies.pieces;
#pragma GCC unroll 8
    for (int steps = 1; steps <= 8; ++steps) {
      within |= Around(within) & kBoard;
      if (steps % 2 != 0) continue;
      features[steps <= 4 ? kKingsClose : kKingsInRange] += Count(army.kings & within);
      features[steps <= 4 ? kFastClose : kFastInRange] += Count(army.fast & within);
    }
  }

  CROWNHEAD_INLINE void DescribeThreats(Player player, const Enemies& enemies,
                                        Features& features) const {
    const Army& army = armies_[player];
    const Bitboard pieces = layout_.pieces(player);
    if ((pieces & enemies.attacks()) != 0) {
      features[kMenAttackedFirst] = Count(army.men & enemies.first_attacks);
      features[kKingsAttackedFirst] = Count(army.kings & enemies.first_attacks);
      features[kQueensAttackedFirst] = Count((army.fast ^ army.supers) & enemies.first_attacks);
      features[kSupersAttackedFirst] = Count(army.supers & enemies.first_attacks);
      features[kMenAttackedLater] = Count(army.men & enemies.later_attacks);
      features[kKingsAttackedLater] = Count(army.kings & enemies.later_attacks);
      features[kFastAttackedLater] = Count(army.fast & enemies.later_attacks);
    }
    const Bitboard prey = army.attacks & enemies.pieces;
    features[kCrownedAttacked] = Count(prey & layout_.kings_and_up());
    features[kMenAttacked] = Count(prey) - features[kCrownedAttacked];
    features[kPiecesOnEdge] = Count(pieces & kEdge);
    const int safe_steps = features[kSafeStepsOfMen] + features[kSafeStepsOfCrowned];
    features[kNoSafeStep] = safe_steps == 0;
    features[kHemmedIn] = std::max(4 - safe_steps, 0);
  }

  CROWNHEAD_INLINE void AddProgress(Player player, Bitboard pieces, int longest, uint8_t& sum,
                                    uint8_t& best) const {
    for (; pieces != 0; pieces &= pieces - 1) {
      const Square square = LowestSquare(pieces);
      const int progress =
          std::max(longest - kStepsToCrown[player][layout_.RankOn(square)][square], 0);
      sum += progress;
      best = std::max<int>(best, progress);
    }
  }

  const Layout& layout_;
  const Bitboard empty_;
  std::array<Army, kPlayers> armies_{};
};

}  // namespace crownhead::super_checkers
