#include "tools/terminal/console.h"

#include <cstdio>
#include <cstdlib>
#include <iostream>

#include "platform/system.h"

namespace crownhead::terminal {
namespace {

std::string_view Environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace

void Console::Complain(std::string_view message) const {
  out.flush();
  err << "crownhead: " << message << '\n' << std::flush;
}

Console StandardConsole() {
  PrepareStandardStreams();
  // Gives standard input a buffer.
  std::ios::sync_with_stdio(false);
  Console console{
      .in = std::cin,
      .out = std::cout,
      .err = std::cerr,
      .in_is_terminal = IsTerminal(stdin),
      .err_is_terminal = UnderstandsEscapes(stderr),
      .colour = UnderstandsEscapes(stdout) && Environment("NO_COLOR").empty(),
  };
  console.columns = TerminalColumns(stdout).value_or(console.columns);
  return console;
}

}  // namespace crownhead::terminal
