#include <cstdint>
#include <string>

#include "engine/base/decoder.h"
#include "unicode/ucnv.h"
#include "unicode/ucnv_cb.h"
#include "unicode/ustring.h"
#include "unicode/utf8.h"

namespace crownhead {
namespace {

constexpr UChar kReplacement = 0xfffd;

// ICU's own substitute is a control character in some code pages.
void Replace(const void* /*context*/, UConverterToUnicodeArgs* args, const char* /*bytes*/,
             int32_t /*size*/, UConverterCallbackReason reason, UErrorCode* error) {
  if (reason > UCNV_IRREGULAR) return;
  *error = U_ZERO_ERROR;
  ucnv_cbToUWriteUChars(args, &kReplacement, 1, 0, error);
}

}  // namespace

Decoder::Converter Decoder::Open(const std::string& encoding) {
  UErrorCode error = U_ZERO_ERROR;
  UConverter* const converter = ucnv_open(encoding.c_str(), &error);
  ucnv_setToUCallBack(converter, Replace, nullptr, nullptr, nullptr, &error);
  return {converter, [](void* open) { return ucnv_close(static_cast<UConverter*>(open)), 0; }};
}

std::string Decoder::Decode(std::string_view bytes, bool is_last) {
  // There is room for a character that has been waiting, too.
  std::u16string units(2 * (bytes.size() + U8_MAX_LENGTH), 0);
  UChar* end = units.data();
  const char* next = bytes.data();
  UErrorCode error = U_ZERO_ERROR;
  ucnv_toUnicode(static_cast<UConverter*>(converter_.get()), &end, end + units.size(), &next,
                 next + bytes.size(), nullptr, is_last, &error);
  const auto count = static_cast<int32_t>(end - units.data());
  std::string text(3 * static_cast<size_t>(count), 0);
  int32_t size = 0;
  u_strToUTF8WithSub(text.data(), 3 * count, &size, units.data(), count, kReplacement, nullptr,
                     &error);
  text.resize(size);
  return text;
}

}  // namespace crownhead
