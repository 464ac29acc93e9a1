#include "tools/web/server.h"

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <sstream>
#include <string_view>
#include <system_error>
#include <thread>
#include <utility>

#include "absl/status/status.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "api/routes/limits.h"
#include "api/routes/routes.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"
#include "httplib.h"
#include "nlohmann/json.hpp"
#include "platform/system.h"
#include "tools/web/gate.h"
#include "tools/web/guard.h"
#include "tools/web/page.h"
#include "tools/web/running_task.h"

namespace crownhead::web {
namespace {

using httplib::Request;
using httplib::Response;
using routes::Fields;
using routes::kMostFileBytes;
using routes::kMostSearches;

// A browser keeps six connections open, and each holds a thread.
constexpr size_t kThreads = 32;
// Long enough for a search that its page has just left to notice, and give up its place.
constexpr std::chrono::milliseconds kWaitToSearch{200};
// What a body makes is many times its size, so requests take turns. The large have their own queue,
// and never hold up a click.
constexpr size_t kMostSmallBytes = 32 << 10;
constexpr int kMostSmallRequests = 4;
constexpr int kMostLargeRequests = 1;
constexpr std::chrono::seconds kWaitForTurn{30};
// A body a little over the limit is read and dropped, so that its sender gets to see the answer.
constexpr size_t kMostDrainedBytes = 4 * kMostFileBytes;

enum HttpStatus : uint16_t {
  kBadRequest = 400,
  kForbidden = 403,
  kNotFound = 404,
  kWrongMethod = 405,
  kTooLarge = 413,
  kTooMany = 429
};

// The answer holds `pass` until it has been sent, since it may be large too. A failed write is the
// one way to close a connection in every version of the library.
void Reply(const Json& json, Response& response, Gate::Pass pass = nullptr) {
  std::ostringstream stream;
  WriteJson(stream, json);
  const auto text = std::make_shared<std::string>(std::move(stream).str());
  const bool stays_open = !response.has_header("Connection");
  response.set_content_provider(text->size(), "application/json",
                                [text, stays_open, pass = std::move(pass)](
                                    size_t offset, size_t size, httplib::DataSink& sink) {
                                  return sink.write(text->data() + offset, size) && stays_open;
                                });
}

void Refuse(int status, std::string_view cause, Response& response) {
  response.status = status;
  if (status == kTooMany) response.set_header("Retry-After", "1");
  Reply({{"error", cause}}, response);
}

// What is left of the body must not be taken for the next request.
void RefuseUnread(int status, std::string_view cause, Response& response) {
  response.set_header("Connection", "close");
  Refuse(status, cause, response);
}

void Refuse(const absl::Status& error, Response& response) {
  Refuse(absl::IsOutOfRange(error) ? kTooLarge : kBadRequest, error.message(), response);
}

void Answer(const absl::StatusOr<Json>& answer, Response& response, Gate::Pass pass = nullptr) {
  answer.ok() ? Reply(*answer, response, std::move(pass)) : Refuse(answer.status(), response);
}

std::string TooLargeText() {
  return absl::StrCat("a body may have ", kMostFileBytes, " bytes at most");
}

uint64_t StatedLength(const Request& request) {
  uint64_t length = 0;
  return absl::SimpleAtoi(request.get_header_value("Content-Length"), &length) ? length : 0;
}

const char* TypeOf(std::string_view name) {
  if (name.ends_with(".js")) return "text/javascript; charset=utf-8";
  if (name.ends_with(".css")) return "text/css; charset=utf-8";
  return name.ends_with(".svg") ? "image/svg+xml" : "text/html; charset=utf-8";
}

class HttpServer final : public Server {
 public:
  HttpServer(std::string host, EngineOptions analyst)
      : host_(std::move(host)), analyst_(std::move(analyst)) {
    Configure();
    for (const EmbeddedFile& file : PageFiles()) {
      Get(absl::StrCat("/", file.name == "index.html" ? "" : file.name),
          [&file](const Request&, Response& response) {
            response.set_content(file.bytes.data(), file.bytes.size(), TypeOf(file.name));
          });
    }
    for (const routes::Route& route : routes::AllRoutes()) Add(route);
  }

