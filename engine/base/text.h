// Text as people type and paste it.

#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace crownhead {

bool IsUtf8(std::string_view text);

// Replaces typographic dashes, quotes, spaces and crosses by their ASCII forms, and trims the ends.
std::string NormalizeTyped(std::string_view text);

// Without any of the characters in `unwanted` at either end.
std::string_view Trimmed(std::string_view text, std::string_view unwanted);

// Without the quotes, or the `[FEN "..."]` tag, that a position is copied with.
std::string_view Unwrapped(std::string_view text);

// Users' text for a one-line message: in quotes, cut short if long, with control characters and
// broken UTF-8 escaped.
std::string Quote(std::string_view text, size_t longest = 60);

// The same, never cut short.
inline std::string QuotePath(std::string_view path) { return Quote(path, std::string::npos); }

// Without a terminal's escape sequences, and with a space for each control character but a line
// feed.
std::string WithoutControls(std::string_view text);

// Whether `word` is one of `words`, which have spaces between them.
bool HasWord(std::string_view words, std::string_view word);

// "a", "a or b", "a, b or c", for the conjunction "or".
std::string JoinInWords(std::span<const std::string> items, std::string_view conjunction);

// The candidate that `typed` is most likely a slip for, if any is close.
std::optional<std::string> ClosestMatch(std::string_view typed,
                                        std::span<const std::string> candidates);

// The end of a message about an unknown word: "; did you mean b?" or "; choose a, b or c".
std::string ChoicesOrGuess(std::string_view typed, std::span<const std::string> choices);

}  // namespace crownhead
