// A line that a person can follow: to the end, with its only moves, its best tries and its words.
//
//   ASSIGN_OR_RETURN(const Analysis analysis, analyst.Analyze(game, request));
//   ASSIGN_OR_RETURN(const Explanation line, ExplainLine(analyst, info, game, analysis.lines[0]));
//   Json json = ExplanationJson(game, line);

#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "api/analyst.h"
#include "api/json.h"
#include "api/study/effort.h"
#include "api/variant.h"
#include "engine/game_state.h"
#include "search/request.h"
#include "search/score.h"

namespace crownhead::study {

// Whether a move of the winner, or of the player who draws, is the only one that will do. A move
// that is the only legal one is not marked.
enum class Only : uint8_t {
  kNo,
  kSeems,   // The search finds no other. Written (!).
  kProved,  // Written !.
};

// Another defence, and how it is met.
struct Try {
  std::vector<MoveView> moves;  // The defence is the first.
  std::string words;            // May be empty.
};

struct Step {
  MoveView move;
  Only only = Only::kNo;
  std::string words;       // What it completes, if anything: "White gets a king".
  std::vector<Try> tries;  // Instead of this move, the most stubborn first.
};

struct Explanation {
  std::optional<Outcome> outcome;  // For the player to move, if it is proved.
  std::vector<Step> steps;
  // How the game has ended, if the line goes that far. That of a win does unless the limits or a
  // stop cut it short. That of a draw stops once the danger is past.
  std::optional<GameResult> result;
  std::string words;  // The whole line in a sentence. Empty if nothing happens in it.

  std::vector<MoveView> moves() const;
};

struct ExplainOptions {
  // Its nodes and time are for the whole line. With neither, UsualNodesToExplain, of which most
  // lines need a second's worth.
  SearchRequest request;
  // Moves to begin with, which are known to keep the outcome.
  std::vector<MoveView> opening;
  // If not, there are no marks and no tries, which is several times quicker.
  bool annotates = true;
};

uint64_t UsualNodesToExplain(const VariantInfo& info);

// `outcome` must have been proved, best by the same analyst just now. The game must not be over.
absl::StatusOr<Explanation> Explain(Analyst& analyst, const VariantInfo& info,
                                    const GameState& game, Outcome outcome,
                                    const ExplainOptions& options = {});

// The same for any line of an analysis. One that is not proved only gets its words, at no cost.
absl::StatusOr<Explanation> ExplainLine(Analyst& analyst, const VariantInfo& info,
                                        const GameState& game, const AnalysisLine& line,
                                        ExplainOptions options = {});

// So many plies of what the search would play, each with `part` of the effort, and then any
// captures that are due.
absl::StatusOr<std::vector<MoveView>> BestPlay(Effort& effort, const GameState& game, size_t plies,
                                               double part);

bool MustCapture(const GameState& game);

// A line as it stands, with its words.
Explanation Narrated(const VariantInfo& info, const GameState& game,
                     const std::vector<MoveView>& moves);

// For a terminal: a paragraph for each thing that happens, and each try indented after its move.
std::string ExplanationText(const GameState& game, const Explanation& explanation, size_t width);

// {"outcome", "words", "result", "moves": [{"move", "player", "mark", "words", "position",
// "tries": [{"moves", "words"}]}]}. See docs/problems.md.
Json ExplanationJson(const GameState& game, const Explanation& explanation);

}  // namespace crownhead::study
