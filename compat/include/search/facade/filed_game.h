#include "api/records/filed_game.h"  // IWYU pragma: export
