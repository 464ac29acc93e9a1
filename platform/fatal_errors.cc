#include "platform/fatal_errors.h"

#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <exception>
#include <ios>
#include <iostream>
#include <new>
#include <streambuf>
#include <string>
#include <string_view>
#include <system_error>

namespace crownhead {
namespace {

// Safe in a signal handler, and with no memory left.
void Say(std::string_view text) {
  [[maybe_unused]] const ssize_t written = write(STDERR_FILENO, text.data(), text.size());
}

// Dying of the signal, rather than exiting, tells a calling script to stop as well.
void OnInterrupt(int signal) {
  Say("\ncrownhead: interrupted\n");
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

void OnNoMemory() {
  Say("crownhead: there is not enough memory\n");
  std::_Exit(EXIT_FAILURE);
}

// The system may refuse a thread. Anything else is a fault, and keeps its core dump.
void OnUncaught() {
  try {
    if (const std::exception_ptr error = std::current_exception()) std::rethrow_exception(error);
  } catch (const std::system_error& error) {
    Say(std::string("crownhead: the system refused a thread or a file: ") + error.what() + "\n");
    std::_Exit(EXIT_FAILURE);
  } catch (const std::exception& error) {
    Say(std::string("crownhead: internal error: ") + error.what() + "\n");
  }
  std::abort();
}

// Passes output on. A stream would only note a failure, and leave a search running for nobody.
class CheckedOutput final : public std::streambuf {
 public:
  explicit CheckedOutput(std::streambuf& output) : output_(output) {}

 protected:
  int_type overflow(int_type character) override {
    if (character != traits_type::eof())
      Check(output_.sputc(traits_type::to_char_type(character)) != traits_type::eof());
    return traits_type::not_eof(character);
  }

  std::streamsize xsputn(const char* text, std::streamsize size) override {
    Check(output_.sputn(text, size) == size);
    return size;
  }

  int sync() override {
    Check(output_.pubsync() == 0);
    return 0;
  }

 private:
  static void Check(bool is_written) {
    if (is_written) return;
    if (errno != EPIPE)
      Say("crownhead: cannot write the output: " + std::generic_category().message(errno) + "\n");
    std::_Exit(EXIT_FAILURE);
  }

  std::streambuf& output_;
};

}  // namespace

void HandleFatalErrors() {
  // A job in the background is started with Ctrl-C ignored.
  if (std::signal(SIGINT, OnInterrupt) == SIG_IGN) std::signal(SIGINT, SIG_IGN);
  // A limit on the size of files then fails a write, as a full disk does.
  std::signal(SIGXFSZ, SIG_IGN);
  std::set_new_handler(OnNoMemory);
  std::set_terminate(OnUncaught);
  // Never freed, since std::cout is flushed after everything else has gone.
  std::cout.rdbuf(new CheckedOutput(*std::cout.rdbuf()));
}

}  // namespace crownhead
