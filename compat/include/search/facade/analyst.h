#include "api/analyst.h"  // IWYU pragma: export
