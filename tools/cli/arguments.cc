#include "tools/cli/arguments.h"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "absl/time/time.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"

namespace crownhead::cli {
namespace {

// Lower case, with no spaces, so that "64 MB" is "64mb". Spaces between digits stay, and fail.
std::string Compact(std::string_view text) {
  std::string compact = absl::AsciiStrToLower(NormalizeTyped(text));
  const size_t space = compact.find(' ');
  if (space != std::string::npos && absl::ascii_isalpha(compact[space + 1]))
    compact.erase(space, 1);
  return compact;
}

std::optional<uint64_t> ParseCount(std::string text) {
  // Only as thousands separators, since "1,5" means one and a half to many people.
  const std::vector<std::string_view> groups = absl::StrSplit(text, absl::ByAnyChar(",_"));
  if (std::any_of(groups.begin() + 1, groups.end(), [](auto group) { return group.size() != 3; })) {
    return std::nullopt;
  }
  text = absl::StrJoin(groups, "");
  if (uint64_t count = 0; absl::SimpleAtoi(text, &count)) return count;

  // "1.000" may mean a thousand, so a point needs a suffix or an exponent.
  if (text.find_first_of("kmge") == std::string::npos) return std::nullopt;
  text = absl::StrReplaceAll(text, {{"k", "e3"}, {"m", "e6"}, {"g", "e9"}});
  double count = 0;
  const bool is_count = absl::SimpleAtod(text, &count) && count >= 0 && count < 1e18;
  if (!is_count) return std::nullopt;
  return count == std::floor(count) ? std::optional(static_cast<uint64_t>(count)) : std::nullopt;
}

}  // namespace

void Arguments::Set(const Given& given) {
  values_[given.flag.name] = given;
  (*uses_)[given.label].is_read |= given.flag.value.empty();
}

absl::StatusOr<Arguments> Arguments::WithSettings(const Flag& flag,
                                                  std::span<const Flag> allowed) const {
  Arguments arguments = *this;
  for (const std::string_view setting :
       absl::StrSplit(Text(flag).value_or(""), absl::ByAnyChar(", "), absl::SkipEmpty())) {
    const std::pair<std::string, std::string> parts =
        absl::StrSplit(absl::StripPrefix(setting, "--"), absl::MaxSplits('=', 1));
    const auto known = std::ranges::find(allowed, absl::AsciiStrToLower(parts.first), &Flag::name);
    if (known == allowed.end()) {
      return UsageError("--", flag.name, " has no setting ", Quote(parts.first),
                        ChoicesOrGuess(parts.first, NamesOf(allowed)));
    }
    const std::string label = absl::StrCat(known->name, " in --", flag.name);
    if (known->value.empty() && !parts.second.empty()) return UsageError(label, " takes no value");
    arguments.Set({*known, label, parts.second});
  }
  return arguments;
}

std::optional<std::string_view> Arguments::Text(const Flag& flag) const {
  if (!Has(flag)) return std::nullopt;
  const Given& given = values_.at(flag.name);
  uses_->at(given.label).is_read = true;
  return given.text;
}

std::vector<std::string> Arguments::Texts(const Flag& flag) const {
  const std::optional<std::string_view> last = Text(flag);
  if (!last.has_value()) return {};
  std::vector<std::string> texts = values_.at(flag.name).earlier;
  texts.emplace_back(*last);
  return texts;
}

Arguments::Value<int> Arguments::Integer(const Flag& flag, int least, int most) const {
  if (!Has(flag)) return std::nullopt;
  const std::optional<uint64_t> number = ParseCount(Compact(*Text(flag)));
  if (!number || std::cmp_less(*number, least) || std::cmp_greater(*number, most)) {
    return Invalid(flag, absl::StrCat("a whole number from ", least, " to ", most));
  }
  return static_cast<int>(*number);
}

Arguments::Value<uint64_t> Arguments::Count(const Flag& flag, uint64_t least) const {
  if (!Has(flag)) return std::nullopt;
  const std::optional<uint64_t> count = ParseCount(Compact(*Text(flag)));
  if (!count || *count < least)
    return Invalid(flag, absl::StrCat("a whole number from ", least, " up"));
  return count;
}

Arguments::Value<size_t> Arguments::Megabytes(const Flag& flag) const {
  if (!Has(flag)) return std::nullopt;
  const std::string compact = Compact(*Text(flag));
  std::string_view text = compact;
  const auto consume_unit = [&text](std::string_view prefix) {
    return absl::ConsumeSuffix(&text, absl::StrCat(prefix, "ib")) ||
           absl::ConsumeSuffix(&text, absl::StrCat(prefix, "b")) ||
           absl::ConsumeSuffix(&text, prefix);
  };
  const size_t unit = consume_unit("m") || !consume_unit("g") ? 1 : 1024;
  uint32_t count = 0;
  if (!absl::SimpleAtoi(text, &count) || count == 0) {
    return Invalid(flag, "a whole number of megabytes from 1 up, such as 256 or 2GB");
  }
  return count * unit;
}

Arguments::Value<std::chrono::nanoseconds> Arguments::Duration(const Flag& flag) const {
  if (!Has(flag)) return std::nullopt;
  const std::string text = absl::StrReplaceAll(Compact(*Text(flag)), {{"sec", "s"}, {"min", "m"}});
  absl::Duration duration;
  if (!absl::ParseDuration(text, &duration) || duration <= absl::ZeroDuration() ||
      duration == absl::InfiniteDuration()) {
    return Invalid(flag, "a time above zero with its unit, such as 100ms, 5s or 2m");
  }
  return absl::ToChronoNanoseconds(duration);
}

Arguments::Value<bool> Arguments::OnOff(const Flag& flag) const {
  static constexpr std::string_view kStates[] = {"off", "on"};
  ASSIGN_OR_RETURN(const std::optional<int> state, Choice(flag, kStates));
  return state.has_value() ? std::optional(state == 1) : std::nullopt;
}

Arguments::Value<int> Arguments::Choice(const Flag& flag,
                                        std::span<const std::string_view> choices) const {
  if (!Has(flag)) return std::nullopt;
  const auto found = std::ranges::find(choices, Compact(*Text(flag)));
  if (found != choices.end()) return static_cast<int>(found - choices.begin());
  return Invalid(flag, JoinInWords(std::vector<std::string>(choices.begin(), choices.end()), "or"));
}

absl::Status Arguments::Invalid(const Flag& flag, std::string_view expected) const {
  const Given& given = values_.at(flag.name);
  return UsageError(given.label, " takes ", expected, ", not ", Quote(given.text));
}

absl::Status Arguments::Exclude(const Flag& one, const Flag& other) const {
  if (!Has(one) || !Has(other)) return absl::OkStatus();
  return UsageError(values_.at(one.name).label, " cannot be used with ",
                    values_.at(other.name).label);
}

void Arguments::Ignore(std::initializer_list<Flag> flags, std::string_view when) const {
  for (const Flag& flag : flags) {
    if (Has(flag)) uses_->at(values_.at(flag.name).label).ignored_when = when;
  }
}

void Arguments::WarnOfIdleFlags(const Console& console, std::string_view when) const {
  for (auto& [label, use] : *uses_) {
    const bool is_ignored = !use.ignored_when.empty();
    if ((is_ignored || !use.is_read) && !std::exchange(use.is_warned_of, true))
      console.Complain(
          absl::StrCat("warning: ", label, " does nothing ", is_ignored ? use.ignored_when : when));
  }
}

}  // namespace crownhead::cli
