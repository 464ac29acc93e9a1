#include "engine/base/decoder.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <span>

#include "absl/strings/match.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"
#include "iconv.h"
#include "unicode/ucsdet.h"
#include "unicode/utf8.h"

// The detector needs none of ICU's 30 MB of data, so these zeros are linked in their place.
extern "C" [[gnu::weak, gnu::visibility("hidden")]] const double U_ICUDATA_ENTRY_POINT[8] = {};

namespace crownhead {
namespace {

// ICU knows the other encodings by their languages' common letters, and takes "15×22" for KOI8-R.
// They cannot be switched off: its detector ignores ucsdet_setDetectableCharset.
constexpr std::string_view kCandidates = "UTF-8 UTF-16LE UTF-16BE";
// What ICU gives any bytes at all as UTF-16.
constexpr int kNoEvidence = 10;

}  // namespace

std::string_view DetectEncoding(std::string_view bytes) {
  UErrorCode error = U_ZERO_ERROR;
  const std::unique_ptr<UCharsetDetector, void (*)(UCharsetDetector*)> detector(ucsdet_open(&error),
                                                                                ucsdet_close);
  ucsdet_setText(detector.get(), bytes.data(), static_cast<int32_t>(bytes.size()), &error);
  int32_t count = 0;
  const UCharsetMatch** ranking = ucsdet_detectAll(detector.get(), &count, &error);
  for (const UCharsetMatch* match : std::span(ranking, count)) {
    const char* name = ucsdet_getName(match, &error);
    if (HasWord(kCandidates, name) && ucsdet_getConfidence(match, &error) > kNoEvidence)
      return name;
  }
  return "windows-1252";
}

absl::StatusOr<Decoder> Decoder::For(std::string_view encoding) {
  // To iconv, no name means the locale's, and a slash begins options that drop text.
  if (!encoding.empty() && !absl::StrContains(encoding, '/')) {
    // Asked for UTF-8, glibc would let through numbers that are no characters.
    iconv_t converter = iconv_open("UTF-32LE", std::string(encoding).c_str());
    if (reinterpret_cast<intptr_t>(converter) != -1) {
      return Decoder({converter, iconv_close},
                     absl::StartsWithIgnoreCase(encoding, "utf-16") ? 2 : 1);
    }
  }
  return BadInput("there is no encoding ", Quote(encoding),
                  "; names look like utf-8, utf-16le, windows-1251 or iso-8859-2");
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
