// The three functions that CheckerBoard looks for.

#include <windows.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <optional>
#include <string>
#include <string_view>

#include "platform/data_folder.h"
#include "tools/checkerboard/engine.h"

namespace crownhead::checkerboard {
namespace {

// The interface promises 1,024 bytes, but CheckerBoard gives some commands 256.
constexpr size_t kReplyBytes = 256;
constexpr size_t kStatusBytes = 1024;

// Made at the first call, since a DLL may do little while it loads.
Engine& TheEngine() {
  static Engine engine({.table_folder = DataFolder("tablebases").value_or("").string()},
                       DataFolder("checkerboard.txt").value_or(""));
  return engine;
}

// CheckerBoard's text is in the system's code page.
std::string Recoded(std::string_view text, UINT from, UINT to) {
  const int size = static_cast<int>(text.size());
  std::wstring wide(size, 0);
  const int units = MultiByteToWideChar(from, 0, text.data(), size, wide.data(), size);
  std::string result(4 * wide.size(), 0);
  result.resize(
      WideCharToMultiByte(to, 0, wide.data(), units, result.data(), 4 * size, nullptr, nullptr));
  return result;
}

// The window reads the status line at any moment, so the text must always have its end.
void Put(std::string_view text, char* place, size_t room) {
  const std::string bytes = Recoded(text, CP_UTF8, CP_ACP).substr(0, room - 1);
  place[bytes.size()] = '\0';
  std::atomic_signal_fence(std::memory_order_release);
  std::ranges::copy(bytes, place);
}

}  // namespace

// No exception may reach CheckerBoard, which would lose the user's game.
extern "C" {

[[gnu::dllexport]] int WINAPI getmove(Board* board, int colour, double seconds, char* status,
                                      const volatile int* play_now, int info, int more_info,
                                      Move* move) try {
  const Turn turn = {colour, LimitsOf(seconds, info, more_info),
                     [play_now] { return *play_now != 0; },
                     [status](std::string_view line) { Put(line, status, kStatusBytes); }};
  Move unwanted;
  return static_cast<int>(TheEngine().Play(turn, *board, move != nullptr ? *move : unwanted));
} catch (const std::exception& error) {
  lstrcpynA(status, error.what(), kStatusBytes);
  return static_cast<int>(Claim::kUnknown);
}

[[gnu::dllexport]] int WINAPI enginecommand(const char* command, char* reply) try {
  const std::optional<std::string> answer = TheEngine().Obey(Recoded(command, CP_ACP, CP_UTF8));
  Put(answer.value_or("?"), reply, kReplyBytes);
  return answer.has_value();
} catch (const std::exception& error) {
  lstrcpynA(reply, error.what(), kReplyBytes);
  return 0;
}

[[gnu::dllexport]] int WINAPI islegal(const Board* board, int colour, int from, int to,
                                      Move* move) try {
  const std::optional<Move> found = TheEngine().FindMove(*board, colour, from, to);
  if (found.has_value()) *move = *found;
  return found.has_value();
} catch (const std::exception&) {
  return 0;
}

}  // extern "C"

}  // namespace crownhead::checkerboard
