#include "api/play/computer_player.h"  // IWYU pragma: export
#include "api/play/offers.h"           // IWYU pragma: export
#include "search/facade/analyst.h"     // IWYU pragma: export
