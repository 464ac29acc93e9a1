#include "api/prospects.h"  // IWYU pragma: export
