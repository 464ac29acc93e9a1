#include <condition_variable>
#include <memory>
#include <mutex>
#include <optional>
#include <ostream>
#include <string>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "api/json.h"
#include "engine/base/errors.h"
#include "nlohmann/json.hpp"
#include "platform/interrupt.h"
#include "platform/system.h"
#include "search/tablebase/build/ending_solver.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/common_flags.h"
#include "tools/web/guard.h"
#include "tools/web/server.h"

namespace crownhead::cli {
namespace {

constexpr Flag kPortFlag = {
    "port", "N", "The port, or 0 for any that is free. Default: 8632, or the next that is free."};
constexpr Flag kHostFlag = {
    "host", "ADDRESS", "Where to listen. Default: 127.0.0.1, which only this machine can reach."};

// Less than elsewhere, since several searches run at once.
constexpr size_t kUsualHashMegabytes = 48;
constexpr int kUsualPort = 8632;
constexpr int kPortsToTry = 10;
constexpr int kHighestPort = 65535;

absl::Status RunServe(const Arguments& arguments, const Console& console) {
  ASSIGN_OR_RETURN(const std::optional<int> port, arguments.Integer(kPortFlag, 0, kHighestPort));
  const std::string host(arguments.Text(kHostFlag).value_or("127.0.0.1"));
  if (host.empty()) return arguments.Invalid(kHostFlag, "an address of this machine");
  ASSIGN_OR_RETURN(EngineOptions options,
                   ReadEngineOptions(
                       arguments, {.threads = CoreCount(), .hash_megabytes = kUsualHashMegabytes}));
  options.ending_solver = std::make_shared<tablebase::EndingSolver>();
  for (const Variant* variant : AllVariants()) {
    if (variant->info().tables == nullptr) continue;
    ASSIGN_OR_RETURN(const std::unique_ptr<Analyst> analyst, variant->CreateAnalyst(options));
    PrintWarnings(*analyst, console);
  }

  ShareOneHeap();
  const InterruptWatch interrupt;
  absl::StatusOr<std::unique_ptr<web::Server>> server =
      web::Server::Start(host, port.value_or(kUsualPort), options);
  for (int next = 1;
       !port.has_value() && absl::IsAlreadyExists(server.status()) && next < kPortsToTry; ++next) {
    console.Complain(
        absl::StrCat("port ", kUsualPort + next - 1, " is in use, so the next is tried"));
    server = web::Server::Start(host, kUsualPort + next, options);
  }
  RETURN_IF_ERROR(server.status());

  if (!web::IsLoopback(host))
    console.Complain(
        "warning: whoever can reach this machine can use the board, as there is no password");
  const std::string address =
      absl::StrCat("http://", absl::StrContains(host, ':') ? "[" + host + "]" : host, ":",
                   (*server)->port(), "/");
  if (arguments.Has(kJsonFlag)) {
    WriteJson(console.out, {{"url", address}, {"port", (*server)->port()}});
  } else {
    console.out << "The board is at " << address << "\nCtrl-C stops it.\n" << std::flush;
  }
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any().wait(lock, interrupt.token(), [] { return false; });
  return absl::OkStatus();
}

}  // namespace

Command ServeCommand() {
  return {
      .name = "serve",
      .summary = "Play and analyse in a browser",
      .description =
          "Prints an address where every game can be played, analysed and reviewed, and serves "
          "it until Ctrl-C. The page loads nothing from elsewhere.",
      .flags = {kPortFlag, kHostFlag,
                WithHelp(kThreadsFlag, "Threads for each search. Default: one for each core."),
                WithHelp(kHashFlag, "Each search's transposition table. Default: 48."),
                kTablebasesFlag, kCpuFlag, kJsonFlag},
      .examples = {{"", "A board on this machine"},
                   {"--host 0.0.0.0", "One that a phone on your network can reach too"}},
      .run = RunServe,
  };
}

}  // namespace crownhead::cli
