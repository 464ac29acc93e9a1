#include <string>
#include <vector>

#include "tools/cli/program.h"
#include "tools/terminal/console.h"

int main(int argc, char** argv) {
  const std::vector<std::string> words(argv + 1, argv + argc);
  return crownhead::cli::Run(words, crownhead::terminal::StandardConsole());
}
