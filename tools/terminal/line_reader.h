#ifndef TOOLS_TERMINAL_LINE_READER_H_
#define TOOLS_TERMINAL_LINE_READER_H_

#include <cstddef>
#include <cstdint>
#include <deque>
#include <iosfwd>
#include <optional>
#include <string>

namespace crownhead::terminal {

// Reads lines as editors save them: UTF-8, UTF-16 or Windows-1252, with any line ends. It reads no
// further than the end of each line, so it can hold a conversation through a pipe.
class LineReader {
 public:
  static constexpr size_t kLongestLine = 1 << 16;

  explicit LineReader(std::istream& in) : in_(in) {}

  // The next line in UTF-8, without its end. Nothing at the end of the input.
  std::optional<std::string> Next();

  // Of the last line: its number from 1, and whether it was cut at kLongestLine.
  int line_number() const { return line_number_; }
  bool too_long() const { return too_long_; }

 private:
  enum class Encoding : uint8_t { kUnknown, kBytes, kUtf16Little, kUtf16Big };
  static constexpr int kEnd = -1;

  void DetectEncoding();
  int NextByte();
  int NextUnit();

  std::istream& in_;
  Encoding encoding_ = Encoding::kUnknown;
  std::deque<int> unread_;
  bool after_carriage_return_ = false;
  bool too_long_ = false;
  int line_number_ = 0;
};

}  // namespace crownhead::terminal

#endif  // TOOLS_TERMINAL_LINE_READER_H_
