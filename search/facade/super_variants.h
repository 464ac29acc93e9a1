#ifndef SEARCH_FACADE_SUPER_VARIANTS_H_
#define SEARCH_FACADE_SUPER_VARIANTS_H_

#include <vector>

#include "search/facade/variant.h"

namespace crownhead {

std::vector<const Variant*> SuperVariants();

}  // namespace crownhead

#endif  // SEARCH_FACADE_SUPER_VARIANTS_H_
