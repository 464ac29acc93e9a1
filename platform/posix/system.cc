#include "platform/system.h"

#include <arpa/inet.h>
#include <malloc.h>
#include <sched.h>
#include <spawn.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <string_view>
#include <system_error>
#include <utility>

namespace crownhead {

int UsableCores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof(cores), &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

uint64_t PhysicalMemoryBytes() {
  return static_cast<uint64_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
}

void ShareOneHeap() {
  mallopt(M_ARENA_MAX, 1);
  // Left to itself this grows, and large blocks then stay with the process.
  mallopt(M_MMAP_THRESHOLD, 1 << 20);
}

std::filesystem::path ProgramPath() {
  std::error_code unknown;
  return std::filesystem::read_symlink("/proc/self/exe", unknown);
}

std::vector<std::string> CommandLine(int count, char** words) { return {words + 1, words + count}; }

bool IsStartedFromDesktop() { return false; }

bool OpenInBrowser(const std::string& address) {
  std::string opener = "xdg-open";
  std::string argument = address;
  const std::array<char*, 3> words = {opener.data(), argument.data()};
  // In a session of its own, the browser outlives Ctrl-C.
  posix_spawnattr_t apart;
  posix_spawnattr_init(&apart);
  posix_spawnattr_setflags(&apart, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK);
  const int error = posix_spawnp(nullptr, words[0], nullptr, &apart, words.data(), environ);
  posix_spawnattr_destroy(&apart);
  return error == 0;
}

void PrepareStandardStreams() {}

bool UnderstandsEscapes(std::FILE* stream) {
  const char* const kind = std::getenv("TERM");
  return IsTerminal(stream) && (kind == nullptr || kind != std::string_view("dumb"));
}

bool IsTerminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

std::optional<int> TerminalColumns(std::FILE* stream) {
  winsize size{};
  if (ioctl(fileno(stream), TIOCGWINSZ, &size) != 0 || size.ws_col == 0) return std::nullopt;
  return size.ws_col;
}

bool IsIpAddress(const std::string& name) {
  in6_addr address{};
  return inet_pton(AF_INET, name.c_str(), &address) == 1 ||
         inet_pton(AF_INET6, name.c_str(), &address) == 1;
}

void ReuseAddress(intptr_t socket) {
  const int yes = 1;
  setsockopt(static_cast<int>(socket), SOL_SOCKET, SO_REUSEADDR, &yes, sizeof(yes));
}

std::error_code TakeSocketError() { return {std::exchange(errno, 0), std::generic_category()}; }

}  // namespace crownhead
