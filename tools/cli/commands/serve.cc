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

constexpr Flag kOpenFlag = {
    "open", "", "Also open the board in the browser, or only that if it is being served already."};

// Less than elsewhere, since several searches run at once.
constexpr size_t kUsualHashMegabytes = 48;
constexpr int kUsualPort = 8632;
constexpr int kPortsToTry = 10;
constexpr int kHighestPort = 65535;

std::string AddressOf(const std::string& host, int port) {
  return absl::StrCat("http://", absl::StrContains(host, ':') ? "[" + host + "]" : host, ":", port,
                      "/");
}

void Announce(const std::string& host, int port, const Arguments& arguments,
              const Console& console) {
  const std::string address = AddressOf(host, port);
  if (arguments.Has(kJsonFlag)) {
    WriteJson(console.out, {{"url", address}, {"port", port}});
  } else {
    console.out << "The board is at " << address << '\n' << std::flush;
  }
  // Such an address is for listening, and Windows cannot connect to it.
  const bool is_any = host == "0.0.0.0" || host == "::";
  if (arguments.Has(kOpenFlag) && !OpenInBrowser(is_any ? AddressOf("127.0.0.1", port) : address))
    console.Complain("warning: no browser could be started, so open that address in one");
}

absl::Status RunServe(const Arguments& arguments, const Console& console) {
  ASSIGN_OR_RETURN(const std::optional<int> port, arguments.Integer(kPortFlag, 0, kHighestPort));
  const std::string host(arguments.Text(kHostFlag).value_or("127.0.0.1"));
  if (host.empty()) return arguments.Invalid(kHostFlag, "an address of this machine");
  ASSIGN_OR_RETURN(EngineOptions options,
                   ReadEngineOptions(
                       arguments, {.threads = CoreCount(), .hash_megabytes = kUsualHashMegabytes}));
  RETURN_IF_ERROR(ReadBook(arguments, nullptr, options));
  options.ending_solver = std::make_shared<tablebase::EndingSolver>();
  for (const Variant* variant : AllVariants()) {
    if (!HasTables(variant->info())) continue;
    ASSIGN_OR_RETURN(const std::unique_ptr<Analyst> analyst, variant->CreateAnalyst(options));
    PrintWarnings(*analyst, console);
  }

  ShareOneHeap();
  const InterruptWatch interrupt;
  absl::StatusOr<std::unique_ptr<web::Server>> server =
      web::Server::Start(host, port.value_or(kUsualPort), options);
  // A browser keeps My games by address, so a second double click must not lead to another port.
  if (arguments.Has(kOpenFlag) && absl::IsAlreadyExists(server.status()) &&
      web::Server::IsRunning(host, port.value_or(kUsualPort))) {
    Announce(host, port.value_or(kUsualPort), arguments, console);
    return absl::OkStatus();
  }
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
  Announce(host, (*server)->port(), arguments, console);
  if (!arguments.Has(kJsonFlag)) console.out << "Ctrl-C stops it.\n" << std::flush;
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
      .flags = {kPortFlag, kHostFlag, kOpenFlag,
                WithHelp(kThreadsFlag, "Threads for each search. Default: one for each core."),
                WithHelp(kHashFlag, "Each search's transposition table. Default: 48."),
                kTablebasesFlag, kBookFlag, kCpuFlag, kJsonFlag},
      .examples = {{"", "A board on this machine"},
                   {"--host 0.0.0.0", "One that a phone on your network can reach too"}},
      .run = RunServe,
  };
}

}  // namespace crownhead::cli
