#include "api/play/levels.h"        // IWYU pragma: export
#include "search/facade/analyst.h"  // IWYU pragma: export
