// What is the same in the moves of every game: squares, and what joins them.

#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "absl/functional/function_ref.h"
#include "absl/status/status.h"

namespace crownhead {

// Skips spaces, and what leaves no mark.
std::string_view WithoutSpace(std::string_view text);

// Takes `-`, `x`, `:` or `^` off the front of `text`, however it is typed and with any spaces round
// it. Returns 0 if none is there.
char ConsumeJoint(std::string_view& text);

// Russian writers type squares with the Cyrillic letters that look like a, c, e and x.
std::string WithLatinLetters(std::string_view text);

// The length of a move at the front of `text` that names only the file that it starts on, as `cd4`
// and `c:e5` do. 0 if there is none.
size_t ShortMoveLength(std::string_view text);

// Walks along a move that is all of `text`. `consume_square` takes each square off its front.
absl::Status ForEachSquare(std::string_view text,
                           absl::FunctionRef<absl::Status(std::string_view&)> consume_square);

}  // namespace crownhead
