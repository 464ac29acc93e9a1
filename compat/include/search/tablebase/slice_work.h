#include "search/tablebase/build/slice_work.h"  // IWYU pragma: export
