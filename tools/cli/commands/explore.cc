#include "tools/cli/commands/commands.h"

namespace crownhead::cli {

Command ExploreCommand() {
  return {.name = "explore",
          .summary = "Show what was played from a position",
          .run = [](const Arguments&, const Console&) {
            return absl::UnimplementedError("this command is not built yet");
          }};
}

}  // namespace crownhead::cli
