#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "engine/base/cpu.h"
#include "engine/player.h"
#include "engine/views.h"

namespace crownhead {

struct PerftOptions {
  int depth = 1;
  int threads = 1;
  // Counts capture routes that leave the same board separately, as OEIS A133046 does.
  bool routes = false;
  CpuLevel cpu = BestCpuLevel();
};

struct PerftBranch {
  std::string move;
  uint64_t leaves = 0;
};

// A game in progress, of any kind: where it started, and the moves since. Get one from a Variant.
class GameState {
 public:
  virtual ~GameState() = default;
  virtual std::unique_ptr<GameState> Clone() const = 0;

  virtual std::span<const PlayerView> players() const = 0;
  // Player p is on side p % sides().
  virtual int sides() const = 0;
  virtual std::span<const MoveView> played() const = 0;
  // Plies since the last move that made progress.
  virtual int quiet_plies() const = 0;
  // How many of the last plies the draw rules look back on.
  virtual int counted_plies() const { return quiet_plies(); }

  virtual std::string PositionText() const = 0;
  virtual BoardView Board() const = 0;
  virtual Player ToMove() const = 0;
  // Those who have not been put out.
  virtual PlayerSet PlayersIn() const = 0;
  // In the order of their squares. A finished game has none.
  virtual std::vector<MoveView> LegalMoves() const = 0;
  // The same, whatever the draw rules say.
  virtual std::vector<MoveView> PossibleMoves() const = 0;
  // A move that is being made square by square. Fails, with the cause, if no move begins so.
  virtual absl::StatusOr<MoveEntry> Enter(std::span<const int> route) const = 0;
  // Nothing while the game goes on.
  virtual std::optional<GameResult> Result() const = 0;

  // Plays a move as a person typed it, or says why not and changes nothing.
  virtual absl::Status Play(std::string_view move) = 0;
  // The same, even if a draw rule has ended the game. In a game file it need not have been claimed.
  virtual absl::Status PlayOn(std::string_view move) = 0;
  // Plays a move that was listed, searched or replayed in this position, whatever the draw rules.
  virtual void Make(const MoveView& move);
  // Takes back the last of played().
  virtual void Undo() = 0;

  // What one of LegalMoves() wins once the captures that follow at once are over. A man counts 2.
  virtual int Exchange(const MoveView& /*move*/) const { return 0; }

  // Where such a piece rises a rank, in a game where that is not simply the far row.
  virtual std::vector<int> CrowningSquares(const PieceView& /*piece*/) const { return {}; }

  // Both ignore the draw rules. Dividing needs a depth of 1 or more.
  virtual uint64_t Perft(const PerftOptions& options) const = 0;
  virtual std::vector<PerftBranch> DividePerft(const PerftOptions& options) const = 0;

  PlayerSet TeamOf(Player player) const {
    return SideMembers(player, static_cast<int>(players().size()), sides());
  }
  PlayerSet WithPartners(PlayerSet some) const;
  int SidesIn() const { return CountSides(PlayersIn(), sides()); }
  // Rounds since the last progress. In each, every player who is in has a turn.
  int IdleRounds() const { return quiet_plies() / PlayersIn().size(); }

  // A copy with no more than so many of the moves.
  std::unique_ptr<GameState> UpTo(size_t plies) const;
  // A copy in which `move`, one of LegalMoves(), has been played.
  std::unique_ptr<GameState> After(const MoveView& move) const;
  // Plays a list such as "1. 11-15 23-19", up to the first move that fails.
  absl::Status PlayAll(std::string_view moves);

 protected:
  // For squares that begin no route. They may be a move's short form, and if not, the game's parser
  // knows best what is wrong with them.
  absl::StatusOr<MoveEntry> EnterAsTyped(std::span<const int> route) const;
};

// Gives the moves of a list to `play`, up to the first that fails, which the error names.
absl::Status PlayEach(std::span<const std::string> moves,
                      absl::FunctionRef<absl::Status(std::string_view)> play);

}  // namespace crownhead
