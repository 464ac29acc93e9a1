// A command is data: its flags, help and examples. Parsing and --help both work from that.

#pragma once

#include <algorithm>
#include <iterator>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "tools/terminal/console.h"
#include "tools/version.h"

namespace crownhead {
struct VariantInfo;
}  // namespace crownhead

namespace crownhead::cli {

class Arguments;
using terminal::Console;

inline constexpr std::string_view kPurpose =
    "plays and analyses checkers, Super Checkers and tic-tac-toe";

struct Flag {
  std::string_view name;
  std::string_view value;  // What the help calls its value. Empty for a switch.
  std::string_view help;   // The games of `is_for` take the place of "{}".
  // The words that it takes, for shells to offer. They also offer the files for a `value` of FILE,
  // the folders for DIR, and a lower-case word after a bar.
  std::vector<std::string_view> (*choices)() = nullptr;
  // The games that it does something in. Null for all.
  bool (*is_for)(const VariantInfo&) = nullptr;
  // Whether the command writes the file that it names. Otherwise a FILE is an input.
  bool writes = false;
  // Whether every value counts, and not just the last.
  bool repeats = false;
};

template <const auto& kWords>
std::vector<std::string_view> OneOf() {
  return {std::begin(kWords), std::end(kWords)};
}

struct Example {
  std::string_view arguments;
  std::string_view purpose;
};

struct Command {
  std::string_view name;
  std::string_view summary;
  std::string_view description;
  std::vector<Flag> flags;
  std::vector<Example> examples;
  absl::Status (*run)(const Arguments&, const Console&);
  // The flag, one of `flags`, whose value may also stand alone.
  const Flag* operand = nullptr;

  const Flag* Find(std::string_view flag) const {
    const auto found = std::ranges::find(flags, flag, &Flag::name);
    return found == flags.end() ? nullptr : &*found;
  }

  std::string LineOf(const Example& example) const {
    return absl::StrCat("crownhead ", name, example.arguments.empty() ? "" : " ",
                        example.arguments);
  }
};

// Of flags or commands.
std::vector<std::string> NamesOf(const auto& items) {
  std::vector<std::string> names;
  names.reserve(items.size());
  for (const auto& item : items) names.emplace_back(item.name);
  return names;
}

// A mistake in the command line, which exits with status 2. Any other error exits with 1.
inline constexpr absl::StatusCode kUsageCode = absl::StatusCode::kFailedPrecondition;

template <class... Pieces>
absl::Status UsageError(const Pieces&... pieces) {
  return {kUsageCode, absl::StrCat(pieces...)};
}

// A failure whose causes the command has printed itself.
inline absl::Status AlreadyReported() { return absl::InvalidArgumentError(""); }

}  // namespace crownhead::cli
