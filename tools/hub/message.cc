#include "tools/hub/message.h"

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/strip.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"

namespace crownhead::hub {
namespace {

constexpr std::string_view kSpaces = " \t";

std::string_view TakeUntil(std::string_view& text, std::string_view stops) {
  const std::string_view taken = text.substr(0, text.find_first_of(stops));
  text.remove_prefix(taken.size());
  return taken;
}

}  // namespace

absl::StatusOr<Message> Message::Parse(std::string_view line) {
  line = Trimmed(line, kSpaces);
  Message message{std::string(TakeUntil(line, kSpaces))};
  while (!(line = Trimmed(line, kSpaces)).empty()) {
    auto& [name, value] = message.arguments.emplace_back(TakeUntil(line, " \t="), "");
    if (name.empty()) return BadInput("a value has no name, at ", Quote(line));
    line = Trimmed(line, kSpaces);
    if (!absl::ConsumePrefix(&line, "=")) continue;
    line = Trimmed(line, kSpaces);
    const bool is_quoted = absl::ConsumePrefix(&line, "\"");
    value = TakeUntil(line, is_quoted ? "\"" : kSpaces);
    if (is_quoted && !absl::ConsumePrefix(&line, "\""))
      return BadInput("the value of ", Quote(name), " has no closing quote");
  }
  return message;
}

std::string Message::Format() const {
  std::string line = command;
  for (const auto& [name, value] : arguments) {
    // The protocol has no way to escape anything.
    const std::string plain = absl::StrReplaceAll(value, {{"\"", "'"}, {"\n", " "}, {"\r", " "}});
    const std::string_view quote =
        plain.empty() || plain.find_first_of(" \t=") != std::string::npos || name == "pv" ? "\""
                                                                                          : "";
    absl::StrAppend(&line, " ", name, "=", quote, plain, quote);
  }
  return line;
}

std::optional<std::string_view> Message::Find(std::string_view name) const {
  for (const auto& [known, value] : arguments) {
    if (known == name) return value;
  }
  return std::nullopt;
}

absl::StatusOr<std::optional<double>> Message::Number(std::string_view name, double least,
                                                      double most) const {
  const std::optional<std::string_view> text = Find(name);
  if (!text.has_value()) return std::nullopt;
  if (double number = 0; absl::SimpleAtod(*text, &number) && number >= least && number <= most)
    return number;
  return BadInput(name, " takes a number from ", least, " to ", most, ", not ", Quote(*text));
}

absl::StatusOr<std::optional<int64_t>> Message::Integer(std::string_view name, int64_t least,
                                                        int64_t most) const {
  const std::optional<std::string_view> text = Find(name);
  if (!text.has_value()) return std::nullopt;
  if (int64_t number = 0; absl::SimpleAtoi(*text, &number) && number >= least && number <= most)
    return number;
  return BadInput(name, " takes a whole number from ", least, " to ", most, ", not ", Quote(*text));
}

}  // namespace crownhead::hub
