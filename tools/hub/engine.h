#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <ostream>
#include <stop_token>
#include <string_view>
#include <thread>
#include <utility>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "api/analyst.h"
#include "api/variant.h"
#include "search/clock.h"
#include "tools/hub/level.h"
#include "tools/hub/message.h"

namespace crownhead::hub {

// The engine's end of the Hub protocol. It searches on a thread of its own, and so goes on
// listening.
class Engine {
 public:
  static constexpr Seconds kUsualOverhead{0.02};

  Engine(const Variant& variant, EngineOptions options, std::string_view version, std::ostream& out,
         Seconds overhead = kUsualOverhead)
      : variant_(&variant),
        options_(std::move(options)),
        version_(version),
        out_(out),
        game_(variant.NewGame()),
        overhead_(overhead) {}
  ~Engine() { Stop(); }

  // A bad line is answered with `error`. Returns false after `quit`.
  bool Obey(std::string_view line);
  // For a line that cannot be obeyed, or as much of it as was read.
  void Refuse(std::string_view line, std::string_view cause);

 private:
  enum class Mode : uint8_t { kThink, kPonder, kAnalyze };

  void Complain(std::string_view cause);
  absl::Status Dispatch(const Message& message);
  void Introduce();
  absl::Status SetParameter(const Message& message);
  absl::Status Prepare();
  absl::Status SetPosition(const Message& message);
  absl::Status SetLevel(const Message& message);
  absl::Status Go(const Message& message);
  void Search(const GameState& game, const Limits& limits, Mode mode);
  void PonderHit();
  void Stop();
  void Send(const Message& message);

  const Variant* variant_;
  EngineOptions options_;
  const std::string_view version_;
  std::mutex out_mutex_;
  std::ostream& out_;

  std::unique_ptr<Analyst> analyst_;  // Null until it is needed.
  // Either may hold why a `go` must be refused.
  absl::Status variant_status_;
  absl::StatusOr<std::unique_ptr<GameState>> game_;
  Seconds overhead_;
  // It stands for later searches, until the next `level` begins another.
  Level level_;
  bool level_is_used_ = false;
  Limits limits_;  // Of the latest search.

  std::stop_source stop_;
  // A pondering search keeps its move back until this is stopped.
  std::stop_source pondering_;
  std::jthread timer_;
  std::jthread searcher_;
};

}  // namespace crownhead::hub
