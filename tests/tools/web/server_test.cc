#include "tools/web/server.h"

#include <atomic>
#include <chrono>
#include <memory>
#include <stop_token>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "absl/strings/str_split.h"
#include "api/routes/limits.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "httplib.h"
#include "nlohmann/json.hpp"
#include "tests/support.h"
#include "tools/web/gate.h"
#include "tools/web/guard.h"

namespace crownhead::web {
namespace {

using nlohmann::json;
using testing::HasSubstr;

using routes::kMostFileBytes;
using routes::kMostJsonBytes;
using routes::kMostSearches;

class ServerTest : public testing::Test {
 protected:
  // The status, and the body's last line.
  std::pair<int, json> Post(const std::string& path, const std::string& body,
                            const httplib::Headers& headers = {}) {
    const httplib::Result result =
        Client().Post(path, headers, body, "application/x-www-form-urlencoded");
    if (!result) return {0, nullptr};
    const std::vector<std::string> lines = absl::StrSplit(result->body, '\n', absl::SkipEmpty());
    return {result->status, json::parse(lines.back())};
  }

  void ExpectRefusal(const std::string& path, const std::string& body, int status,
                     const std::string& cause, const httplib::Headers& headers = {}) {
    const auto [found, answer] = Post(path, body, headers);
    EXPECT_EQ(found, status) << body.substr(0, 80);
    EXPECT_THAT(answer.value("error", ""), HasSubstr(cause));
  }

  httplib::Client Client() const {
    httplib::Client client("127.0.0.1", server_->port());
    client.set_read_timeout(60);
    return client;
  }

