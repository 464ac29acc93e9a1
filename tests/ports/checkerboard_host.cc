// Calls an engine's DLL as CheckerBoard does, for checkerboard.test.js. It shares no declaration
// with the engine, so that a wrong one shows. Each line of input is a call, and gets a line of
// JSON.
//
//   {"command": TEXT}
//   {"board": 32 PIECES, "colour": N, "from": SQUARE, "to": SQUARE}
//   {"board": 32 PIECES, "colour": N, "seconds": X, "info": N, "more": N, "stop": BOOL}

#include <windows.h>

#include <array>
#include <atomic>
#include <iostream>
#include <string>
#include <thread>
#include <vector>

#include "nlohmann/json.hpp"

namespace {

using Json = nlohmann::json;
using Board = int[8][8];

struct Point {
  int x, y;
};

struct Move {
  int jumps, new_piece, old_piece;
  Point from, to, path[12], captured[12];
  int captured_pieces[12];
};

// Squares 1 to 32.
const std::vector<Point> kPoints = [] {
  std::vector<Point> points;
  for (int y = 0; y < 8; ++y) {
    for (int x = 7; x >= 0; --x) {
      if ((x + y) % 2 == 0) points.push_back({x, y});
    }
  }
  return points;
}();

int SquareAt(Point point) {
  for (int square = 1; const Point each : kPoints) {
    if (each.x == point.x && each.y == point.y) return square;
    ++square;
  }
  return 0;
}

Json Describe(const Move& move) {
  Json json = {{"from", SquareAt(move.from)}, {"to", SquareAt(move.to)},
               {"old", move.old_piece},       {"new", move.new_piece},
               {"path", Json::array()},       {"captured", Json::array()}};
  for (int jump = 0; jump < move.jumps; ++jump) {
    json["path"].push_back(SquareAt(move.path[jump + 1]));
    json["captured"].push_back({SquareAt(move.captured[jump]), move.captured_pieces[jump]});
  }
  return json;
}

template <class... Arguments>
int Call(HMODULE engine, const char* name, Arguments... arguments) {
  void* const function = reinterpret_cast<void*>(GetProcAddress(engine, name));
  return reinterpret_cast<int(WINAPI*)(Arguments...)>(function)(arguments...);
}

Json Command(HMODULE engine, const std::string& text) {
  std::array<char, 256> reply{};
  const int known = Call(engine, "enginecommand", text.c_str(), reply.data());
  return {{"known", known}, {"reply", reply.data()}};
}

// The search has a thread of its own, while the window's shows the status line and asks things.
Json GetMove(HMODULE engine, const Json& call, Board& board) {
  std::array<char, 1024> status{};
  volatile int play_now = 0;
  std::atomic<int> result = -1;
  Move move{};
  const ULONGLONG began = GetTickCount64();
  std::jthread search([&] {
    result =
        Call(engine, "getmove", &board, call.at("colour").get<int>(), call.value("seconds", 0.0),
             status.data(), &play_now, call.value("info", 0), call.value("more", 0), &move);
  });
  std::vector<std::string> shown;
  for (bool is_over = false; !is_over; Sleep(1)) {
    is_over = result >= 0;
    const std::string line = status.data();
    if (!line.empty() && (shown.empty() || shown.back() != line)) shown.push_back(line);
    if (shown.size() >= 3 && call.value("stop", false))
      play_now = Command(engine, "get hashsize").at("known").get<int>();
  }
  Json after = Json::array();
  for (const Point point : kPoints) after.push_back(board[point.x][point.y]);
  return {{"result", result.load()},
          {"board", after},
          {"move", Describe(move)},
          {"shown", shown},
          {"milliseconds", GetTickCount64() - began}};
}

Json Answer(HMODULE engine, const Json& call) {
  if (call.contains("command")) return Command(engine, call["command"]);
  Board board{};
  for (size_t i = 0; const Point point : kPoints) board[point.x][point.y] = call.at("board")[i++];
  if (!call.contains("from")) return GetMove(engine, call, board);
  Move move{};
  const int is_legal = Call(engine, "islegal", &board, call.at("colour").get<int>(),
                            call.at("from").get<int>(), call.at("to").get<int>(), &move);
  return is_legal != 0 ? Describe(move) : Json();
}

}  // namespace

int main(int count, char** words) {
  const HMODULE engine = count == 2 ? LoadLibraryA(words[1]) : nullptr;
  if (engine == nullptr) {
    std::cerr << "usage: checkerboard_host ENGINE.dll\n";
    return 2;
  }
  for (std::string line; std::getline(std::cin, line);)
    std::cout << Answer(engine, Json::parse(line)).dump() << '\n' << std::flush;
  return FreeLibrary(engine) ? 0 : 1;
}
