#ifndef TOOLS_WEB_PAGE_H_
#define TOOLS_WEB_PAGE_H_

#include <span>

#include "engine/base/bytes.h"

namespace crownhead::web {

// The files in page/, which the build embeds.
std::span<const EmbeddedFile> PageFiles();

}  // namespace crownhead::web

#endif  // TOOLS_WEB_PAGE_H_
