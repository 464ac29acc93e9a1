// Leaf counts from independent move generators. To check the deepest too, which takes minutes:
//
//   ./bazelw test --config=release --test_env=PERFT_LEAVES=1e11 //tests/engine:perft_test

#include <cstdint>
#include <cstdlib>
#include <fstream>
#include <memory>
#include <string>
#include <vector>

#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "api/variant.h"
#include "gtest/gtest.h"
#include "tests/support.h"

namespace crownhead {
namespace {

struct Row {
  std::string game;
  bool routes = false;
  std::string position;
  std::vector<uint64_t> leaves;

  std::unique_ptr<GameState> Load() const {
    std::vector<std::string> warnings;
    return Must(Must(FindVariant(game))->Load(position, warnings));
  }
};

std::vector<Row> ReadRows() {
  std::vector<Row> rows;
  std::ifstream file("tests/engine/perft.tsv");
  for (std::string line; std::getline(file, line);) {
    if (line.starts_with('#') || line.starts_with("game\t")) continue;
    const std::vector<std::string_view> fields = absl::StrSplit(line, '\t');
    std::string_view game = fields[0];
    const bool routes = absl::ConsumeSuffix(&game, " --routes");
    Row& row = rows.emplace_back(Row{std::string(game), routes, std::string(fields[1])});
    for (const std::string_view count : absl::StrSplit(fields[2], ' ')) {
      row.leaves.push_back(std::stoull(std::string(count)));
    }
  }
  return rows;
}

void CheckRows(PerftOptions options, double most_leaves) {
  const std::vector<Row> rows = ReadRows();
  ASSERT_FALSE(rows.empty());
  for (const Row& row : rows) {
    options.routes = row.routes;
    options.depth = 0;
    for (const uint64_t leaves : row.leaves) {
      if (static_cast<double>(leaves) > most_leaves) break;
      ++options.depth;
      EXPECT_EQ(row.Load()->Perft(options), leaves)
          << row.game << " " << row.position << " at depth " << options.depth;
    }
  }
}

TEST(Perft, MatchesTheKnownCounts) {
  const char* most_leaves = std::getenv("PERFT_LEAVES");
  CheckRows({.threads = 2}, most_leaves != nullptr ? std::stod(most_leaves) : 4e8);
}

TEST(Perft, EveryKindOfProcessorCodeAgrees) {
  for (int level = 0; level <= static_cast<int>(BestCpuLevel()); ++level) {
    CheckRows({.cpu = static_cast<CpuLevel>(level)}, 1e6);
  }
}

TEST(Perft, DividesIntoOneBranchForEachMove) {
  for (const Row& row : ReadRows()) {
    if (row.leaves.size() < 3) continue;
    const std::vector<PerftBranch> branches = row.Load()->DividePerft({.depth = 3});
    uint64_t leaves = 0;
    for (const PerftBranch& branch : branches) leaves += branch.leaves;
    EXPECT_EQ(branches.size(), row.leaves[0]) << row.position;
    EXPECT_EQ(leaves, row.leaves[2]) << row.position;
  }
}

}  // namespace
}  // namespace crownhead
