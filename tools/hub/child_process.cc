#include "tools/hub/child_process.h"

#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstddef>
#include <memory>
#include <stop_token>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "platform/files.h"

namespace crownhead::hub {

absl::StatusOr<std::unique_ptr<ChildProcess>> ChildProcess::Start(const std::string& command) {
  // A socket, unlike a pipe, can be written to without the risk of SIGPIPE.
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
    return FileError("start", command);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
  sigset_t no_signals;
  sigemptyset(&no_signals);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &no_signals);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);

  std::array<std::string, 3> words = {"sh", "-c", command};
  const std::array<char*, 4> arguments = {words[0].data(), words[1].data(), words[2].data(),
                                          nullptr};
  pid_t pid = 0;
  const int error = posix_spawn(&pid, "/bin/sh", &actions, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[1]);
  if (error == 0) return std::unique_ptr<ChildProcess>(new ChildProcess(pid, ends[0]));
  close(ends[0]);
  errno = error;
  return FileError("start", command);
}

ChildProcess::~ChildProcess() {
  // The end of its input is its chance to leave tidily.
  constexpr int kGraceMilliseconds = 200;
  shutdown(socket_, SHUT_WR);
  pollfd hang_up = {.fd = socket_, .events = POLLRDHUP};
  poll(&hang_up, 1, kGraceMilliseconds);
  kill(-pid_, SIGKILL);
  waitpid(pid_, nullptr, 0);
  close(socket_);
}

absl::Status ChildProcess::WriteLine(std::string_view line) {
  const std::string bytes = absl::StrCat(line, "\n");
  const ssize_t sent = send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
  if (sent == std::ssize(bytes)) return absl::OkStatus();
  return absl::AbortedError(sent < 0 && errno != EAGAIN ? "has exited" : "does not read its input");
}

absl::StatusOr<std::string> ChildProcess::ReadLine(Deadline deadline, const std::stop_token& stop) {
  constexpr int kWakeMilliseconds = 20;
  constexpr size_t kLongestLine = 1 << 20;
  size_t end = 0;
  while ((end = unread_.find('\n')) == std::string::npos) {
    if (stop.stop_requested()) return absl::CancelledError("was interrupted");
    if (std::chrono::steady_clock::now() > deadline)
      return absl::AbortedError("did not answer in time");
    if (unread_.size() > kLongestLine) return absl::AbortedError("wrote a line without end");
    if (pollfd input = {.fd = socket_, .events = POLLIN}; poll(&input, 1, kWakeMilliseconds) <= 0)
      continue;
    std::array<char, 4096> buffer;
    const ssize_t got = read(socket_, buffer.data(), buffer.size());
    if (got <= 0) return absl::AbortedError("has exited");
    unread_.append(buffer.data(), got);
  }
  std::string line = unread_.substr(0, end > 0 && unread_[end - 1] == '\r' ? end - 1 : end);
  unread_.erase(0, end + 1);
  return line;
}

}  // namespace crownhead::hub
