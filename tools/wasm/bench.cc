// `crownhead bench` for the game that is named, so that its signature and speed can be compared.

#include <memory>

#include "api/variant.h"
#include "engine/base/errors.h"
#include "nlohmann/json.hpp"
#include "tools/benchmarks/suite.h"
#include "tools/wasm/host.h"

namespace crownhead::wasm {

absl::Status Answer(std::string_view name, std::string_view /*input*/, std::string_view /*file*/) {
  ASSIGN_OR_RETURN(const Variant* variant, FindVariant(name));
  ASSIGN_OR_RETURN(const auto games, BenchGames(*variant));
  ASSIGN_OR_RETURN(const auto analyst, variant->CreateAnalyst({.claims_memory = true}));
  ASSIGN_OR_RETURN(const SuiteResult result,
                   RunSuite(*analyst, games, {.depth = variant->info().bench_depth}));
  Send({{"nodes", result.total.nodes}, {"seconds", result.total.seconds}});
  return absl::OkStatus();
}

}  // namespace crownhead::wasm
