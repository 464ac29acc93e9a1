#include "tools/cli/game_files.h"

#include <fstream>
#include <istream>
#include <limits>
#include <optional>
#include <string>
#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"
#include "engine/record/pdn_reader.h"
#include "platform/files.h"
#include "tools/cli/common_flags.h"

namespace crownhead::cli {

absl::Status ForEachFiledGame(std::string_view path, const Arguments& arguments,
                              const Console& console,
                              const std::function<absl::Status(FiledGame)>& visit) {
  ASSIGN_OR_RETURN(const Variant* usual, ReadVariant(arguments));
  ASSIGN_OR_RETURN(const std::optional<int> wanted,
                   arguments.Integer(kNumberFlag, 1, std::numeric_limits<int>::max()));
  std::ifstream file;
  if (path != "-") file.open(std::string(path), std::ios::binary);
  if (!file) return FileError("open", path);
  std::istream& in = path == "-" ? console.in : file;
  const std::string name = path == "-" ? "standard input" : QuotePath(path);

  record::PdnReader reader(in);
  absl::Status status;
  int games = 0;
  while (std::optional<record::GameRecord> record = reader.Next()) {
    ++games;
    if (wanted.has_value() && games != wanted) continue;
    FiledGame game = Examine(*std::move(record), *usual);
    for (const record::Problem& problem : game.record.problems) {
      console.Complain(absl::StrCat(name, ", line ", problem.line, ", game ", games, ": ",
                                    problem.is_error ? "" : "warning: ", problem.message));
      if (problem.is_error) status = AlreadyReported();
    }
    RETURN_IF_ERROR(visit(std::move(game)));
    if (wanted.has_value() || !console.out) return status;
  }
  if (in.bad()) return FileError("read", path);
  if (games == 0) return BadInput(name, " holds no game");
  return wanted.has_value() ? BadInput(name, " has no game ", *wanted, ": it holds ", games)
                            : status;
}

}  // namespace crownhead::cli
