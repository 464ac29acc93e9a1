#include "engine/base/errors.h"  // IWYU pragma: export
