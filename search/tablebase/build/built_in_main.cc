// A step of the build: writes the built-in tables in the folder that it is given.

#include <functional>
#include <iostream>
#include <memory>
#include <vector>

#include "absl/status/status.h"
#include "engine/base/errors.h"
#include "engine/checkers/rules.h"
#include "engine/super_checkers/rules.h"
#include "platform/folder_store.h"
#include "search/super_tables/solver.h"
#include "search/tablebase/build/job.h"

namespace crownhead::tablebase {
namespace {

// Nothing here asks for an estimate.
#define TABLE_GAME(Rules) TableGameOf<Rules>(),
constexpr TableGame kGames[] = {CROWNHEAD_FOR_EACH_CHECKERS_RULES(TABLE_GAME)};

absl::Status WriteTables(const std::shared_ptr<Store>& store) {
  for (const TableGame& game : kGames) {
    for (const Job& job : JobsFor(game, SlicesUpTo(kBuiltInPieces), kBuiltInPieces)) {
      if (game.IsBuiltIn(job.slice)) RETURN_IF_ERROR(job.Run(store, {}));
    }
  }
  for (const auto game : {super_tables::TableGame::Of<super_checkers::SoloRules>(),
                          super_tables::TableGame::Of<super_checkers::PartnerRules>()}) {
    std::vector<super_tables::Slice> slices = super_tables::SlicesUpTo(3, game.partners);
    std::erase_if(slices, std::not_fn(&super_tables::Slice::is_built_in));
    RETURN_IF_ERROR(super_tables::Build(game, slices, store));
  }
  return absl::OkStatus();
}

}  // namespace
}  // namespace crownhead::tablebase

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  const absl::Status status = crownhead::tablebase::WriteTables(crownhead::FolderStore(argv[1]));
  if (!status.ok()) std::cerr << status.message() << '\n';
  return status.ok() ? 0 : 1;
}
