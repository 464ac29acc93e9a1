// What a search is asked to do.

#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <stop_token>
#include <string_view>

namespace crownhead {

inline constexpr int kMaxDepth = 200;
inline constexpr int kAllLines = std::numeric_limits<int>::max();

// The first limit reached stops the search, though never before depth 1 has given it a move. With
// none it runs until it is stopped or has proved all that was asked.
struct Limits {
  std::optional<int> depth;
  std::optional<uint64_t> nodes;
  std::optional<std::chrono::nanoseconds> time;
  // After this, no further depth is begun.
  std::optional<std::chrono::nanoseconds> soft_time;

  // The same, but later while the best move is unsettled, and sooner once it is settled.
  std::optional<std::chrono::nanoseconds> usual_time;

  bool empty() const { return !depth && !nodes && !time && !soft_time && !usual_time; }
};

// How to search a game of four players. Between two sides kParanoid is exact, and stands in for
// kMaxN and kBestReply, and in endings for kMonteCarlo.
enum class Algorithm : uint8_t {
  kParanoid,    // All the others play together against the mover.
  kMaxN,        // Each plays for themselves.
  kBestReply,   // In each round one of the others plays against the mover, and the rest for
                // themselves.
  kMonteCarlo,  // Each plays for themselves, and mostly well.
};

inline constexpr std::array<std::string_view, 4> kAlgorithmNames = {"paranoid", "maxn",
                                                                    "best-reply", "monte-carlo"};

constexpr std::string_view Name(Algorithm algorithm) {
  return kAlgorithmNames[static_cast<int>(algorithm)];
}

// With two players, a textbook search can stand in for the engine's.
enum class Baseline : uint8_t { kNone, kMinimax, kAlphaBeta };

// Switches for the search's ideas, so that a match or a test can show what each one does.
struct SearchFeatures {
  Algorithm algorithm = Algorithm::kMonteCarlo;  // While more than two sides are in.

  // These change how fast a result is found.
  bool aspiration = true;
  bool history = true;
  // These may also change the result at a given depth.
  bool table = true;   // The transposition table.
  bool lookup = true;  // Of solved games and endings, in their tables.
  bool quiescence = true;
  bool threats = true;
  bool extensions = true;
  bool reductions = true;
  bool futility = true;  // And razoring.
  bool pacing = true;    // Without it, a player splits their clock evenly.
  // Any but kNone has none of the ideas above.
  Baseline baseline = Baseline::kNone;

  // With partners, or once two of four are out. Alpha-beta is then exact, and no weaker than
  // Monte-Carlo search in matches.
  Algorithm two_sided = Algorithm::kParanoid;

  void UseThroughout(Algorithm chosen) { algorithm = two_sided = chosen; }
};

struct SearchRequest {
  Limits limits;
  // How many of the best moves get an exact score and a line.
  int lines = 1;
  // Whether to confirm the forced results that the search sees. A player has no need to.
  bool prove = true;
  // If set, shuffles the moves first, which decides among equal ones.
  std::optional<uint64_t> shuffle_seed;
  SearchFeatures features;
  // Stops the search from another thread. It still returns its best move.
  std::stop_token stop;
  // Stops it with no other thread. The thread that began the search calls this about every 1,000
  // nodes, until it returns false.
  std::function<bool()> poll;
  // The only clock that a search reads. Each of its threads may call it.
  std::function<std::chrono::steady_clock::time_point()> now = std::chrono::steady_clock::now;
};

}  // namespace crownhead
