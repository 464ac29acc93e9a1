#include "api/play/levels.h"  // IWYU pragma: export
