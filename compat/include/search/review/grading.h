#include "api/review/grading.h"     // IWYU pragma: export
#include "search/facade/analyst.h"  // IWYU pragma: export
