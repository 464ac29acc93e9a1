// A step of the build: writes the built-in tables in the folder that it is given.

#include <filesystem>
#include <iostream>

#include "absl/status/status.h"
#include "engine/base/errors.h"
#include "engine/checkers/rules.h"
#include "search/tablebase/built_in.h"
#include "search/tablebase/job.h"

namespace crownhead::tablebase {
namespace {

absl::Status WriteTables(const std::filesystem::path& folder) {
  for (const TableGame* game :
       {&kTableGame<checkers::EnglishRules>, &kTableGame<checkers::FlyingRules>}) {
    for (const Job& job : JobsFor(*game, SlicesUpTo(kBuiltInPieces), kBuiltInPieces)) {
      RETURN_IF_ERROR(job.Run(folder, {}));
    }
  }
  return absl::OkStatus();
}

}  // namespace
}  // namespace crownhead::tablebase

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  const absl::Status status = crownhead::tablebase::WriteTables(argv[1]);
  if (!status.ok()) std::cerr << status.message() << '\n';
  return status.ok() ? 0 : 1;
}
