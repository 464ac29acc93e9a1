#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "tools/cli/command.h"

namespace crownhead::cli {

// The values given to a command's flags. Each getter returns nothing for a flag that was not given,
// and a usage error that names the flag for a senseless value.
class Arguments {
 public:
  template <class T>
  using Value = absl::StatusOr<std::optional<T>>;

  struct Given {
    Flag flag;
    std::string label;  // The flag as a message names it.
    std::string text;
    std::vector<std::string> earlier;  // Of a flag that repeats.
  };

  void Set(const Given& given);

  // These arguments, overridden by a list such as "depth=8,reductions=off" that `flag` holds.
  absl::StatusOr<Arguments> WithSettings(const Flag& flag, std::span<const Flag> allowed) const;

  bool Has(const Flag& flag) const { return values_.contains(flag.name); }
  std::optional<std::string_view> Text(const Flag& flag) const;
  // Of a flag that repeats.
  std::vector<std::string> Texts(const Flag& flag) const;

  Value<int> Integer(const Flag& flag, int least, int most) const;
  // "1000000", "1,000,000", "1e6" or "1M".
  Value<uint64_t> Count(const Flag& flag, uint64_t least) const;
  // "64", "64MB" or "2GB".
  Value<size_t> Megabytes(const Flag& flag) const;
  // "100ms", "1.5s" or "2m".
  Value<std::chrono::nanoseconds> Duration(const Flag& flag) const;
  // "on" or "off".
  Value<bool> OnOff(const Flag& flag) const;
  // An index into `choices`.
  Value<int> Choice(const Flag& flag, std::span<const std::string_view> choices) const;

  // "--depth takes a whole number, not 'x'", given "a whole number".
  absl::Status Invalid(const Flag& flag, std::string_view expected) const;
  // An error if both flags were given.
  absl::Status Exclude(const Flag& one, const Flag& other) const;

  // Notes that these flags do nothing `when`, such as "in super".
  void Ignore(std::initializer_list<Flag> flags, std::string_view when) const;
  // Warns, once, of each flag that is ignored, or whose value nothing has asked for. It is called
  // after every command. One that may take long also calls it as soon as it has read its flags.
  void WarnOfIdleFlags(const Console& console, std::string_view when = "here") const;

  // To look here does not count as asking for a value.
  const std::map<std::string_view, Given>& given() const { return values_; }

 private:
  struct Use {
    bool is_read = false;
    bool is_warned_of = false;
    std::string ignored_when;
  };

  std::map<std::string_view, Given> values_;
  // By label. Copies share it.
  std::shared_ptr<std::map<std::string, Use>> uses_ =
      std::make_shared<std::map<std::string, Use>>();
};

}  // namespace crownhead::cli
