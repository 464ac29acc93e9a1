#include "tools/cli/commands/commands.h"

namespace crownhead::cli {

Command PracticeCommand() {
  return {.name = "practice",
          .summary = "Solve problems, or replay your own mistakes",
          .run = [](const Arguments&, const Console&) {
            return absl::UnimplementedError("this command is not built yet");
          }};
}

}  // namespace crownhead::cli
