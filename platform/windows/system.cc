#include "platform/system.h"

// clang-format off: the others need windows.h first.
#include "platform/windows/win32.h"
#include <shellapi.h>
#include <ws2tcpip.h>
// clang-format on

#include <fcntl.h>
#include <io.h>

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <span>

// The C library's, which MinGW's headers leave out.
extern "C" int _configure_wide_argv(int mode);

namespace crownhead {
namespace {

HANDLE HandleOf(std::FILE* stream) {
  return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
}

}  // namespace

int UsableCores() {
  DWORD_PTR ours = 0;
  DWORD_PTR all = 0;
  GetProcessAffinityMask(GetCurrentProcess(), &ours, &all);
  return std::max(std::popcount(ours), 1);
}

uint64_t PhysicalMemoryBytes() {
  MEMORYSTATUSEX memory = {.dwLength = sizeof(memory)};
  GlobalMemoryStatusEx(&memory);
  return memory.ullTotalPhys;
}

// Its threads share one already.
void ShareOneHeap() {}

std::filesystem::path ProgramPath() {
  constexpr DWORD kLongestPath = 32767;
  std::wstring path(kLongestPath, 0);
  path.resize(GetModuleFileNameW(nullptr, path.data(), kLongestPath));
  return path;
}

// The narrow arguments have lost what the system's code page lacks. And here it is for the program
// to expand *.pdn, since no shell does.
std::vector<std::string> CommandLine(int /*count*/, char** /*words*/) {
  constexpr int kExpandedArguments = 2;
  _configure_wide_argv(kExpandedArguments);
  std::vector<std::string> words;
  for (const wchar_t* word : std::span(__wargv, __argc).subspan(1)) {
    std::string& text = words.emplace_back(3 * wcslen(word) + 1, 0);
    text.resize(WideCharToMultiByte(CP_UTF8, 0, word, -1, text.data(),
                                    static_cast<int>(text.size()), nullptr, nullptr) -
                1);
  }
  return words;
}

bool IsStartedFromDesktop() {
  DWORD process = 0;
  return GetConsoleProcessList(&process, 1) == 1 && IsTerminal(stdin) && IsTerminal(stdout);
}

bool OpenInBrowser(const std::string& address) {
  constexpr intptr_t kLastError = 32;
  return reinterpret_cast<intptr_t>(ShellExecuteA(nullptr, "open", address.c_str(), nullptr,
                                                  nullptr, SW_SHOWNORMAL)) > kLastError;
}

void PrepareStandardStreams() {
  // The console is the shell's too, so it gets its code pages back.
  static const UINT kInputPage = GetConsoleCP();
  static const UINT kOutputPage = GetConsoleOutputCP();
  std::atexit([] {
    SetConsoleCP(kInputPage);
    SetConsoleOutputCP(kOutputPage);
  });
  SetConsoleCP(CP_UTF8);
  SetConsoleOutputCP(CP_UTF8);
  for (std::FILE* stream : {stdin, stdout, stderr}) {
    if (DWORD mode = 0; !GetConsoleMode(HandleOf(stream), &mode)) {
      _setmode(_fileno(stream), _O_BINARY);
    } else if (stream != stdin) {
      SetConsoleMode(HandleOf(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
  }
}

bool UnderstandsEscapes(std::FILE* stream) {
  DWORD mode = 0;
  return GetConsoleMode(HandleOf(stream), &mode) &&
         (mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

// isatty would take NUL for one.
bool IsTerminal(std::FILE* stream) {
  DWORD mode = 0;
  return GetConsoleMode(HandleOf(stream), &mode);
}

std::optional<int> TerminalColumns(std::FILE* stream) {
  CONSOLE_SCREEN_BUFFER_INFO screen;
  if (!GetConsoleScreenBufferInfo(HandleOf(stream), &screen)) return std::nullopt;
  return screen.srWindow.Right - screen.srWindow.Left + 1;
}

bool IsIpAddress(const std::string& name) {
  in6_addr address{};
  return inet_pton(AF_INET, name.c_str(), &address) == 1 ||
         inet_pton(AF_INET6, name.c_str(), &address) == 1;
}

// Here a port that was left is free at once, and SO_REUSEADDR would share one.
void ReuseAddress(intptr_t socket) {
  const BOOL yes = TRUE;
  setsockopt(socket, SOL_SOCKET, SO_EXCLUSIVEADDRUSE, reinterpret_cast<const char*>(&yes),
             sizeof(yes));
}

std::error_code TakeSocketError() {
  const int error = WSAGetLastError();
  WSASetLastError(0);
  // A port that another program holds for itself, or that the system reserves, is "forbidden".
  if (error == WSAEADDRINUSE || error == WSAEACCES)
    return std::make_error_code(std::errc::address_in_use);
  return {error, std::system_category()};
}

}  // namespace crownhead
