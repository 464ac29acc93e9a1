// What the binary files of weights share: a line that names the format and the game, the weights,
// and a checksum of both.

#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "engine/base/bytes.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"

namespace crownhead {

inline std::string WeightsFile(std::string_view heading, std::string_view weights) {
  const std::string checked = absl::StrCat(heading, "\n", weights);
  return absl::StrCat(checked, BytesOf(Checksum(checked)));
}

// Those of a file that must have this heading, and so many bytes of them.
inline absl::StatusOr<std::string_view> WeightsIn(std::string_view file, std::string_view heading,
                                                  size_t bytes) {
  if (const std::string_view first = file.substr(0, file.find_first_of("\r\n")); first != heading)
    return BadInput("weights for this game start with '", heading, "', not ", Quote(first));
  const size_t checked = heading.size() + 1 + bytes;
  if (const size_t size = checked + sizeof(uint32_t); file.size() != size)
    return BadInput("the weights should be a binary file of ", size, " bytes, not ", file.size());
  if (Checksum(file.substr(0, checked)) != FromBytes<uint32_t>(file.substr(checked)))
    return BadInput("the weights are damaged");
  return file.substr(heading.size() + 1, bytes);
}

}  // namespace crownhead
