#pragma once

#include <span>

#include "engine/base/bytes.h"

namespace crownhead::book {

// The files named GAME.book, which the build embeds.
std::span<const EmbeddedFile> EmbeddedBooks();

}  // namespace crownhead::book
