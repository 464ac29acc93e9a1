#!/usr/bin/env bash
# Debian builds Abseil for C++14, with a string_view class of its own. This copies its headers, and
# adds the conversions that let std::string_view stand in. They are inline, so the libraries still fit.
#
#   bridge_abseil.sh HEADERS COPY
set -euo pipefail
mkdir -p "$(dirname "$2")"
cp -RL "$1" "$2"
cd "$2/strings"

# In a file, puts the input before the line that has the given text.
insert() {
  grep -qF "$2" "$1" || { echo "this Abseil has no '$2' in $1" >&2 && exit 1; }
  ADDED=$(cat) awk -v mark="$2" 'index($0, mark) && !done++ { print ENVIRON["ADDED"] } 1' "$1" >new
  mv new "$1"
}

insert string_view.h '#include <string>' <<<'#include <string_view>'
insert string_view.h 'constexpr string_view() noexcept' <<'EOF'
  constexpr string_view(std::string_view text) : ptr_(text.data()), length_(text.size()) {}
  constexpr operator std::string_view() const { return {ptr_, length_}; }
  template <class T>
    requires std::is_same_v<T, std::string_view>
  friend constexpr bool operator==(string_view a, T b) { return T(a) == b; }
EOF
insert str_cat.h 'AlphaNum(absl::string_view' <<<'  AlphaNum(std::string_view text) : piece_(text) {}'
insert internal/str_split_internal.h 'ConvertibleToStringView(absl::string_view' \
  <<<'  ConvertibleToStringView(std::string_view text) : value_(text) {}'
insert strip.h 'ABSL_NAMESPACE_END' <<'EOF'
inline bool ConsumePrefix(std::string_view* text, string_view start) {
  return text->starts_with(start) && (text->remove_prefix(start.size()), true);
}
inline bool ConsumeSuffix(std::string_view* text, string_view end) {
  return text->ends_with(end) && (text->remove_suffix(end.size()), true);
}
EOF
