#pragma once

#include <memory>
#include <string>

#include "absl/status/statusor.h"
#include "api/analyst.h"

namespace crownhead::web {

// Serves the page and its JSON routes, on threads of its own, for as long as it lives. It keeps
// nothing between requests, so no page can disturb another.
class Server {
 public:
  // Port 0 is any that is free. A port that is taken gives a kAlreadyExists error.
  static absl::StatusOr<std::unique_ptr<Server>> Start(const std::string& host, int port,
                                                       const EngineOptions& analyst);
  // Whether one has that port, in any process.
  static bool IsRunning(const std::string& host, int port);
  virtual ~Server() = default;

  virtual int port() const = 0;
};

}  // namespace crownhead::web
