// Working at one puzzle. It holds no state but the moves, so a route can make one for each request:
//
//   ASSIGN_OR_RETURN(Exercise exercise, Exercise::Begin(puzzle, analyst));
//   RETURN_IF_ERROR(exercise.Resume(moves_so_far));
//   ASSIGN_OR_RETURN(const Answer answer, exercise.Play("22-18"));
//   Json json = AnswerJson(answer);   // Its "moves" are the next request's moves so far.

#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "api/analyst.h"
#include "api/json.h"
#include "api/study/effort.h"
#include "api/study/explanation.h"
#include "api/study/puzzle.h"
#include "engine/game_state.h"
#include "search/request.h"

namespace crownhead::study {

enum class Judgement : uint8_t {
  kWrong,  // The move is taken back.
  kRight,  // The engine has replied, and it is the solver's turn again.
  kSolved,
};

struct Answer {
  Judgement judgement = Judgement::kWrong;
  bool is_proved = false;  // Otherwise it is the search's opinion, as the words say.
  MoveView move;
  // What the engine plays after it. If it is wrong: both sides' moves, as far as shows why.
  std::vector<MoveView> replies;
  std::string words;
  std::shared_ptr<const GameState> shown;  // The game after the move and the replies.
  std::shared_ptr<const GameState> game;   // Where the solver now stands.
};

// The first gives the idea, the second the piece, and the third the move.
inline constexpr int kHintSteps = 3;
// From this step on, a puzzle counts as missed. So it does after a wrong move, or its solution.
inline constexpr int kTellingHint = 2;

struct Hint {
  int step = 1;
  std::string words;
  std::optional<std::string> square;  // From step 2, in a game whose pieces move.
  std::optional<std::string> move;    // At step 3.
};

class Exercise {
 public:
  // `analyst` is the puzzle's variant's, and must outlive this. The request's nodes and time are
  // for each call below. With neither, up to about a second's nodes.
  static absl::StatusOr<Exercise> Begin(Puzzle puzzle, Analyst& analyst,
                                        SearchRequest request = {});

  // Makes moves that were accepted earlier, and their replies, without judging them again.
  absl::Status Resume(std::span<const std::string> moves);

  const Puzzle& puzzle() const { return puzzle_; }
  const GameState& game() const { return *game_; }

  // Fails, and changes nothing, if it is no legal move. A stop is a kCancelled error, here and
  // below.
  absl::StatusOr<Answer> Play(std::string_view move);
  // For the position as it stands. `step` is from 1, and any after the last is the last.
  absl::StatusOr<Hint> HintAt(int step);
  // From the position as it stands. For JSON, see ExplanationJson(game(), ...).
  absl::StatusOr<Explanation> Solution() { return Solve(/*annotates=*/true); }

 private:
  struct Ruling {
    bool keeps = false;
    bool is_proved = false;
    Outcome outcome = Outcome::kDraw;  // What the move comes to, or seems to.
  };

  Exercise(Puzzle puzzle, Analyst& analyst, SearchRequest request, std::unique_ptr<GameState> game)
      : puzzle_(std::move(puzzle)),
        analyst_(&analyst),
        request_(std::move(request)),
        game_(std::move(game)) {}

  const VariantInfo& info() const { return puzzle_.variant->info(); }
  Outcome aim() const { return puzzle_.aim == Aim::kDraw ? Outcome::kDraw : Outcome::kWin; }
  Effort NewEffort() const;
  absl::Status CheckTurn() const;
  absl::Status CheckStop() const;

  // What is left of the puzzle's own solution, if `game` has kept to it.
  std::vector<MoveView> KnownLine(const GameState& game) const;
  absl::StatusOr<Ruling> Rule(Effort& effort, const MoveView& move);
  absl::StatusOr<Answer> Refute(const MoveView& move, const Ruling& ruling);
  absl::StatusOr<Answer> Accept(Effort& effort, const MoveView& move, const Ruling& ruling);
  absl::StatusOr<Explanation> Solve(bool annotates);

  Puzzle puzzle_;
  Analyst* analyst_;
  SearchRequest request_;
  std::unique_ptr<GameState> game_;
};

// Whether a winner who began at `start` and has just moved has done enough: the game is over, or a
// lead in pieces has been gained or has grown, and no capture is due.
bool HasWonEnough(const VariantInfo& info, const GameState& start, const GameState& game);

// {"judgement": "wrong" | "right" | "solved", "proved", "move", "replies", "words", "shown",
// "position", "moves"}. `shown` is the position after the replies, and the last two are where the
// solver now stands.
Json AnswerJson(const Answer& answer);
// {"step", "words", "square", "move"}.
Json HintJson(const Hint& hint);

}  // namespace crownhead::study
