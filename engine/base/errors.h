// Making absl::Status errors, and passing them on.

#pragma once

#include <utility>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"

#define RETURN_IF_ERROR(expression)                                   \
  do {                                                                \
    if (absl::Status error = (expression); !error.ok()) return error; \
  } while (false)

// ASSIGN_OR_RETURN(const int number, ParseNumber(text));
#define ASSIGN_OR_RETURN(target, expression) \
  CROWNHEAD_ASSIGN_OR_RETURN(CROWNHEAD_CONCAT(status_or_, __LINE__), target, expression)

// NOLINTBEGIN(bugprone-macro-parentheses): `target` may be a declaration.
#define CROWNHEAD_ASSIGN_OR_RETURN(result, target, expression) \
  auto result = (expression);                                  \
  if (!result.ok()) return std::move(result).status();         \
  target = *std::move(result)
// NOLINTEND(bugprone-macro-parentheses)

#define CROWNHEAD_CONCAT(a, b) CROWNHEAD_CONCAT_TOKENS(a, b)
#define CROWNHEAD_CONCAT_TOKENS(a, b) a##b

namespace crownhead {

// An error in what a user wrote. The message is one line that names the cause.
template <class... Pieces>
absl::Status BadInput(const Pieces&... pieces) {
  return absl::InvalidArgumentError(absl::StrCat(pieces...));
}

// The same error, saying where it was found.
inline absl::Status WithContext(const absl::Status& error, absl::string_view context) {
  return {error.code(), absl::StrCat(context, ": ", error.message())};
}

}  // namespace crownhead
