#include "engine/base/text.h"  // IWYU pragma: export
