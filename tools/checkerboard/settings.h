// What CheckerBoard's dialogs get and set. It leaves them for the engine to remember.

#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "absl/status/statusor.h"

namespace crownhead::checkerboard {

struct Settings {
  int hash_megabytes = 64;
  int threads = 1;
  int book = 2;  // From 0, for none, to 3, for only the best moves.
  int all_scores = 0;
  int uses_tables = 1;
  std::string table_folder;

  // Nothing if there is no such setting.
  std::optional<std::string> Get(std::string_view name) const;
  absl::Status Set(std::string_view name, std::string_view value);

  // As a file, whose format docs/checkerboard.md gives. What it leaves out stays as it is.
  std::string Format() const;
  absl::Status Parse(std::string_view text);

  friend bool operator==(const Settings&, const Settings&) = default;
};

}  // namespace crownhead::checkerboard
