#include "tools/tablebase/sample.h"

#include <cstddef>
#include <random>

#include "absl/random/distributions.h"
#include "engine/base/errors.h"
#include "engine/checkers/fen.h"
#include "search/tablebase/slice_index.h"

namespace crownhead::tablebase {

absl::StatusOr<std::vector<std::string>> SampleWonEndings(const Variant& variant, Analyst& analyst,
                                                          int pieces, int count, uint64_t seed) {
  const std::vector<Material> slices = SlicesUpTo(pieces);
  std::vector<double> sizes;
  sizes.reserve(slices.size());
  for (const Material slice : slices) {
    sizes.push_back(slice.pieces() == pieces ? static_cast<double>(SliceIndex(slice).entries())
                                             : 0);
  }
  std::discrete_distribution<size_t> slice_by_size(sizes.begin(), sizes.end());
  std::mt19937_64 random(seed);

  std::vector<std::string> positions;
  std::vector<std::string> warnings;
  while (std::ssize(positions) < count) {
    const SliceIndex index(slices[slice_by_size(random)]);
    const SliceIndex::Cursor at(index, absl::Uniform<uint64_t>(random, 0, index.entries()));
    ASSIGN_OR_RETURN(const auto game, variant.Load(checkers::FormatFen(at.position()), warnings));
    ASSIGN_OR_RETURN(const Analysis analysis,
                     analyst.Analyze(*game, {.limits = {.depth = 1}, .prove = false}));
    if (!analysis.proof.has_value())
      return BadInput("there is no table for ", Name(index.material()));
    if (analysis.proof->outcome == Outcome::kWin && analysis.lines[0].moves[0].captured.empty())
      positions.push_back(game->PositionText());
  }
  return positions;
}

}  // namespace crownhead::tablebase
