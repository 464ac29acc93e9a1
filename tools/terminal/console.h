#pragma once

#include <iosfwd>
#include <string_view>

namespace crownhead::terminal {

// The streams that a command talks through, so that tests can be the user.
struct Console {
  std::istream& in;
  std::ostream& out;
  std::ostream& err;
  bool in_is_terminal = false;
  bool err_is_terminal = false;
  bool colour = false;  // Whether `out` may be coloured.
  int columns = 100;

  // One line on `err`, after the program's name.
  void Complain(std::string_view message) const;
};

// The process's own streams. Colour needs a terminal, and no NO_COLOR.
Console StandardConsole();

}  // namespace crownhead::terminal
