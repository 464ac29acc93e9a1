// soak_main FIRST_SEED GAMES: plays that many games, taking the variants in turn.

#include <unistd.h>

#include <cstdint>
#include <iostream>
#include <map>
#include <span>
#include <string_view>

#include "absl/status/status.h"
#include "absl/strings/numbers.h"
#include "api/variant.h"
#include "tests/soak/soak.h"

int main(int argc, char** argv) {
  // A game that takes longer has hung, and the alarm kills the process.
  constexpr unsigned kMostSeconds = 300;
  uint64_t first = 0;
  uint64_t games = 0;
  if (argc != 3 || !absl::SimpleAtoi(argv[1], &first) || !absl::SimpleAtoi(argv[2], &games)) {
    std::cerr << "usage: soak_main FIRST_SEED GAMES\n";
    return 2;
  }
  const auto variants = crownhead::AllVariants();
  std::map<std::string_view, int> played;
  crownhead::soak::Tally tally;
  for (uint64_t seed = first; seed < first + games; ++seed) {
    alarm(kMostSeconds);
    const crownhead::Variant& variant = *variants[seed % variants.size()];
    if (const absl::Status game = crownhead::soak::PlayGame(variant, seed, tally); !game.ok()) {
      std::cerr << game.message() << '\n';
      return 1;
    }
    ++played[variant.info().name];
  }
  for (const auto& [name, count] : played) std::cout << count << " of " << name << ", ";
  std::cout << "with " << tally.searches << " searches, " << tally.stopped << " of them stopped\n";
}
