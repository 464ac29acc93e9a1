#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <span>

#include "engine/base/decoder.h"
#include "iconv.h"
#include "unicode/utf8.h"
#include "unicode/utypes.h"

// The detector needs none of ICU's 30 MB of data, so these zeros are linked in their place.
extern "C" [[gnu::weak, gnu::visibility("hidden")]] const double U_ICUDATA_ENTRY_POINT[8] = {};

namespace crownhead {

Decoder::Converter Decoder::Open(const std::string& encoding) {
  // Asked for UTF-8, glibc would let through numbers that are no characters.
  iconv_t converter = iconv_open("UTF-32LE", encoding.c_str());
  return {reinterpret_cast<intptr_t>(converter) == -1 ? nullptr : converter, iconv_close};
}

std::string Decoder::Decode(std::string_view bytes, bool is_last) {
  std::string text;
  // Returns why it stopped early, or 0.
  const auto convert = [&](char** in, size_t* left) {
    std::array<UChar32, 1024> codes;
    char* out = reinterpret_cast<char*>(codes.data());
    size_t room = sizeof(codes);
    const int error = iconv(converter_.get(), in, left, &out, &room) == SIZE_MAX ? errno : 0;
    size_t end = text.size();
    text.resize(end + sizeof(codes) - room);
    for (const UChar32 code : std::span(codes).first(codes.size() - room / sizeof(UChar32)))
      U8_APPEND_UNSAFE(text, end, code);
    text.resize(end);
    return error;
  };
  waiting_ += bytes;
  size_t left = waiting_.size();
  for (char* in = waiting_.data(); left > 0;) {
    const int error = convert(&in, &left);
    if (error == EINVAL && !is_last) break;
    if (error == 0 || error == E2BIG) continue;
    // It must not vanish: it may have been the last digit of a square.
    text += "\ufffd";
    in += std::min(unit_, left);
    left -= std::min(unit_, left);
  }
  waiting_.erase(0, waiting_.size() - left);
  if (is_last) convert(nullptr, nullptr);
  return text;
}

}  // namespace crownhead
