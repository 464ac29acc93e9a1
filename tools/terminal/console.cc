#include "tools/terminal/console.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdlib>
#include <iostream>

namespace crownhead::terminal {
namespace {

std::string_view Environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

bool IsCapableTerminal(int descriptor) {
  return isatty(descriptor) != 0 && Environment("TERM") != "dumb";
}

}  // namespace

void Console::Complain(std::string_view message) const {
  out.flush();
  err << "crownhead: " << message << '\n' << std::flush;
}

Console StandardConsole() {
  // Gives standard input a buffer.
  std::ios::sync_with_stdio(false);
  Console console{
      .in = std::cin,
      .out = std::cout,
      .err = std::cerr,
      .in_is_terminal = isatty(STDIN_FILENO) != 0,
      .err_is_terminal = IsCapableTerminal(STDERR_FILENO),
      .colour = IsCapableTerminal(STDOUT_FILENO) && Environment("NO_COLOR").empty(),
  };
  winsize size{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0)
    console.columns = size.ws_col;
  return console;
}

}  // namespace crownhead::terminal
