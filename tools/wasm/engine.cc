// The routes, for a Web Worker.

#include <algorithm>
#include <chrono>
#include <memory>
#include <stop_token>

#include "api/routes/routes.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"
#include "search/tablebase/build/ending_solver.h"
#include "tools/wasm/host.h"

namespace crownhead::wasm {
namespace {

// A phone's browser closes a page that takes much, and two searches may run at once.
constexpr size_t kHashMegabytes = 16;

// The routes that a page must keep off the worker that answers its clicks.
absl::Status ListSearches() {
  Json names = Json::array();
  for (const routes::Route& route : routes::AllRoutes()) {
    if (route.search != nullptr) names.push_back(route.name);
  }
  Send(names);
  return absl::OkStatus();
}

absl::Status Search(const routes::Route& route, const routes::Fields& fields) {
  static const auto kEndingSolver = std::make_shared<tablebase::EndingSolver>();
  const auto deadline = std::chrono::steady_clock::now() + route.most_time;
  std::stop_source stop;
  const auto poll = [&] {
    if (!MayGoOn() || std::chrono::steady_clock::now() > deadline) stop.request_stop();
    return !stop.stop_requested();
  };
  ASSIGN_OR_RETURN(const routes::Task task, route.search(fields, {.hash_megabytes = kHashMegabytes,
                                                                  .poll = poll,
                                                                  .ending_solver = kEndingSolver}));
  const absl::Status status = task(stop.get_token(), Send);
  if (!absl::IsCancelled(status)) return status;
  return BadInput("it took more than ", route.most_time.count(), " s");
}

}  // namespace

absl::Status Answer(std::string_view name, std::string_view input, std::string_view file) {
  if (name == "searches") return ListSearches();
  const auto route = std::ranges::find(routes::AllRoutes(), name, &routes::Route::name);
  if (route == routes::AllRoutes().end()) return BadInput("there is no route ", Quote(name));
  ASSIGN_OR_RETURN(const Json json, routes::ParseBody(input));
  const routes::Fields fields(json);
  if (route->search != nullptr) return Search(*route, fields);
  ASSIGN_OR_RETURN(const Json answer,
                   route->read != nullptr ? route->read(fields, file) : route->answer(fields));
  Send(answer);
  return absl::OkStatus();
}

}  // namespace crownhead::wasm
