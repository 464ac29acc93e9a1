#include "tools/terminal/line_reader.h"

#include <istream>
#include <string_view>

#include "engine/text.h"

namespace crownhead::terminal {
namespace {

void AppendUtf8(char32_t code, std::string& text) {
  const int trailing = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  const char32_t lead = trailing == 0 ? 0 : 0xff80 >> trailing & 0xff;
  text += static_cast<char>(lead | code >> 6 * trailing);
  for (int i = trailing - 1; i >= 0; --i) text += static_cast<char>(0x80 | (code >> 6 * i & 0x3f));
}

std::string FromUtf16(std::u16string_view units) {
  std::string text;
  for (size_t i = 0; i < units.size(); ++i) {
    char32_t code = units[i];
    if ((code & 0xfc00) == 0xd800 && i + 1 < units.size() && (units[i + 1] & 0xfc00) == 0xdc00) {
      code = 0x10000 + ((code & 0x3ff) << 10) + (units[++i] & 0x3ff);
    }
    AppendUtf8((code & ~0x7ffU) == 0xd800 ? U'\ufffd' : code, text);
  }
  return text;
}

// Bytes that are not UTF-8 are Windows-1252, which is Latin-1 with punctuation from 0x80 to 0x9f.
std::string FromBytes(std::u16string_view bytes) {
  constexpr std::u16string_view kFrom0x80 =
      u"€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";
  std::string text(bytes.begin(), bytes.end());
  if (IsUtf8(text)) return text;
  text.clear();
  for (const char16_t byte : bytes) {
    AppendUtf8(byte >= 0x80 && byte < 0xa0 ? kFrom0x80[byte - 0x80] : byte, text);
  }
  return text;
}

}  // namespace

std::optional<std::string> LineReader::Next() {
  if (encoding_ == Encoding::kUnknown) DetectEncoding();
  int unit = NextUnit();
  if (after_carriage_return_ && unit == '\n') unit = NextUnit();
  if (unit == kEnd) return std::nullopt;

  std::u16string units;
  too_long_ = false;
  for (; unit != kEnd && unit != '\n' && unit != '\r'; unit = NextUnit()) {
    too_long_ = units.size() == kLongestLine;
    if (!too_long_) units += static_cast<char16_t>(unit);
  }
  after_carriage_return_ = unit == '\r';
  ++line_number_;
  std::string line = encoding_ == Encoding::kBytes ? FromBytes(units) : FromUtf16(units);
  if (constexpr std::string_view kByteOrderMark = "\ufeff"; line.starts_with(kByteOrderMark)) {
    line.erase(0, kByteOrderMark.size());
  }
  return line;
}

// UTF-16 starts with a byte-order mark, or else shows itself by the zero half of a letter.
void LineReader::DetectEncoding() {
  encoding_ = Encoding::kBytes;
  const int first = NextByte();
  if (first == kEnd || (first == '\n' && in_.rdbuf()->in_avail() <= 0)) {
    unread_ = {first};
    return;
  }
  const int second = NextByte();
  unread_ = {first, second};
  if ((first == 0xff && second == 0xfe) || (first != 0 && second == 0)) {
    encoding_ = Encoding::kUtf16Little;
  } else if ((first == 0xfe && second == 0xff) || (first == 0 && second > 0)) {
    encoding_ = Encoding::kUtf16Big;
  }
}

int LineReader::NextByte() {
  if (unread_.empty()) return in_.get();
  const int byte = unread_.front();
  unread_.pop_front();
  return byte;
}

int LineReader::NextUnit() {
  const int first = NextByte();
  if (encoding_ == Encoding::kBytes || first == kEnd) return first;
  const int second = NextByte();
  // Half a unit must not vanish: it may be the last digit of a square.
  if (second == kEnd) return u'\ufffd';
  return encoding_ == Encoding::kUtf16Little ? first | second << 8 : first << 8 | second;
}

}  // namespace crownhead::terminal
