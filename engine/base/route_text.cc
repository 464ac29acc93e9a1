#include "engine/base/route_text.h"

#include <cstddef>
#include <string>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"

namespace crownhead {
namespace {

// The typographic character at the front of `text` as ASCII, and its own length.
std::pair<std::string, size_t> Plain(std::string_view text) {
  size_t length = 1;
  while (length < text.size() && (text[length] & 0xc0) == 0x80) ++length;
  const std::string framed = NormalizeTyped(absl::StrCat("<", text.substr(0, length), ">"));
  return {framed.substr(1, framed.size() - 2), length};
}

}  // namespace

std::string_view WithoutSpace(std::string_view text) {
  while (!text.empty()) {
    if (absl::ascii_isascii(text[0])) {
      // Old editors end a file with Ctrl-Z.
      if (!absl::ascii_isspace(text[0]) && text[0] != '\x1a') break;
      text.remove_prefix(1);
    } else if (const auto [plain, length] = Plain(text); plain.empty() || plain == " ") {
      text.remove_prefix(length);
    } else {
      break;
    }
  }
  return text;
}

char ConsumeJoint(std::string_view& text) {
  const std::string_view start = WithoutSpace(text);
  if (start.empty()) return 0;
  char joint = absl::ascii_tolower(start[0]);
  size_t length = 1;
  if (!absl::ascii_isascii(joint)) {
    const auto [plain, bytes] = Plain(start);
    joint = plain[0];
    length = bytes;
  }
  if (joint != '-' && joint != 'x' && joint != ':' && joint != '^') return 0;
  text = WithoutSpace(start.substr(length));
  return joint;
}

std::string WithLatinLetters(std::string_view text) {
  return absl::StrReplaceAll(text,
                             {{"\u0430", "a"}, {"\u0441", "c"}, {"\u0435", "e"}, {"\u0445", "x"}});
}

size_t ShortMoveLength(std::string_view text) {
  const auto is_file = [](char letter) { return letter >= 'a' && letter <= 'h'; };
  const size_t to = text.substr(0, 2).find_first_of("-x:") == 1 ? 2 : 1;
  const bool fits = text.size() >= to + 2 && is_file(text[0]) && is_file(text[to]) &&
                    text[to + 1] >= '1' && text[to + 1] <= '8';
  return fits ? to + 2 : 0;
}

absl::Status ForEachSquare(std::string_view text,
                           absl::FunctionRef<absl::Status(std::string_view&)> consume_square) {
  while (true) {
    RETURN_IF_ERROR(consume_square(text));
    if (text.empty()) return absl::OkStatus();
    if (ConsumeJoint(text) == 0) text = WithoutSpace(text);
  }
}

}  // namespace crownhead
