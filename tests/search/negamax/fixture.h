#pragma once

#include <string>

#include "engine/base/cpu.h"
#include "engine/checkers/notation.h"
#include "engine/history.h"
#include "search/report.h"
#include "search/request.h"

namespace crownhead {

using checkers::English;
using CheckersReport = Report<checkers::Move>;

// A checkers search with an empty table. The search is slow to compile, so the tests share this
// one.
CheckersReport SearchAfresh(const History<English>& history, const SearchRequest& request,
                            int threads = 1, CpuLevel cpu = BestCpuLevel());

std::string BestMoveOf(const History<English>& history, const CheckersReport& report);

// The game after a line, which must be legal and must not go on past the end.
History<English> Replay(History<English> history, const Line<checkers::Move>& line);

}  // namespace crownhead
