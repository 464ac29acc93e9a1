#include "tools/cli/game_files.h"

#include <filesystem>
#include <fstream>
#include <istream>
#include <limits>
#include <optional>

#include "absl/strings/str_cat.h"
#include "api/records/game_file.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"
#include "platform/files.h"
#include "tools/cli/common_flags.h"

namespace crownhead::cli {

absl::Status InputFile::Read(std::string_view path, const Arguments& arguments,
                             const Console& console,
                             const std::function<absl::Status(InputFile&, LineReader)>& read) {
  const std::optional<std::string_view> encoding = arguments.Text(kEncodingFlag);
  if (const absl::Status known = Decoder::For(encoding.value_or("utf-8")).status(); !known.ok())
    return UsageError("--encoding: ", known.message());
  std::ifstream file;
  if (path != "-") file.open(std::filesystem::path(path), std::ios::binary);
  if (!file) return FileError("open", path);
  std::istream& in = path == "-" ? console.in : file;
  InputFile input(path == "-" ? "standard input" : QuotePath(path), console);
  absl::StatusOr<LineReader> lines = OpenText(in, encoding);
  if (in.bad()) return FileError("read", path);
  if (!lines.ok()) return WithContext(lines.status(), input.name_);

  const absl::Status status = read(input, *std::move(lines));
  for (const auto& [kind, tally] : input.warnings_) {
    if (tally.unsaid > 0)
      console.Complain(
          absl::StrCat(input.name_, ": warning: ", tally.unsaid, " more like this: ", tally.first));
  }
  return in.bad() ? FileError("read", path) : status;
}

void InputFile::Report(std::string_view place, const record::Problem& problem) {
  if (problem.is_error) return console_.Complain(absl::StrCat(place, ": ", problem.message));
  Tally& tally = warnings_[problem.Kind()];
  if (tally.count == 0) tally.first = problem.message;
  const bool is_said = ++tally.count <= record::kMostLikeWarnings;
  if (is_said) console_.Complain(absl::StrCat(place, ": warning: ", problem.message));
  tally.unsaid += problem.repeats + (is_said ? 0 : 1);
}

void InputFile::Report(const record::GameRecord& game) {
  for (const record::Problem& problem : game.problems)
    Report(absl::StrCat(name_, ", line ", problem.line, ", game ", game.number), problem);
}

absl::Status ForEachFiledGame(std::string_view path, const Arguments& arguments,
                              const Console& console,
                              const std::function<absl::Status(FiledGame)>& visit) {
  ASSIGN_OR_RETURN(const Variant* usual, ReadUsualVariant(arguments));
  ASSIGN_OR_RETURN(const std::optional<int> wanted,
                   arguments.Integer(kNumberFlag, 1, std::numeric_limits<int>::max()));
  return InputFile::Read(path, arguments, console, [&](InputFile& input, LineReader lines) {
    GameFile file(std::move(lines), *usual);
    absl::Status status;
    int games = 0;
    while (std::optional<record::GameRecord> record = file.Next()) {
      ++games;
      if (wanted.has_value() && games != wanted) continue;
      FiledGame game = Examine(*std::move(record), *usual);
      input.Report(game.record);
      if (game.record.failed()) status = AlreadyReported();
      if (game.variant != nullptr)
        IgnoreFlagsForRecord(game.variant->info(), usual->info(), arguments);
      RETURN_IF_ERROR(visit(std::move(game)));
      if (wanted.has_value() || !console.out) return status;
    }
    if (games == 0) return BadInput(input.name(), " holds no game");
    return wanted.has_value()
               ? BadInput(input.name(), " has no game ", *wanted, ": it holds ", games)
               : status;
  });
}

}  // namespace crownhead::cli
