#include "api/variant.h"  // IWYU pragma: export
