#ifndef API_VARIANTS_SUPER_VARIANTS_H_
#define API_VARIANTS_SUPER_VARIANTS_H_

#include <vector>

#include "api/variant.h"

namespace crownhead {

std::vector<const Variant*> SuperVariants();

}  // namespace crownhead

#endif  // API_VARIANTS_SUPER_VARIANTS_H_
