#include "platform/fatal_errors.h"

#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <exception>
#include <ios>
#include <iostream>
#include <new>
#include <string>
#include <string_view>
#include <system_error>

#include "platform/files.h"

namespace crownhead {
namespace {

// Safe in a signal handler, and with no memory left.
void Say(std::string_view text) {
  [[maybe_unused]] const auto written = write(STDERR_FILENO, text.data(), text.size());
}

[[noreturn]] void Fail(std::string_view message) {
  Say(message);
  Draft::RemoveAll();
  std::_Exit(EXIT_FAILURE);
}

// Dying of the signal, rather than exiting, tells a calling script to stop as well.
void OnSignal(int signal) {
  Draft::RemoveAll();
  if (signal == SIGINT) Say("\ncrownhead: interrupted\n");
  std::signal(signal, SIG_DFL);
#ifndef _WIN32
  sigset_t only;
  sigemptyset(&only);
  sigaddset(&only, signal);
  pthread_sigmask(SIG_UNBLOCK, &only, nullptr);
  std::raise(signal);
#endif
  // The first process of a container survives that, and Windows has no such death.
  std::_Exit(128 + signal);
}

// The system may refuse a thread. Anything else is a fault, and keeps its core dump.
void OnUncaught() {
  const int cause = errno;
  try {
    if (const std::exception_ptr error = std::current_exception()) std::rethrow_exception(error);
  } catch (const std::ios::failure&) {
    if (cause == EPIPE) Fail("");
    Fail("crownhead: cannot write the output: " + std::generic_category().message(cause) + "\n");
  } catch (const std::system_error& error) {
    Fail(std::string("crownhead: the system refused a thread or a file: ") + error.what() + "\n");
  } catch (const std::exception& error) {
    Say(std::string("crownhead: internal error: ") + error.what() + "\n");
  }
  Draft::RemoveAll();
  std::abort();
}

}  // namespace

void HandleFatalErrors() {
#ifdef _WIN32
  std::signal(SIGINT, OnSignal);
#else
  // A job in the background, or under nohup, is started with some of them ignored.
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGXCPU}) {
    if (std::signal(signal, OnSignal) == SIG_IGN) std::signal(signal, SIG_IGN);
  }
  // A limit on the size of files then fails a write, as a full disk does.
  std::signal(SIGXFSZ, SIG_IGN);
#endif
  std::set_new_handler([] { Fail("crownhead: there is not enough memory\n"); });
  std::set_terminate(OnUncaught);
  // A stream would only note a failure, and leave a search running for nobody.
  std::cout.exceptions(std::ios::badbit);
}

}  // namespace crownhead
