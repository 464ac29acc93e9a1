#include "api/review/review.h"  // IWYU pragma: export
