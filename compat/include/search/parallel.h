#include "engine/base/parallel.h"  // IWYU pragma: export
