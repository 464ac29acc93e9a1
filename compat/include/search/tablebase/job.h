#include "search/tablebase/build/job.h"   // IWYU pragma: export
#include "search/tablebase/table_game.h"  // IWYU pragma: export
