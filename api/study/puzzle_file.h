#pragma once

#include <span>

#include "engine/base/bytes.h"

namespace crownhead::study {

// The PDN files in puzzles/, which the build makes part of the program.
std::span<const EmbeddedFile> PuzzleFiles();

}  // namespace crownhead::study