  std::unique_ptr<Server> server_ = Must(Server::Start("127.0.0.1", 0, {.hash_megabytes = 1}));
};

TEST_F(ServerTest, ServesThePageUnderAPolicyThatKeepsItAtHome) {
  const httplib::Result page = Client().Get("/");
  EXPECT_THAT(page->body, HasSubstr("<title>Crownhead</title>"));
  EXPECT_THAT(page->get_header_value("Content-Security-Policy"), HasSubstr("default-src 'self'"));
  EXPECT_THAT(Client().Get("/main.js")->get_header_value("Content-Type"), HasSubstr("javascript"));
  EXPECT_EQ(Client().Get("/api/state")->status, 405);
  EXPECT_EQ(Client().Get("/nothing")->status, 404);
}

TEST_F(ServerTest, RefusesAForeignHostOrOrigin) {
  ExpectRefusal("/api/state", "{}", 403, "Host", {{"Host", "other.test"}});
  ExpectRefusal("/api/state", "{}", 403, "Origin", {{"Origin", "http://other.test"}});
  ExpectRefusal("/api/state", "{}", 403, "Origin", {{"Origin", "null"}});
  EXPECT_EQ(
      Post("/api/state", "{}", {{"Host", "localhost:1"}, {"Origin", "http://localhost:1"}}).first,
      200);
}

TEST(Guard, KnowsThisMachinesNames) {
  for (const char* host : {"localhost", "LOCALHOST:80", "127.0.0.1:8632", "[::1]:8632", "[::1]"})
    EXPECT_TRUE(IsOwnHost(host, "127.0.0.1")) << host;
  for (const char* host :
       {"", "127.0.0.1.other.test", "localhost.other.test", "localhost:x", "192.0.2.1"})
    EXPECT_FALSE(IsOwnHost(host, "127.0.0.1")) << host;
  EXPECT_TRUE(IsOwnHost("192.0.2.1:8632", "0.0.0.0"));
  EXPECT_FALSE(IsOwnHost("other.test", "0.0.0.0"));
  EXPECT_FALSE(IsOwnOrigin("http://localhost:2", "localhost:1"));
}

TEST_F(ServerTest, BadRequestsAreToldTheCause) {
  ExpectRefusal("/api/state", "{", 400, "not valid JSON");
  ExpectRefusal("/api/state", "[]", 400, "object");
  ExpectRefusal("/api/state", std::string(100'000, '['), 400, "nests");
  ExpectRefusal("/api/state", R"({"game": "chess"})", 400, "chess");
  ExpectRefusal("/api/state", R"({"moves": [1]})", 400, "moves must be a list of strings");
  ExpectRefusal("/api/state", R"({"moves": ["11-15", "22-18", "9-14"]})", 400,
                "you must capture: 15x22");
  ExpectRefusal("/api/enter", R"({"route": ["40"]})", 400, "no square");
  ExpectRefusal("/api/analyze", R"({"time_ms": 60001})", 400,
                "time_ms must be a whole number from 1 to 60000");
  ExpectRefusal("/api/move", R"({"position": "B:W1:B"})", 400, "the game is over");
  ExpectRefusal("/api/export", R"({"nodes": [{"parent": 0, "move": "11-15"}]})", 400, "parent");
  ExpectRefusal("/api/export", R"({"tags": [{"name": "a\"]", "value": ""}]})", 400, "tag's name");

  ExpectRefusal("/api/import?number=1", "[GameType \"20\"] 32-28 *", 400, "10x10");
  ExpectRefusal("/api/state", std::string(kMostJsonBytes + 1, ' '), 413, "bytes at most");
  ExpectRefusal("/api/import", std::string(kMostFileBytes + 1, ' '), 413, "bytes at most");
}

TEST_F(ServerTest, ABodyOfNoStatedLengthIsCutOffAtTheLimit) {
  const std::string chunk(1 << 20, ' ');
  size_t sent = 0;
  const auto endless = [&](size_t /*offset*/, httplib::DataSink& sink) {
    return (sent += chunk.size()) < 8 * kMostFileBytes && sink.write(chunk.data(), chunk.size());
  };
  for (const char* path : {"/api/import", "/api/nothing"}) {
    sent = 0;
    Client().Post(path, endless, "text/plain");
    EXPECT_LT(sent, 4 * kMostFileBytes) << path;
  }
  EXPECT_EQ(Post("/api/state", "{}").first, 200);
}

TEST_F(ServerTest, AFileCannotMakeAnAnswerOfAnySize) {
  std::string comments = "11-15";
  for (int i = 0; i < routes::kMostGameElements; ++i) comments += " {a}";
  ExpectRefusal("/api/import?number=1", comments, 400, "more than 50000 moves and comments");
}

TEST_F(ServerTest, LargeRequestsTakeTurnsAndAllAreAnswered) {
  std::vector<std::jthread> pages(6);
  for (std::jthread& page : pages) {
    page = std::jthread(
        [this] { EXPECT_EQ(Post("/api/state", "{}" + std::string(100'000, ' ')).first, 200); });
  }
}

TEST(Gate, HasOnlySoManyPlaces) {
  constexpr std::chrono::milliseconds kWait(1);
  Gate gate(2);
  const Gate::Pass first = gate.Enter(kWait);
  Gate::Pass second = gate.Enter(kWait);
  EXPECT_TRUE(first && second);
  EXPECT_EQ(gate.Enter(kWait), nullptr);
  second = nullptr;
  EXPECT_NE(gate.Enter(kWait), nullptr);
}

TEST_F(ServerTest, ATreeOfMovesGoesOutAsItCameIn) {
  const std::string pdn =
      "[Event \"x\"]\n[Result \"0-1\"]\n[GameType \"21\"]\n\n{Start} 1. 11-15! $1 {a} 23-19 "
      "({b} 1... 22-18 2. 15x22 25x18 (2... 26x17))\n2. 8-11 *\n\n";
  json tree = Post("/api/import?number=1", pdn).second;
  EXPECT_EQ(Post("/api/export", tree.dump()).second["pdn"], pdn);
  tree["nodes"][0]["comment"] = "} 9-14 {";
  const std::string written = Post("/api/export", tree.dump()).second["pdn"];
  EXPECT_EQ(Post("/api/import?number=1", written).second["plies"], 3);
}

TEST_F(ServerTest, AGameThatEndsOnTheBoardGoesOutWithItsResult) {
  EXPECT_THAT(Post("/api/export", R"({"position": "B:W18:B15", "nodes": [{"move": "15x22"}]})")
                  .second["pdn"]
                  .get<std::string>(),
              HasSubstr("[Result \"1-0\"]"));
}

TEST_F(ServerTest, WhatIsImportedGoesThroughTheDecoder) {
  EXPECT_EQ(Post("/api/import?number=1&encoding=windows-1251", "[Event \"\312\353\363\341\"] 9-14")
                .second["tags"][0]["value"],
            "Клуб");
  std::string wide = "\xff\xfe";
  for (const char c : std::string("B:W21:B1\r\n")) wide += {c, '\0'};
  EXPECT_EQ(Post("/api/import?number=1", wide).second["position"], "B:W21:B1");
  ExpectRefusal("/api/import?encoding=klingon", "9-14", 400, "no encoding 'klingon'");
  ExpectRefusal("/api/import", "PK\x03\x04", 400, "zip");
}

TEST_F(ServerTest, SearchesAreLimitedAndEndWithTheirReader) {
  std::atomic<int> running = 0;
  {
    std::vector<std::jthread> pages(kMostSearches);
    for (std::jthread& page : pages) {
      page = std::jthread([&](const std::stop_token& closed) {
        httplib::Request request;
        request.method = "POST";
        request.path = "/api/analyze";
        request.body = R"({"time_ms": 60000})";
        request.response_handler = [&](const httplib::Response&) {
          ++running;
          while (!closed.stop_requested())
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
          return false;
        };
        Client().send(request);
      });
    }
    while (running < kMostSearches) std::this_thread::sleep_for(std::chrono::milliseconds(5));
    ExpectRefusal("/api/move", "{}", 429, "the limit");
    EXPECT_EQ(Post("/api/state", "{}").first, 200);
  }
  // Each refusal takes a fifth of a second, so these are over long before the searches would be.
  int tries = 0;
  while (Post("/api/move", "{}").first == 429) ASSERT_LT(++tries, 100);
}

TEST_F(ServerTest, ABusyPortIsNamed) {
  EXPECT_THAT(ErrorOf(Server::Start("127.0.0.1", server_->port(), {})),
              HasSubstr("is in use; choose another with --port"));
}

}  // namespace

}  // namespace crownhead::web
