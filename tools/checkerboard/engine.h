// Version 2 of CheckerBoard's interface to an engine, with text in UTF-8.

#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "api/variant.h"
#include "search/request.h"
#include "tools/checkerboard/board.h"
#include "tools/checkerboard/settings.h"

namespace crownhead::checkerboard {

// For the player who has just moved. An engine match ends on any but kUnknown.
enum class Claim : uint8_t { kDraw, kWin, kLoss, kUnknown };

// From the arguments of `getmove`.
Limits LimitsOf(double seconds, int info, int more_info);

struct Turn {
  int colour = kBlack;
  Limits limits;
  std::function<bool()> must_play_now;
  // Is given a status line after each depth, or else the cause of a failure.
  std::function<void(std::string_view)> show;
};

// Commands come from CheckerBoard's window, even while another thread is in Play.
class Engine {
 public:
  // The settings are kept in `file`, unless that is empty.
  Engine(Settings defaults, std::filesystem::path file);

  // Nothing if there is no such command.
  std::optional<std::string> Obey(std::string_view command);
  // Makes a move on `board`, if it can, and describes it in `move`.
  Claim Play(const Turn& turn, Board& board, Move& move);
  // Squares count from 1.
  std::optional<Move> FindMove(const Board& board, int colour, int from, int to) const;

 private:
  absl::Status Load();
  absl::Status Change(std::string_view name, std::string_view value);
  absl::Status SetHistory(std::string_view text);
  // With the moves that led there, if the last history did.
  absl::StatusOr<std::unique_ptr<GameState>> GameAt(const Board& board, int colour);
  Settings CurrentSettings();
  absl::Status Prepare(const Settings& settings);
  absl::StatusOr<Claim> Think(const Turn& turn, Board& board, Move& move);

  const Variant& variant_ = **FindVariant("checkers");
  const std::filesystem::path file_;

  std::mutex mutex_;
  Settings settings_;
  absl::Status file_status_;
  std::unique_ptr<GameState> history_;

  std::mutex search_mutex_;
  Settings prepared_;
  std::unique_ptr<Analyst> analyst_;
  const Turn* turn_ = nullptr;
  std::string warning_;
};

}  // namespace crownhead::checkerboard
