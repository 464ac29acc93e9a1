#include "tests/soak/soak.h"

#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <numeric>
#include <random>
#include <set>
#include <stop_token>
#include <string>
#include <thread>

#include "absl/random/distributions.h"
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "engine/base/errors.h"

namespace crownhead::soak {
namespace {

using Random = std::mt19937_64;
using std::chrono::microseconds;

constexpr int kMostThreads = 4;

int Draw(Random& random, int least, int most) {
  return absl::Uniform(absl::IntervalClosed, random, least, most);
}
bool OneIn(Random& random, int times) { return Draw(random, 1, times) == 1; }

EngineOptions RandomOptions(const VariantInfo& info, Random& random) {
  const bool is_handwritten = info.tables != nullptr && OneIn(random, 4);
  return {.threads = OneIn(random, 2) ? 1 : Draw(random, 2, kMostThreads),
          .hash_megabytes = 1,
          .cpu = static_cast<CpuLevel>(Draw(random, 0, static_cast<int>(BestCpuLevel()))),
          .use_tables = !OneIn(random, 4),
          .evaluation = is_handwritten ? Evaluation::kHandwritten : Evaluation::kLearned};
}

SearchRequest RandomRequest(Random& random) {
  SearchRequest request = {.lines = OneIn(random, 8) ? kAllLines : Draw(random, 1, 2),
                           .prove = OneIn(random, 4),
                           .shuffle_seed = random()};
  while (request.limits.empty()) {
    if (OneIn(random, 2)) request.limits.depth = Draw(random, 1, 3);
    if (OneIn(random, 2)) request.limits.nodes = Draw(random, 1, OneIn(random, 20) ? 3000 : 150);
    if (OneIn(random, 6)) request.limits.time = microseconds(Draw(random, 1, 300));
  }
  // A proof takes far longer than the depth suggests.
  if (request.prove && !request.limits.nodes) request.limits.nodes = Draw(random, 1, 1000);
  SearchFeatures& features = request.features;
  features.UseThroughout(static_cast<Algorithm>(Draw(random, 0, kAlgorithmNames.size() - 1)));
  for (bool* idea : {&features.aspiration, &features.history, &features.table, &features.lookup,
                     &features.quiescence, &features.threats, &features.extensions,
                     &features.reductions, &features.futility}) {
    if (OneIn(random, 12)) *idea = !*idea;
  }
  return request;
}

// With no limit, so that a stop which goes unheard is a hang.
absl::StatusOr<Analysis> AnalyzeUntilStopped(Analyst& analyst, const GameState& game,
                                             SearchRequest request, microseconds delay) {
  std::stop_source source;
  request.limits = {};
  request.stop = source.get_token();
  const std::jthread stopper([&] {
    std::this_thread::sleep_for(delay);
    source.request_stop();
  });
  return analyst.Analyze(game, request);
}

absl::Status Check(GameState& game, const SearchRequest& request, const Analysis& analysis) {
  if (analysis.lines.empty() || std::ssize(analysis.lines) > request.lines)
    return BadInput("there are ", analysis.lines.size(), " lines");
  std::set<std::string> first_moves;
  for (const AnalysisLine& line : analysis.lines) {
    if (line.moves.empty() || !first_moves.insert(line.moves[0].text).second)
      return BadInput("a line has no move of its own");
    if (!line.shares.empty() &&
        std::accumulate(line.shares.begin(), line.shares.end(), 0) != kWholeShare)
      return BadInput("the shares of ", line.moves[0].text, " do not add up");
  }
  for (const MoveView& move : analysis.lines[0].moves) RETURN_IF_ERROR(game.PlayOn(move.text));
  for (size_t ply = 0; ply < analysis.lines[0].moves.size(); ++ply) game.Undo();
  return absl::OkStatus();
}

absl::Status PlayTurn(Analyst& analyst, GameState& game, Random& random, Tally& tally) {
  const SearchRequest request = RandomRequest(random);
  const bool is_stopped = OneIn(random, 30);
  if (OneIn(random, 50)) analyst.Forget();
  ++tally.searches;
  tally.stopped += is_stopped ? 1 : 0;
  ASSIGN_OR_RETURN(
      const Analysis analysis,
      is_stopped ? AnalyzeUntilStopped(analyst, game, request, microseconds(Draw(random, 0, 500)))
                 : analyst.Analyze(game, request));
  RETURN_IF_ERROR(Check(game, request, analysis));
  return game.Play(analysis.lines[0].moves[0].text);
}

}  // namespace

absl::Status PlayGame(const Variant& variant, uint64_t seed, Tally& tally) {
  Random random(seed);
  // Players share them, which mixes one table's entries among seats and algorithms.
  std::array<std::unique_ptr<Analyst>, 2> analysts;
  for (std::unique_ptr<Analyst>& analyst : analysts) {
    ASSIGN_OR_RETURN(analyst, variant.CreateAnalyst(RandomOptions(variant.info(), random)));
  }
  const std::unique_ptr<GameState> game = variant.NewGame();
  while (!game->Result().has_value()) {
    if (const absl::Status turn =
            PlayTurn(*analysts[random() % analysts.size()], *game, random, tally);
        !turn.ok()) {
      return WithContext(turn, absl::StrCat(variant.info().name, " with seed ", seed, ", at ",
                                            game->PositionText()));
    }
  }
  return absl::OkStatus();
}

}  // namespace crownhead::soak
