#include "api/review/grading.h"  // IWYU pragma: export
