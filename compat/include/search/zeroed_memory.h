#include "platform/zeroed_memory.h"  // IWYU pragma: export
