#ifndef SEARCH_FACADE_CHECKERS_VARIANTS_H_
#define SEARCH_FACADE_CHECKERS_VARIANTS_H_

#include "search/facade/variant.h"

namespace crownhead {

const Variant& CheckersVariant();
const Variant& FlyingVariant();

}  // namespace crownhead

#endif  // SEARCH_FACADE_CHECKERS_VARIANTS_H_
