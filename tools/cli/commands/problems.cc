#include "tools/cli/commands/commands.h"

namespace crownhead::cli {

Command ProblemsCommand() {
  return {.name = "problems",
          .summary = "Check a collection of problems",
          .run = [](const Arguments&, const Console&) {
            return absl::UnimplementedError("this command is not built yet");
          }};
}

}  // namespace crownhead::cli
