#include "api/review/opening.h"     // IWYU pragma: export
#include "search/facade/analyst.h"  // IWYU pragma: export
