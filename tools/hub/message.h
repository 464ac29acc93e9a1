#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"

namespace crownhead::hub {

// A line of the Hub protocol, in either direction: `command name=value flag name="two words"`.
struct Message {
  std::string command;
  std::vector<std::pair<std::string, std::string>> arguments;

  // A blank line has no command.
  static absl::StatusOr<Message> Parse(std::string_view line);
  std::string Format() const;

  std::optional<std::string_view> Find(std::string_view name) const;
  // Nothing if it is absent, and an error unless it is a number from `least` to `most`.
  absl::StatusOr<std::optional<double>> Number(std::string_view name, double least,
                                               double most) const;
  absl::StatusOr<std::optional<int64_t>> Integer(std::string_view name, int64_t least,
                                                 int64_t most) const;
};

}  // namespace crownhead::hub
