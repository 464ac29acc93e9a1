// A file of finished jobs: a heading, then a line for each, written as soon as it is done. So a
// killed program keeps what it finished, and the journals of several machines merge with `cat`.

#pragma once

#include <filesystem>
#include <fstream>
#include <functional>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "absl/status/statusor.h"

namespace crownhead {

class Journal {
 public:
  struct Kind {
    std::string heading;
    // For errors, as in "a self-play log of super".
    std::string description;
  };

  // Returns whether the line is an entry.
  using Reader = std::function<bool(std::string_view)>;

  // A last line that was cut short is left out.
  static absl::Status Read(const std::filesystem::path& path, const Kind& kind, const Reader& read);
  // Reads it likewise, or creates it, to add to.
  static absl::StatusOr<Journal> Open(const std::filesystem::path& path, const Kind& kind,
                                      const Reader& read);

  absl::Status Append(std::string_view line);

 private:
  std::filesystem::path path_;
  std::ofstream file_;
};

}  // namespace crownhead
