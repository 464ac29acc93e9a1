#pragma once

#include <sstream>
#include <string>
#include <vector>

#include "tools/cli/program.h"

namespace crownhead::cli {

struct Transcript {
  int status = 0;
  std::string out;
  std::string err;
};

// Runs the program as a user would, through pipes.
inline Transcript Type(const std::vector<std::string>& words, const std::string& input = "") {
  std::istringstream in(input);
  std::ostringstream out;
  std::ostringstream err;
  const int status = Run(words, {in, out, err});
  return {status, out.str(), err.str()};
}

}  // namespace crownhead::cli
