#pragma once

#include <cstddef>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "engine/base/decoder.h"

namespace crownhead {

// Reads lines as editors save them, with any line ends. It waits for nothing beyond the end of each
// line, so it can hold a conversation through a pipe.
class LineReader {
 public:
  static constexpr size_t kLongestLine = 1 << 16;

  // With no decoder, the encoding is detected.
  explicit LineReader(std::istream& in, size_t longest = kLongestLine,
                      std::optional<Decoder> decoder = std::nullopt)
      : in_(in), longest_(longest), decoder_(std::move(decoder)) {}

  // The next line in UTF-8, without its end. Nothing at the end of the input.
  std::optional<std::string> Next();

  // What has arrived of the lines that Next has yet to give, to tell what kind of file this is. It
  // waits for the first line. Only what is ASCII in it is sure to be decoded.
  std::string_view Preview();
  // The first few bytes of the input, as they came, once something has been read.
  std::string_view signature() const { return signature_; }

  // Of the last line: its number from 1, and whether it was cut for being too long.
  int line_number() const { return line_number_; }
  bool too_long() const { return too_long_; }

 private:
  std::string ReadArrived();

  std::istream& in_;
  size_t longest_;
  std::optional<Decoder> decoder_;
  std::string unread_;
  size_t next_ = 0;
  std::string signature_;
  bool after_carriage_return_ = false;
  bool too_long_ = false;
  int line_number_ = 0;
};

}  // namespace crownhead
