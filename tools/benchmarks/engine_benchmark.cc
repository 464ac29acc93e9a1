// The speed of each layer, for each kind of processor code that this machine runs:
//
//   ./bazelw run --config=release //tools/benchmarks:engine_benchmark

#include <cstddef>
#include <cstdint>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include "api/variant.h"
#include "benchmark/benchmark.h"
#include "engine/base/cpu.h"
#include "engine/checkers/game.h"
#include "engine/perft.h"
#include "engine/super_checkers/game.h"
#include "engine/super_checkers/position_text.h"
#include "engine/tictactoe/game.h"
#include "eval/checkers/handwritten.h"
#include "search/solver/solution.h"
#include "search/transposition_table.h"
#include "tools/benchmarks/suite.h"

namespace crownhead {
namespace {

constexpr size_t kSampleSize = 1 << 16;

// Positions from random games, too many for the branch predictor to learn.
template <Game G>
std::vector<PositionOf<G>> SamplePositions() {
  std::mt19937_64 random(kSampleSize);  // NOLINT(bugprone-random-generator-seed): a fixed sample.
  std::vector<PositionOf<G>> positions = {G::Start()};
  MoveList<MoveOf<G>> moves;
  while (positions.size() < kSampleSize) {
    G::GenerateMoves(positions.back(), moves);
    positions.push_back(moves.empty() ? G::Start()
                                      : positions.back().After(moves[random() % moves.size()]));
  }
  return positions;
}

// Generic, since versions of Google Benchmark keep the class in different namespaces.
constexpr auto kEachCpuLevel = [](auto* benchmark) {
  benchmark->ArgName("cpu")->DenseRange(0, static_cast<int>(BestCpuLevel()));
};

CpuLevel CpuOf(benchmark::State& state) {
  const auto cpu = static_cast<CpuLevel>(state.range(0));
  state.SetLabel(std::string(Name(cpu)));
  return cpu;
}

template <Game G>
void PerftLeaves(benchmark::State& state) {
  const CpuLevel cpu = CpuOf(state);
  uint64_t leaves = 0;
  for (auto _ : state) leaves += Perft<G>(G::Start(), /*depth=*/10, /*threads=*/1, cpu);
  state.SetItemsProcessed(static_cast<int64_t>(leaves));
}
BENCHMARK(PerftLeaves<checkers::English>)->Apply(kEachCpuLevel);
BENCHMARK(PerftLeaves<checkers::Flying>)->Apply(kEachCpuLevel);
BENCHMARK(PerftLeaves<super_checkers::Solo>)->Apply(kEachCpuLevel);

template <Game G>
CROWNHEAD_INLINE void GenerateAll(const std::vector<PositionOf<G>>* positions) {
  MoveList<MoveOf<G>> moves;
  for (const PositionOf<G>& position : *positions) {
    G::GenerateMoves(position, moves);
    benchmark::DoNotOptimize(moves.data());
  }
}

template <class Rules>
CROWNHEAD_INLINE void EvaluateAll(const std::vector<checkers::Position>* positions) {
  for (const checkers::Position& position : *positions) {
    benchmark::DoNotOptimize(checkers::HandwrittenEvaluator<Rules>().Evaluate(position));
  }
}

template <Game G, auto kVisitAll>
void OverSample(benchmark::State& state) {
  const std::vector<PositionOf<G>> positions = SamplePositions<G>();
  WithCpu(CpuOf(state), [&]<class Cpu>(Cpu) {
    for (auto _ : state) Cpu::template Run<kVisitAll>(&positions);
  });
  state.SetItemsProcessed(state.iterations() * static_cast<int64_t>(positions.size()));
}

template <Game G>
void GenerateMoves(benchmark::State& state) {
  OverSample<G, GenerateAll<G>>(state);
}
BENCHMARK(GenerateMoves<checkers::English>)->Apply(kEachCpuLevel);
BENCHMARK(GenerateMoves<checkers::Flying>)->Apply(kEachCpuLevel);
BENCHMARK(GenerateMoves<super_checkers::Solo>)->Apply(kEachCpuLevel);
BENCHMARK(GenerateMoves<super_checkers::Partners>)->Apply(kEachCpuLevel);

// From the engine's own games, once most of the pieces are Queens and Super Checkers.
constexpr std::string_view kLatePositions[] = {
    "white:red=QRe10,f1,k2:white=Si4,j1:blue=Sb5,e14,Sn9:black=Sg14",
    "white:red=Sn7,QRn11:white=b11,QLg6,Si4,m4:blue=:black=QLf1",
    "black:red=QRh3,k2:white=QLi14,Sk14,Kn7:blue=:black=b11,QRe10,Sg8,g14",
    "white:red=Sb11,Sm4,QRn9:white=Sf1:blue=Sa6,d13:black=",
    "blue:red=:white=a4,b11,QRh1,Si4:blue=Sa8,QRc6,k12:black=Kd13,Sg14",
    "red:red=QLb11,Kd13:white=Sa10:blue=Sg14,Kh1:black=QLf1,Sk2,m4",
    "white:red=Sa8,QLa10,Sd7,j1:white=QLi14:blue=:black=Ka6,Sh5,n7",
    "blue:red=QLa8,Sb11,f1,k2,Sn9:white=:blue=j7,Sn7:black=QLf9,QLh1,Sj1,m4,n5",
};

// Those, and the positions two plies on.
template <Game G>
std::vector<PositionOf<G>> LatePositions() {
  std::vector<PositionOf<G>> positions;
  std::vector<std::string> warnings;
  for (const std::string_view text : kLatePositions)
    positions.emplace_back(super_checkers::ParseLayout(text, warnings).value());
  return perft_internal::Successors<G>(perft_internal::Successors<G>(positions));
}

template <Game G>
void GenerateLateMoves(benchmark::State& state) {
  const std::vector<PositionOf<G>> positions = LatePositions<G>();
  WithCpu(CpuOf(state), [&]<class Cpu>(Cpu) {
    for (auto _ : state) Cpu::template Run<GenerateAll<G>>(&positions);
  });
  state.SetItemsProcessed(state.iterations() * static_cast<int64_t>(positions.size()));
}
BENCHMARK(GenerateLateMoves<super_checkers::Solo>)->Apply(kEachCpuLevel);
BENCHMARK(GenerateLateMoves<super_checkers::Partners>)->Apply(kEachCpuLevel);

template <Game G>
void PerftLateLeaves(benchmark::State& state) {
  const std::vector<PositionOf<G>> positions = LatePositions<G>();
  const CpuLevel cpu = CpuOf(state);
  uint64_t leaves = 0;
  for (auto _ : state) {
    for (const PositionOf<G>& position : positions)
      leaves += Perft<G>(position, /*depth=*/3, /*threads=*/1, cpu);
  }
  state.SetItemsProcessed(static_cast<int64_t>(leaves));
}
BENCHMARK(PerftLateLeaves<super_checkers::Solo>)->Apply(kEachCpuLevel);
BENCHMARK(PerftLateLeaves<super_checkers::Partners>)->Apply(kEachCpuLevel);

template <class Rules>
void Evaluate(benchmark::State& state) {
  OverSample<checkers::Checkers<Rules>, EvaluateAll<Rules>>(state);
}
BENCHMARK(Evaluate<checkers::EnglishRules>)->Apply(kEachCpuLevel);
BENCHMARK(Evaluate<checkers::FlyingRules>)->Apply(kEachCpuLevel);

void TableFindAndStore(benchmark::State& state) {
  TranspositionTable table = TranspositionTable::Create(state.range(0)).value();
  uint64_t key = 1;
  for (auto _ : state) {
    key = key * 6364136223846793005 + 1442695040888963407;
    benchmark::DoNotOptimize(table.Find(key));
    table.Store(key, {.depth = 1, .bound = Bound::kExact});
  }
  state.SetItemsProcessed(state.iterations());
}
BENCHMARK(TableFindAndStore)->ArgName("megabytes")->Arg(1)->Arg(64)->Arg(1024);

template <SmallGame G>
void Solve(benchmark::State& state) {
  for (auto _ : state) benchmark::DoNotOptimize(Solution<G>().ScoreOf(G::Start()));
}
BENCHMARK(Solve<tictactoe::Classic>)->Unit(benchmark::kMillisecond);
BENCHMARK(Solve<tictactoe::TicTacToe<tictactoe::Adjacency::kAll>>)->Unit(benchmark::kMillisecond);

// Nodes a second over the bench suite.
void Search(benchmark::State& state, const char* game, int threads,
            Evaluation evaluation = Evaluation::kLearned) {
  const Variant& variant = *FindVariant(game).value();
  const auto games = BenchGames(variant).value();
  const auto analyst =
      variant.CreateAnalyst({.threads = threads, .cpu = CpuOf(state), .evaluation = evaluation})
          .value();
  uint64_t nodes = 0;
  for (auto _ : state) {
    const Cost cost = RunSuite(*analyst, games, {.nodes = 1'000'000}).value().total;
    state.SetIterationTime(cost.seconds);
    nodes += cost.nodes;
  }
  state.SetItemsProcessed(static_cast<int64_t>(nodes));
}
BENCHMARK_CAPTURE(Search, checkers, "checkers", 1)->Apply(kEachCpuLevel)->UseManualTime();
BENCHMARK_CAPTURE(Search, checkers_handwritten, "checkers", 1, Evaluation::kHandwritten)
    ->Apply(kEachCpuLevel)
    ->UseManualTime();
BENCHMARK_CAPTURE(Search, checkers_two_threads, "checkers", 2)
    ->Apply(kEachCpuLevel)
    ->UseManualTime();
BENCHMARK_CAPTURE(Search, flying, "flying", 1)->Apply(kEachCpuLevel)->UseManualTime();
BENCHMARK_CAPTURE(Search, super, "super", 1)->Apply(kEachCpuLevel)->UseManualTime();
BENCHMARK_CAPTURE(Search, super_partners, "super-partners", 1)
    ->Apply(kEachCpuLevel)
    ->UseManualTime();

}  // namespace
}  // namespace crownhead
