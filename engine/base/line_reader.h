#ifndef ENGINE_BASE_LINE_READER_H_
#define ENGINE_BASE_LINE_READER_H_

#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>

namespace crownhead {

// Reads lines as editors save them: UTF-8, UTF-16 or Windows-1252, with any line ends. It waits for
// nothing beyond the end of each line, so it can hold a conversation through a pipe.
class LineReader {
 public:
  static constexpr size_t kLongestLine = 1 << 16;

  explicit LineReader(std::istream& in, size_t longest = kLongestLine)
      : in_(in), longest_(longest) {}

  // The next line in UTF-8, without its end. Nothing at the end of the input.
  std::optional<std::string> Next();

  // Of the last line: its number from 1, and whether it was cut for being too long.
  int line_number() const { return line_number_; }
  bool too_long() const { return too_long_; }

 private:
  enum class Encoding : uint8_t { kUnknown, kBytes, kUtf16Little, kUtf16Big };
  static constexpr int kEnd = -1;

  void DetectEncoding();
  int NextByte();
  int NextUnit();

  std::istream& in_;
  size_t longest_;
  Encoding encoding_ = Encoding::kUnknown;
  std::string unread_;
  size_t next_ = 0;
  bool after_carriage_return_ = false;
  bool too_long_ = false;
  int line_number_ = 0;
};

}  // namespace crownhead

#endif  // ENGINE_BASE_LINE_READER_H_
