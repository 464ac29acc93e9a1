#include "api/review/opening.h"  // IWYU pragma: export
