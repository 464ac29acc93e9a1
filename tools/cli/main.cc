#include <string>
#include <vector>

#include "platform/fatal_errors.h"
#include "tools/cli/program.h"
#include "tools/terminal/console.h"

int main(int argc, char** argv) {
  const std::vector<std::string> words(argv + 1, argv + argc);
  const crownhead::terminal::Console console = crownhead::terminal::StandardConsole();
  crownhead::HandleFatalErrors();
  return crownhead::cli::Run(words, console);
}
