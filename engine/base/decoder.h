// Bytes into text. ICU detects the encoding, and the C library's iconv converts it. Windows
// has no iconv, so there ICU does both.

#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "absl/status/statusor.h"

namespace crownhead {

// ICU's choice of "UTF-8", "UTF-16LE" and "UTF-16BE", or "windows-1252" if it makes none.
std::string_view DetectEncoding(std::string_view bytes);

class Decoder {
 public:
  // `encoding` is a name such as "windows-1251", in any case.
  static absl::StatusOr<Decoder> For(std::string_view encoding);

  // The next piece of a stream, in UTF-8. What is not text in the encoding becomes U+FFFD. A
  // character that is cut off waits for the next piece, unless this is the last.
  std::string Decode(std::string_view bytes, bool is_last = true);

 private:
  using Converter = std::unique_ptr<void, int (*)(void*)>;

  // Null if there is no such encoding.
  static Converter Open(const std::string& encoding);

  Decoder(Converter converter, size_t unit) : converter_(std::move(converter)), unit_(unit) {}

  Converter converter_;
  [[maybe_unused]] size_t unit_;  // The bytes of a code unit.
  std::string waiting_;
};

}  // namespace crownhead
