// A step of the build: makes the built-in tables, and writes them as a C++ source file.

#include <cstddef>
#include <filesystem>
#include <iostream>
#include <span>
#include <string>

#include "absl/status/status.h"
#include "absl/strings/escaping.h"
#include "absl/strings/str_cat.h"
#include "engine/checkers/rules.h"
#include "engine/errors.h"
#include "engine/files.h"
#include "search/tablebase/built_in.h"
#include "search/tablebase/job.h"

namespace crownhead::tablebase {
namespace {

absl::Status Embed(const std::filesystem::path& source, const std::filesystem::path& folder) {
  constexpr size_t kMostBytes = 1 << 24;
  std::string text = R"(#include "search/tablebase/built_in.h"
namespace crownhead::tablebase {
constexpr EmbeddedFile kFiles[] = {
)";
  for (const TableGame* game :
       {&kTableGame<checkers::EnglishRules>, &kTableGame<checkers::FlyingRules>}) {
    for (const Job& job : JobsFor(*game, SlicesUpTo(kBuiltInPieces), kBuiltInPieces)) {
      RETURN_IF_ERROR(job.Run(folder, {}));
      for (const TableId& output : job.Outputs()) {
        ASSIGN_OR_RETURN(const std::string bytes, ReadFile(folder / output.FileName(), kMostBytes));
        absl::StrAppend(&text, "{\"", output.FileName(), "\", {\"", absl::CEscape(bytes), "\", ",
                        bytes.size(), "}},\n");
      }
    }
  }
  text += "};\nstd::span<const EmbeddedFile> BuiltInTables() { return kFiles; }\n}\n";
  return WriteFileAtomically(source, text);
}

}  // namespace

}  // namespace crownhead::tablebase

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  const std::filesystem::path folder = absl::StrCat(argv[1], ".tables");
  const absl::Status status = crownhead::tablebase::Embed(argv[1], folder);
  std::filesystem::remove_all(folder);
  if (!status.ok()) std::cerr << status.message() << '\n';
  return status.ok() ? 0 : 1;
}
