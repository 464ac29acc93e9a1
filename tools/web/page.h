#ifndef TOOLS_WEB_PAGE_H_
#define TOOLS_WEB_PAGE_H_

#include <span>
#include <string_view>

namespace crownhead::web {

struct PageFile {
  std::string_view name;
  std::string_view bytes;
};

// The files in page/, which the build embeds.
std::span<const PageFile> PageFiles();

}  // namespace crownhead::web

#endif  // TOOLS_WEB_PAGE_H_
