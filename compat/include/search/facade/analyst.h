#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <string>

#include "api/analyst.h"  // IWYU pragma: export
#include "api/variant.h"
#include "platform/folder_store.h"

namespace crownhead {

// EngineOptions, with a path where that has a store.
struct AnalystOptions {
  static constexpr int kMaxThreads = EngineOptions::kMaxThreads;

  int threads = 1;
  size_t hash_megabytes = 64;
  CpuLevel cpu = BestCpuLevel();
  std::string weights;
  bool use_tables = true;
  std::filesystem::path table_folder;
  Evaluation evaluation = Evaluation::kLearned;
  bool claims_memory = false;
};

inline absl::StatusOr<std::unique_ptr<Analyst>> Variant::NewAnalyst(
    const AnalystOptions& options) const {
  return CreateAnalyst({options.threads, options.hash_megabytes, options.cpu, options.weights,
                        options.use_tables, FolderStore(options.table_folder), options.evaluation,
                        options.claims_memory});
}

}  // namespace crownhead