  ~HttpServer() override {
    http_.stop();
    if (listener_.joinable()) listener_.join();
  }

  absl::Status Listen(int port) {
    [[maybe_unused]] const std::error_code stale = TakeSocketError();
    port_ = port == 0 ? http_.bind_to_any_port(host_) : http_.bind_to_port(host_, port) ? port : -1;
    const std::error_code error = TakeSocketError();
    if (port_ < 0 && error == std::errc::address_in_use)
      return absl::AlreadyExistsError(
          absl::StrCat("port ", port, " is in use; choose another with --port"));
    if (port_ < 0) {
      return BadInput("cannot listen on ", Quote(host_), ", port ", port, ": ",
                      error ? error.message() : "there is no such address");
    }
    listener_ = std::thread([this] { http_.listen_after_bind(); });
    // Until then, a stop would be lost.
    while (!http_.is_running()) std::this_thread::yield();
    return absl::OkStatus();
  }

  int port() const override { return port_; }

 private:
  using BodyHandler = std::function<void(const Request&, std::string_view, Gate::Pass, Response&)>;

  void Configure() {
    http_.new_task_queue = [] { return new httplib::ThreadPool(kThreads); };
    // The library's default would let a second server share the port.
    http_.set_socket_options([](auto socket) { ReuseAddress(static_cast<intptr_t>(socket)); });
    http_.set_tcp_nodelay(true);
    http_.set_keep_alive_timeout(1);
    http_.set_payload_max_length(kMostFileBytes);
    http_.set_default_headers(
        {{"Content-Security-Policy",
          "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
         {"X-Content-Type-Options", "nosniff"},
         {"Referrer-Policy", "same-origin"},
         {"Cache-Control", "no-store"}});
    http_.set_pre_routing_handler([this](const Request& request, Response& response) {
      using enum httplib::Server::HandlerResponse;
      return Admit(request, response) ? Unhandled : Handled;
    });
    http_.set_error_handler([](const Request&, Response& response) {
      if (response.has_header("Content-Type")) return;
      RefuseUnread(response.status,
                   response.status == kTooLarge ? TooLargeText() : "the request is malformed",
                   response);
    });
  }

  bool Admit(const Request& request, Response& response) const {
    const std::string host = request.get_header_value("Host");
    const std::string origin = request.get_header_value("Origin");
    const auto method = methods_.find(request.path);
    if (!IsOwnHost(host, host_)) {
      RefuseUnread(kForbidden,
                   absl::StrCat("this server does not answer to the Host ", Quote(host)), response);
    } else if (request.has_header("Origin") && !IsOwnOrigin(origin, host)) {
      RefuseUnread(
          kForbidden,
          absl::StrCat("this server answers only its own page, and not the Origin ", Quote(origin)),
          response);
    } else if (method == methods_.end()) {
      RefuseUnread(kNotFound, absl::StrCat("there is no route ", Quote(request.path)), response);
    } else if (method->second != (request.method == "HEAD" ? "GET" : request.method)) {
      response.set_header("Allow", method->second);
      RefuseUnread(kWrongMethod, absl::StrCat(request.path, " takes ", method->second), response);
    } else if (request.is_multipart_form_data()) {
      RefuseUnread(kBadRequest, "send the body as it is, and not as a form", response);
    } else if (StatedLength(request) > kMostDrainedBytes) {
      RefuseUnread(kTooLarge, TooLargeText(), response);
    } else if (method->second == "GET" &&
               (StatedLength(request) > 0 || request.has_header("Transfer-Encoding"))) {
      RefuseUnread(kBadRequest, absl::StrCat(request.path, " takes no body"), response);
    } else {
      return true;
    }
    return false;
  }

  void Get(const std::string& path, const httplib::Server::Handler& handle) {
    methods_[path] = "GET";
    http_.Get(path, handle);
  }

  // It reads the body itself, or the library would take one from curl for a form.
  void Post(const std::string& path, const BodyHandler& handle) {
    methods_[path] = "POST";
    http_.Post(path, [this, handle](const Request& request, Response& response,
                                    const httplib::ContentReader& read) {
      Gate::Pass pass;
      std::string body;
      int failure = kBadRequest;
      // The library's own limit does not see a body that is chunked or compressed.
      const bool is_whole = read([&](const char* bytes, size_t size) {
        const size_t total = body.size() + size;
        if (total > kMostFileBytes) return failure = kTooLarge, false;
        if (total > kMostSmallBytes) {
          if (pass == nullptr) pass = large_.Enter(kWaitForTurn);
          if (pass == nullptr) return failure = kTooMany, false;
        }
        body.append(bytes, size);
        return true;
      });
      if (is_whole) {
        if (pass == nullptr) pass = small_.Enter(kWaitForTurn);
        if (body.size() > routes::kMostJsonBytes) pass = WithSearchPlace(std::move(pass));
        if (pass != nullptr) return handle(request, body, std::move(pass), response);
        failure = kTooMany;
      }
      if (failure == kTooMany) return RefuseUnread(failure, "the server is busy", response);
      if (response.status != kTooLarge) response.status = failure;
    });
  }

  // A large file's list of games takes more memory than a search, so it counts as one too.
  Gate::Pass WithSearchPlace(Gate::Pass pass) {
    Gate::Pass place = searches_.Enter(kWaitForTurn);
    if (place == nullptr) return nullptr;
    return {&large_, [held = std::pair(std::move(pass), std::move(place))](Gate*) {}};
  }

  void Add(const routes::Route& route) {
    const std::string path = absl::StrCat("/api/", route.name);
    if (!route.takes_input) {
      return Get(path, [&route](const Request&, Response& response) {
        Answer(route.answer(Fields(Json::object())), response);
      });
    }
    Post(path, [this, &route](const Request& request, std::string_view body, Gate::Pass pass,
                              Response& response) {
      if (route.read != nullptr) {
        Json query = Json::object();
        for (const auto& [name, value] : request.params) query.emplace(name, value);
        return Answer(route.read(Fields(query), body), response, std::move(pass));
      }
      const absl::StatusOr<Json> json = routes::ParseBody(body);
      if (!json.ok()) return Refuse(json.status(), response);
      if (route.answer != nullptr)
        return Answer(route.answer(Fields(*json)), response, std::move(pass));
      Search(route.search(Fields(*json), analyst_), route.most_time, response);
    });
  }

  void Search(absl::StatusOr<routes::Task> task, std::chrono::seconds most_time,
              Response& response) {
    if (!task.ok()) return Refuse(task.status(), response);
    Gate::Pass pass = searches_.Enter(kWaitToSearch);
    if (pass == nullptr) {
      return Refuse(
          kTooMany,
          absl::StrCat(kMostSearches, " searches are running already, which is the limit"),
          response);
    }
    Stream(std::make_shared<RunningTask>(*std::move(task), most_time, std::move(pass)), response);
  }

  // The task lives as long as the response, and that ends when its reader goes away.
  static void Stream(const std::shared_ptr<RunningTask>& task, Response& response) {
    response.set_chunked_content_provider(
        "application/x-ndjson", [task](size_t /*offset*/, httplib::DataSink& sink) {
          const std::optional<std::string> lines = task->Take();
          if (!lines.has_value()) {
            sink.done();
            return true;
          }
          return lines->empty() ? sink.is_writable() : sink.write(lines->data(), lines->size());
        });
  }

  const std::string host_;
  const EngineOptions analyst_;
  std::map<std::string, std::string> methods_;  // By path.
  int port_ = 0;

  Gate small_{kMostSmallRequests};
  Gate large_{kMostLargeRequests};
  Gate searches_{kMostSearches};

  httplib::Server http_;
  std::thread listener_;
};

}  // namespace

absl::StatusOr<std::unique_ptr<Server>> Server::Start(const std::string& host, int port,
                                                      const EngineOptions& analyst) {
  auto server = std::make_unique<HttpServer>(host, analyst);
  RETURN_IF_ERROR(server->Listen(port));
  return server;
}

bool Server::IsRunning(const std::string& host, int port) {
  constexpr time_t kSecondsToWait = 2;
  httplib::Client client(host, port);
  client.set_connection_timeout(kSecondsToWait);
  client.set_read_timeout(kSecondsToWait);
  const httplib::Result page = client.Get("/");
  return page && absl::StrContains(page->body, "<title>Crownhead");
}

}  // namespace crownhead::web
