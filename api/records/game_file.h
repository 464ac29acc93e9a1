// The way in for every file of games or positions, whoever has opened it.

#pragma once

#include <deque>
#include <istream>
#include <optional>
#include <string_view>
#include <utility>

#include "absl/status/statusor.h"
#include "api/variant.h"
#include "engine/base/line_reader.h"
#include "engine/record/pdn_reader.h"
#include "engine/record/record.h"

namespace crownhead {

// With no `encoding`, it is detected. Fails, with what to do instead, if the file is of a kind
// that is known to hold no text of ours, such as a zip archive.
absl::StatusOr<LineReader> OpenText(std::istream& in, std::optional<std::string_view> encoding);

// Whether a file of positions is PDN, and not a position a line.
bool IsPdn(LineReader& lines);

// A PdnReader that knows the rules, and so can tell a list of openings from one game.
class GameFile {
 public:
  GameFile(LineReader lines, const Variant& usual, int most_elements = record::kMostElements)
      : reader_(std::move(lines), most_elements), usual_(usual) {}

  // Nothing at the end of the file.
  std::optional<record::GameRecord> Next();

 private:
  void Add(record::GameRecord game);

  record::PdnReader reader_;
  const Variant& usual_;
  std::deque<record::GameRecord> ready_;
  int games_ = 0;
};

}  // namespace crownhead
