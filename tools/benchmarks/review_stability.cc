// Whether a review's marks last. It reviews every STEPth game of FILE as tournament games, at the
// usual limit, and then each marked move again with twenty times the nodes.
//
//   ./bazelw run --config=release //tools/benchmarks:review_stability -- FILE STEP

#include <cstdint>
#include <fstream>
#include <iostream>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/numbers.h"
#include "absl/strings/str_format.h"
#include "api/records/filed_game.h"
#include "api/records/game_file.h"
#include "api/review/review.h"

namespace crownhead {
namespace {

constexpr uint64_t kLongNodes = 20'000'000;

// As a game of one move, so that nothing that came of it helps the search.
review::ReviewedMove ReviewedAtLength(const Variant& variant, const review::ReviewedMove& move,
                                      Analyst& analyst) {
  std::vector<std::string> warnings;
  const auto game = variant.Load(move.position, warnings).value()->After(move.move);
  const FiledGame filed = Examine(RecordOf(variant, *game, std::nullopt, {}), variant);
  return review::Review(filed, analyst, {.limits = {.nodes = kLongNodes}}).value().moves[0];
}

void Measure(LineReader lines, int step) {
  const Variant& variant = *FindVariant("checkers").value();
  const std::unique_ptr<Analyst> analyst = variant.CreateAnalyst({}).value();
  GameFile file(std::move(lines), variant);
  int marks = 0;
  int kept = 0;
  while (std::optional<record::GameRecord> record = file.Next()) {
    if (record->number % step != 0) continue;
    const FiledGame game = Examine(*std::move(record), variant);
    if (game.record.failed() || game.variant != &variant) continue;
    const review::GameReview usual = review::Review(game, *analyst, {.is_balloted = true}).value();
    for (const review::ReviewedMove& move : usual.moves) {
      if (!move.is_error()) continue;
      const review::ReviewedMove again = ReviewedAtLength(variant, move, *analyst);
      ++marks;
      kept += again.is_error();
      std::cout << absl::StreamFormat("Game %d, move %d, %s: %s (%.3f), then %s (%.3f)\n",
                                      game.record.number, move.round, move.move.text,
                                      Name(move.grade), move.loss, Name(again.grade), again.loss)
                << std::flush;
    }
  }
  std::cout << absl::StreamFormat("Of %d marks, %d lasted.\n", marks, kept);
}

}  // namespace
}  // namespace crownhead

int main(int argc, char** argv) {
  int step = 0;
  std::ifstream file(argc == 3 ? argv[1] : "", std::ios::binary);
  if (!file || !absl::SimpleAtoi(argv[2], &step) || step < 1) {
    std::cerr << "Usage: review_stability FILE STEP\n";
    return 2;
  }
  crownhead::Measure(crownhead::OpenText(file, std::nullopt).value(), step);
}
