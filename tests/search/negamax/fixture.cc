#include "tests/search/negamax/fixture.h"

#include "eval/checkers/handwritten.h"
#include "gmock/gmock.h"
#include "search/negamax/negamax.h"
#include "search/transposition_table.h"
#include "tests/support.h"

namespace crownhead {

CheckersReport SearchAfresh(const History<English>& history, const SearchRequest& request,
                            int threads, CpuLevel cpu) {
  TranspositionTable table = TranspositionTable::Create(4).value();
  return Negamax<English, checkers::HandwrittenEvaluator<checkers::EnglishRules>>(table, threads,
                                                                                  cpu)
      .Search(history, request);
}

std::string BestMoveOf(const History<English>& history, const CheckersReport& report) {
  return Notation<English>::DescribeMove(history.position(), report.lines.at(0).moves.at(0)).text;
}

History<English> Replay(History<English> history, const Line<checkers::Move>& line) {
  for (const checkers::Move move : line.moves) {
    EXPECT_FALSE(history.End().has_value());
    EXPECT_THAT(MovesIn<English>(history.position()), testing::Contains(move));
    history.Play(move);
  }
  return history;
}

}  // namespace crownhead
