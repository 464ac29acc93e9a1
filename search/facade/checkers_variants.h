#ifndef SEARCH_FACADE_CHECKERS_VARIANTS_H_
#define SEARCH_FACADE_CHECKERS_VARIANTS_H_

#include <vector>

#include "search/facade/variant.h"

namespace crownhead {

std::vector<const Variant*> CheckersVariants();

}  // namespace crownhead

#endif  // SEARCH_FACADE_CHECKERS_VARIANTS_H_
