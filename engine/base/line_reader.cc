#include "engine/base/line_reader.h"

#include <istream>
#include <string_view>

#include "engine/base/text.h"

namespace crownhead {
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
    too_long_ = units.size() == longest_;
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
  if (first == kEnd) return;
  // Someone who has typed an empty line is waiting for an answer.
  const bool is_alone = first == '\n' && unread_.size() == 1;
  if (!is_alone && unread_.size() == 1 && in_.peek() != kEnd)
    unread_ += static_cast<char>(in_.get());
  const int second = unread_.size() > 1 ? static_cast<unsigned char>(unread_[1]) : kEnd;
  next_ = 0;
  if ((first == 0xff && second == 0xfe) || (first != 0 && second == 0)) {
    encoding_ = Encoding::kUtf16Little;
  } else if ((first == 0xfe && second == 0xff) || (first == 0 && second > 0)) {
    encoding_ = Encoding::kUtf16Big;
  }
}

int LineReader::NextByte() {
  if (next_ == unread_.size()) {
    // Waits for one byte, and then takes whatever else has already arrived.
    constexpr std::streamsize kChunk = 1 << 14;
    const int first = in_.get();
    if (first == kEnd) return kEnd;
    unread_.resize(kChunk);
    unread_[0] = static_cast<char>(first);
    unread_.resize(1 + in_.readsome(&unread_[1], kChunk - 1));
    next_ = 0;
  }
  return static_cast<unsigned char>(unread_[next_++]);
}

int LineReader::NextUnit() {
  const int first = NextByte();
  if (encoding_ == Encoding::kBytes || first == kEnd) return first;
  const int second = NextByte();
  // Half a unit must not vanish: it may be the last digit of a square.
  if (second == kEnd) return u'\ufffd';
  return encoding_ == Encoding::kUtf16Little ? first | second << 8 : first << 8 | second;
}

}  // namespace crownhead
