#include <ostream>

#include "absl/strings/str_format.h"
#include "api/json.h"
#include "api/wording.h"
#include "engine/base/errors.h"
#include "nlohmann/json.hpp"
#include "tools/cli/commands/commands.h"
#include "tools/cli/common_flags.h"
#include "tools/cli/positions.h"
#include "tools/terminal/board_printer.h"

namespace crownhead::cli {
namespace {

void PrintMoves(const GameState& game, const Console& console) {
  console.out << game.PositionText() << '\n' << StatusText(game) << ".\n";
  for (const MoveView& move : game.LegalMoves()) {
    console.out << absl::StreamFormat("  %-10s %s\n", move.text, game.After(move)->PositionText());
  }
}

absl::Status RunMoves(const Arguments& arguments, const Console& console) {
  ASSIGN_OR_RETURN(const Variant* variant, ReadVariant(arguments));
  return ForEachGame(*variant, arguments, console, [&](const GameState& game) {
    if (arguments.Has(kJsonFlag)) {
      WriteJson(console.out, MovesJson(game));
      return absl::OkStatus();
    }
    if (!arguments.Has(kPositionsFlag)) {
      console.out << terminal::DrawBoard(game, {.colour = console.colour});
    }
    PrintMoves(game, console);
    return absl::OkStatus();
  });
}

}  // namespace

Command MovesCommand() {
  return {
      .name = "moves",
      .summary = "List the legal moves, or say how the game ended",
      .description =
          "Lists each legal move with the position that it leads to. A finished game has no moves, "
          "and its result is given instead.",
      .flags = WithGameFlags({kPositionFlag, kMovesFlag, kPositionsFlag, kEncodingFlag, kJsonFlag}),
      .examples = {{"--moves '11-15 22-18'", "The moves after an opening"},
                   {"--game flying --position 'B:W6,7,14,15,K32:BK2' --json", "For a script"}},
      .run = RunMoves,
  };
}

}  // namespace crownhead::cli
