#include "api/records/filed_game.h"  // IWYU pragma: export
#include "search/facade/analyst.h"   // IWYU pragma: export
