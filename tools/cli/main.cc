#include <string>
#include <vector>

#include "platform/fatal_errors.h"
#include "platform/system.h"
#include "tools/cli/program.h"
#include "tools/terminal/console.h"

int main(int argc, char** argv) {
  std::vector<std::string> words = crownhead::CommandLine(argc, argv);
  if (words.empty() && crownhead::IsStartedFromDesktop()) words = {"serve", "--open"};
  const crownhead::terminal::Console console = crownhead::terminal::StandardConsole();
  crownhead::HandleFatalErrors();
  return crownhead::cli::Run(words, console);
}
