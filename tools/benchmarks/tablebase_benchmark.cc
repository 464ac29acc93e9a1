// What endgame tables cost to make and to probe:
//
//   TABLES=FOLDER ./bazelw run --config=release //tools/benchmarks:tablebase_benchmark

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <random>
#include <vector>

#include "benchmark/benchmark.h"
#include "engine/checkers/rules.h"
#include "platform/folder_store.h"
#include "search/tablebase/build/slice_work.h"
#include "search/tablebase/build/table_game.h"
#include "search/tablebase/built_in.h"
#include "search/tablebase/prober.h"

namespace crownhead::tablebase {
namespace {

using checkers::EnglishRules;
using checkers::FlyingRules;

template <class Rules>
std::unique_ptr<Library> Tables() {
  const char* const folder = std::getenv("TABLES");
  return Library::Open(Rules::kName,
                       {BuiltInTables(), FolderStore(folder == nullptr ? "" : folder)})
      .value();
}

// Positions a second, on one thread.
template <class Rules, Detail kDetail>
void Solve(benchmark::State& state) {
  const Material slice = *FindSlice("2k-1m1k");
  const std::unique_ptr<Library> inputs = Tables<Rules>();
  for (auto _ : state)
    benchmark::DoNotOptimize(SolveSlice<Rules>(slice, kDetail, *inputs, {}).value());
  state.SetItemsProcessed(state.iterations() * static_cast<int64_t>(SliceIndex(slice).entries()));
}
BENCHMARK(Solve<EnglishRules, Detail::kOutcome>);
BENCHMARK(Solve<EnglishRules, Detail::kDistance>);
BENCHMARK(Solve<FlyingRules, Detail::kOutcome>);

// Probes of random positions of so many pieces a side. `loads` says how often a probe had to read
// its file.
template <Detail kDetail>
void Probe(benchmark::State& state) {
  constexpr size_t kSample = 1 << 20;
  const auto side = static_cast<int>(state.range(0));
  const std::unique_ptr<Library> library = Tables<EnglishRules>();
  std::vector<Material> slices = SlicesUpTo(2 * side);
  std::erase_if(slices, [side](Material slice) { return slice.white.size() != side; });
  if (library->Find(slices.back(), kDetail) == nullptr)
    return state.SkipWithError("set TABLES to a folder with these tables");
  library->Preload();
  std::mt19937_64 random(state.range(0));
  std::vector<checkers::Position> positions(kSample);
  for (checkers::Position& position : positions) {
    const SliceIndex index(slices[random() % slices.size()]);
    position = SliceIndex::Cursor(index, random() % index.entries()).position();
  }
  Prober<EnglishRules> prober(*library);
  size_t next = 0;
  for (auto _ : state) benchmark::DoNotOptimize(prober.Probe(positions[next++ % kSample], kDetail));
  state.counters["loads"] = {static_cast<double>(library->loads()),
                             benchmark::Counter::kAvgIterations};
}
BENCHMARK(Probe<Detail::kOutcome>)->ArgName("side")->Arg(2)->Arg(3);
BENCHMARK(Probe<Detail::kDistance>)->ArgName("side")->Arg(2);

}  // namespace

}  // namespace crownhead::tablebase
