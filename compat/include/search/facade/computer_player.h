#include "api/play/computer_player.h"  // IWYU pragma: export
