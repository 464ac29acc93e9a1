#include "platform/child_process.h"

#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>

#include "absl/strings/str_cat.h"
#include "boost/version.hpp"
#include "platform/files.h"

// The first version of Boost.Process is the one that needs only headers. It moved in Boost 1.86.
#if BOOST_VERSION >= 108600
#include "boost/process/v1/args.hpp"
#include "boost/process/v1/child.hpp"
#include "boost/process/v1/exe.hpp"
#include "boost/process/v1/extend.hpp"
#include "boost/process/v1/group.hpp"
#include "boost/process/v1/posix.hpp"
namespace process = boost::process::v1;
#else
#include "boost/process.hpp"
#include "boost/process/extend.hpp"
namespace process = boost::process;
#endif

namespace crownhead {
namespace {

class ShellCommand final : public ChildProcess {
 public:
  ShellCommand(const std::string& command, std::array<int, 2> ends, std::error_code& error)
      : socket_(ends[0]),
        child_(
            process::exe = "/bin/sh", process::args = {"-c", command},
            process::posix::fd.bind(STDIN_FILENO, ends[1]),
            process::posix::fd.bind(STDOUT_FILENO, ends[1]), group_, error,
            // An InterruptWatch has blocked Ctrl-C, which a child would inherit.
            process::extend::on_exec_setup = [](auto& /*executor*/) {
              sigset_t none;
              sigemptyset(&none);
              sigprocmask(SIG_SETMASK, &none, nullptr);
            }) {
    close(ends[1]);
  }

  ~ShellCommand() override {
    // The end of its input is its chance to leave tidily.
    constexpr int kGraceMilliseconds = 200;
    shutdown(socket_, SHUT_WR);
    pollfd hang_up = {.fd = socket_, .events = POLLRDHUP};
    poll(&hang_up, 1, kGraceMilliseconds);
    std::error_code gone;
    if (group_.valid()) group_.terminate(gone);
    child_.wait(gone);
    close(socket_);
  }

  absl::Status WriteLine(std::string_view line) override {
    const std::string bytes = absl::StrCat(line, "\n");
    const ssize_t sent = send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
    if (sent == std::ssize(bytes)) return absl::OkStatus();
    return absl::AbortedError(sent < 0 && errno != EAGAIN ? "has exited"
                                                          : "does not read its input");
  }

  absl::StatusOr<std::string> ReadSome() override {
    constexpr int kWakeMilliseconds = 20;
    if (pollfd input = {.fd = socket_, .events = POLLIN}; poll(&input, 1, kWakeMilliseconds) <= 0)
      return "";
    std::array<char, 4096> buffer;
    const ssize_t got = read(socket_, buffer.data(), buffer.size());
    if (got <= 0) return absl::AbortedError("has exited");
    return std::string(buffer.data(), got);
  }

 private:
  const int socket_;
  process::group group_;
  process::child child_;
};

}  // namespace

absl::StatusOr<std::unique_ptr<ChildProcess>> ChildProcess::Start(const std::string& command) {
  // A socket, unlike a pipe, can be written to without the risk of SIGPIPE.
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
    return FileError("start", command);
  std::error_code error;
  auto child = std::make_unique<ShellCommand>(command, ends, error);
  if (!error) return child;
  errno = error.value();
  return FileError("start", command);
}

}  // namespace crownhead
