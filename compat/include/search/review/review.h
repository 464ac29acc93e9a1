#include "api/review/review.h"      // IWYU pragma: export
#include "search/facade/analyst.h"  // IWYU pragma: export
