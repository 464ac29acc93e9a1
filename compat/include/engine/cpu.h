#include "engine/base/cpu.h"  // IWYU pragma: export
