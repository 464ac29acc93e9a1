#include "platform/files.h"  // IWYU pragma: export
