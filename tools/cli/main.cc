#include <string>
#include <vector>

#include "tools/cli/program.h"
#include "tools/terminal/console.h"
#include "tools/terminal/endings.h"

int main(int argc, char** argv) {
  const std::vector<std::string> words(argv + 1, argv + argc);
  const crownhead::terminal::Console console = crownhead::terminal::StandardConsole();
  crownhead::terminal::EndCleanly();
  return crownhead::cli::Run(words, console);
}
