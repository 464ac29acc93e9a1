#pragma once

#include <chrono>
#include <memory>
#include <stop_token>
#include <string>
#include <string_view>
#include <utility>

#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "api/analyst.h"
#include "api/play/computer_player.h"
#include "api/variant.h"
#include "platform/child_process.h"
#include "tools/hub/message.h"

namespace crownhead::hub {

// The other end of the protocol: it runs an engine, and asks it for moves. An engine that crashes,
// hangs or cheats gives a kAborted error, and is of no more use.
class Client {
 public:
  // Passes on those of the options that the engine has a parameter for.
  static absl::StatusOr<std::unique_ptr<Client>> Start(const std::string& command,
                                                       const Variant& variant,
                                                       const EngineOptions& options,
                                                       const std::stop_token& stop);

  absl::Status NewGame();
  // The engine has `patience` beyond any time that the limits or its clock give it.
  absl::StatusOr<Decision> Decide(const GameInProgress& playing, const Limits& limits,
                                  std::chrono::nanoseconds patience, const std::stop_token& stop);

 private:
  explicit Client(std::unique_ptr<ChildProcess> engine) : engine_(std::move(engine)) {}

  // Reads up to a line with this command, and shows the others to `overhear`.
  absl::StatusOr<Message> Await(std::string_view command, ChildProcess::Deadline deadline,
                                const std::stop_token& stop,
                                absl::FunctionRef<void(const Message&)> overhear);

  std::unique_ptr<ChildProcess> engine_;
};

}  // namespace crownhead::hub
