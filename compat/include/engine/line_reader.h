#include "engine/base/line_reader.h"  // IWYU pragma: export
