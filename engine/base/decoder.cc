#include "engine/base/decoder.h"

#include <cstdint>
#include <span>

#include "absl/strings/match.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"
#include "unicode/ucsdet.h"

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
  // To the libraries, no name means the locale's, and these marks begin options that drop text.
  if (!encoding.empty() && encoding.find_first_of("/,") == std::string_view::npos) {
    if (Converter converter = Open(std::string(encoding))) {
      return Decoder(std::move(converter), absl::StartsWithIgnoreCase(encoding, "utf-16") ? 2 : 1);
    }
  }
  return BadInput("there is no encoding ", Quote(encoding),
                  "; names look like utf-8, utf-16le, windows-1251 or iso-8859-2");
}

}  // namespace crownhead
