#include <istream>
#include <optional>
#include <string>
#include <utility>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "engine/base/errors.h"
#include "engine/base/line_reader.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/common_flags.h"
#include "tools/hub/engine.h"

namespace crownhead::cli {
namespace {

bool SpeaksHub(const VariantInfo& info) { return info.speaks_hub; }

constexpr Flag kOverheadFlag = {
    "move-overhead", "TIME",
    "What each move loses from the clock on its way to the client. Default: 20ms."};

absl::Status RunHub(const Arguments& arguments, const Console& console) {
  ASSIGN_OR_RETURN(const Variant* variant, ReadVariant(arguments));
  if (!variant->info().speaks_hub)
    return UsageError("the Hub protocol is for ", GamesWith(SpeaksHub), ", not ",
                      variant->info().name);
  ASSIGN_OR_RETURN(EngineOptions options, ReadEngineOptions(arguments, {}));
  RETURN_IF_ERROR(ReadBook(arguments, &variant->info(), options));
  ASSIGN_OR_RETURN(const auto overhead, arguments.Duration(kOverheadFlag));
  // Reading would flush the output, which the search is writing to.
  console.in.tie(nullptr);
  hub::Engine engine(*variant, std::move(options), kVersion, console.out,
                     overhead ? Seconds(*overhead) : hub::Engine::kUsualOverhead);
  LineReader input(console.in);
  while (const std::optional<std::string> line = input.Next()) {
    if (input.too_long()) {
      engine.Refuse(*line, absl::StrCat("a line may have ", LineReader::kLongestLine, " bytes"));
    } else if (!engine.Obey(*line)) {
      break;
    }
  }
  return absl::OkStatus();
}

}  // namespace

Command HubCommand() {
  return {
      .name = "hub",
      .summary = "Be an engine for other programs, speaking Hub",
      .description =
          "Speaks Hub 2 on standard input and output, as pydraughts does for English checkers. The "
          "flags give the parameters their first values.",
      .flags = {GameFlag<SpeaksHub>(), WithHelp(kThreadsFlag, "Threads to use. Default: 1."),
                kHashFlag, kTablebasesFlag, kBookFlag, kEvalFlag, kWeightsFlag, kCpuFlag,
                kOverheadFlag},
      .examples = {{"--threads 4 --hash 256", "What to give a client as the engine's command"}},
      .run = RunHub,
  };
}

}  // namespace crownhead::cli
