// libFuzzer's way in. fuzz.sh runs it.

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <fstream>
#include <iostream>

#include "absl/strings/str_cat.h"
#include "tests/fuzz/targets.h"

namespace crownhead::fuzz {
namespace {

// The one that $FUZZ_TARGET names. Its seeds are put in the folder $FUZZ_CORPUS.
Target ChosenTarget() {
  const char* const name = std::getenv("FUZZ_TARGET");
  const char* const corpus = std::getenv("FUZZ_CORPUS");
  for (const Target& target : AllTargets()) {
    if (name == nullptr || target.name != name) continue;
    for (size_t i = 0; corpus != nullptr && i < target.seeds.size(); ++i)
      std::ofstream(absl::StrCat(corpus, "/seed", i)) << target.seeds[i];
    return target;
  }
  std::cerr << "FUZZ_TARGET names no target\n";
  std::exit(2);
}

const Target& TheTarget() {
  static const Target target = ChosenTarget();
  return target;
}

}  // namespace

}  // namespace crownhead::fuzz

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  crownhead::fuzz::TheTarget();
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* bytes, size_t size) {
  crownhead::fuzz::TheTarget().run({reinterpret_cast<const char*>(bytes), size});
  return 0;
}
