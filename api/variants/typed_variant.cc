#include "api/variants/typed_variant.h"

#include "absl/strings/str_cat.h"

namespace crownhead {

absl::Status CheckCpuLevel(CpuLevel cpu) {
  if (cpu > BestCpuLevel()) return BadInput("this processor cannot run ", Name(cpu), " code");
  return absl::OkStatus();
}

absl::Status RefuseHandwritten(const EngineOptions& options, const VariantInfo& info) {
  if (options.evaluation == Evaluation::kHandwritten)
    return BadInput(info.name, " has no hand-written evaluation");
  return absl::OkStatus();
}

absl::StatusOr<TranspositionTable> CreateTranspositionTable(const EngineOptions& options) {
  if (options.threads < 1 || options.threads > EngineOptions::kMaxThreads) {
    return BadInput("a search takes 1 to ", EngineOptions::kMaxThreads, " threads");
  }
  RETURN_IF_ERROR(CheckCpuLevel(options.cpu));
  if (options.hash_megabytes == 0) return BadInput("the hash table needs at least 1 MB");
  std::optional<TranspositionTable> tt = TranspositionTable::Create(options.hash_megabytes);
  if (!tt.has_value()) {
    return absl::ResourceExhaustedError(absl::StrCat(
        "there is not enough memory for a hash table of ", options.hash_megabytes, " MB"));
  }
  if (options.claims_memory) tt->ClaimMemory();
  return *std::move(tt);
}

}  // namespace crownhead
