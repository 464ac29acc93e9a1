#include "engine/base/bytes.h"  // IWYU pragma: export
