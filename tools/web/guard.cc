#include "tools/web/guard.h"

#include <algorithm>
#include <cstddef>
#include <string>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "platform/system.h"

namespace crownhead::web {
namespace {

// Without the port, or the brackets of an IPv6 address. Empty if it is malformed.
std::string NameOf(std::string_view host) {
  const size_t colon = host.rfind(':');
  if (colon != std::string_view::npos && !host.ends_with(']')) {
    if (!std::ranges::all_of(host.substr(colon + 1), absl::ascii_isdigit)) return "";
    host = host.substr(0, colon);
  }
  if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
  return absl::AsciiStrToLower(host);
}

}  // namespace

bool IsLoopback(std::string_view name) {
  return name == "localhost" || name == "::1" ||
         (name.starts_with("127.") && IsIpAddress(std::string(name)));
}

bool IsOwnHost(std::string_view host, std::string_view listening) {
  const std::string name = NameOf(host);
  if (IsLoopback(name)) return true;
  return !IsLoopback(listening) && (IsIpAddress(name) || absl::EqualsIgnoreCase(name, listening));
}

bool IsOwnOrigin(std::string_view origin, std::string_view host) {
  return absl::EqualsIgnoreCase(origin, absl::StrCat("http://", host));
}

}  // namespace crownhead::web
