#include "api/study/explanation.h"

#include <algorithm>
#include <memory>
#include <ranges>
#include <span>
#include <utility>

#include "api/play/line_words.h"
#include "api/study/effort.h"
#include "api/study/findings.h"
#include "engine/base/errors.h"

namespace crownhead::study {
namespace {

constexpr uint64_t kUsualNodes = 20'000'000;
// A node of a four-player game costs several of the others'.
constexpr uint64_t kUsualFourPlayerNodes = 4'000'000;
// Parts of the whole effort: to choose a move, to prove it or refute its rivals, and to find a
// strategy if the prover has none.
constexpr double kChoosingPart = 1.0 / 200;
constexpr double kCheckingPart = 1.0 / 200;
constexpr double kProvingPart = 1.0 / 4;
// A win that makes no progress for this many plies gets twice the search, and so on.
constexpr double kPliesToStall = 6;
// Annotations stop here, so that the line itself can be finished.
constexpr double kMostForNotes = 0.9;

// Only the first few of the defender's choices get tries.
constexpr int kChoicesWithTries = 4;
constexpr int kTriesPerChoice = 2;
constexpr size_t kPliesOfTry = 6;
// A draw is followed until so many moves in a row have needed no care.
constexpr int kCalmMoves = 3;
constexpr size_t kLongestDraw = 40;

// Plays a game out for the hero, who is to reach `aim`, against the best defence.
class Guide {
 public:
  Guide(Effort& effort, const VariantInfo& info, PlayerSet hero, Outcome aim)
      : effort_(effort), info_(info), hero_(hero), aim_(aim) {}

  absl::StatusOr<std::vector<Step>> MainLine(GameState& game, std::span<const MoveView> opening) {
    std::vector<Step> steps;
    for (int calm = 0; !game.Result().has_value();) {
      const bool is_given = steps.size() < opening.size();
      const bool is_safe = calm >= kCalmMoves || steps.size() >= kLongestDraw;
      if (!is_given && aim_ == Outcome::kDraw && is_safe && !MustCapture(game)) break;
      ASSIGN_OR_RETURN(const std::optional<MoveView> move,
                       is_given ? opening[steps.size()] : Choose(game, kChoosingPart));
      if (!move.has_value()) break;
      Step& step = steps.emplace_back(Step{*move});
      if (aim_ == Outcome::kDraw && hero_.contains(move->player)) {
        ASSIGN_OR_RETURN(step.only, IsOnly(game, *move));
        calm = step.only == Only::kNo && move->captured.empty() ? calm + 1 : 0;
      }
      game.Make(*move);
    }
    return steps;
  }

  absl::Status Annotate(GameState& game, std::vector<Step>& steps) {
    int choices = 0;
    for (Step& step : steps) {
      if (effort_.spent() >= kMostForNotes) break;
      if (hero_.contains(step.move.player)) {
        if (aim_ == Outcome::kWin) {
          ASSIGN_OR_RETURN(step.only, IsOnly(game, step.move));
        }
      } else if (game.LegalMoves().size() > 1 && choices++ < kChoicesWithTries) {
        ASSIGN_OR_RETURN(step.tries, TriesInsteadOf(game, step.move));
      }
      game.Make(step.move);
    }
    return absl::OkStatus();
  }

 private:
  // The search's move, which is the natural one, unless only the prover's is known to be sound.
  // Nothing if the effort is spent and only a guess is left.
  absl::StatusOr<std::optional<MoveView>> Choose(const GameState& game, double part) {
    if (std::vector<MoveView> moves = game.LegalMoves(); moves.size() == 1)
      return std::move(moves[0]);
    ASSIGN_OR_RETURN(const Analysis analysis,
                     effort_.Search(game, part * (1 + game.quiet_plies() / kPliesToStall)));
    const AnalysisLine& best = analysis.lines[0];
    const bool is_known = best.proof.has_value() && best.proof->exact;
    if (!is_known && effort_.spent() == 1) return std::nullopt;
    if (!hero_.contains(game.ToMove()) || best.proof.has_value() || !has_strategy_)
      return best.moves[0];
    const proof::Goal goal = GoalOfReaching(game.ToMove(), aim_);
    if (effort_.Prove(*game.After(best.moves[0]), goal, kCheckingPart).is_proved())
      return best.moves[0];
    const std::optional<MoveView> sound = effort_.Prove(game, goal, kProvingPart).move;
    has_strategy_ = sound.has_value();
    return sound.value_or(best.moves[0]);
  }

  absl::StatusOr<Only> IsOnly(const GameState& game, const MoveView& move) {
    if (game.LegalMoves().size() == 1) return Only::kNo;
    ASSIGN_OR_RETURN(Analysis analysis, effort_.Search(game, kCheckingPart / 64, kAllLines));
    if (!analysis.proof.has_value() || analysis.proof->source != Source::kTable) {
      ASSIGN_OR_RETURN(analysis, effort_.Search(game, 2 * kChoosingPart, kAllLines));
    }
    const auto is_played = [&](const AnalysisLine& line) {
      return line.moves[0].text == move.text;
    };
    // A search that cannot see why the move works knows nothing of the others.
    const bool is_understood =
        LikelyOutcome(info_, *std::ranges::find_if(analysis.lines, is_played)) >= aim_;
    std::erase_if(analysis.lines, is_played);
    if (LikelyOutcome(info_, analysis.lines[0]) >= aim_) return Only::kNo;
    const proof::Goal denial = GoalOfDenying(game, move.player, aim_);
    for (const AnalysisLine& rival : analysis.lines) {
      if (rival.proof.has_value() && LikelyOutcome(info_, rival) >= aim_) return Only::kNo;
      if (!rival.proof.has_value() &&
          !effort_.Prove(*game.After(rival.moves[0]), denial, kCheckingPart).is_proved())
        return is_understood ? Only::kSeems : Only::kNo;
    }
    return Only::kProved;
  }

  absl::StatusOr<std::vector<Try>> TriesInsteadOf(const GameState& game, const MoveView& move) {
    ASSIGN_OR_RETURN(const Analysis analysis, effort_.Search(game, kChoosingPart, kAllLines));
    std::vector<Try> tries;
    for (const AnalysisLine& line : analysis.lines) {
      if (line.moves[0].text == move.text || std::ssize(tries) == kTriesPerChoice) continue;
      // It is no try to throw away a piece, or the draw.
      if (game.Exchange(line.moves[0]) < std::min(game.Exchange(move), 0)) continue;
      if (aim_ == Outcome::kDraw && LikelyOutcome(info_, line) == Outcome::kLoss) continue;
      std::vector<MoveView> moves = {line.moves[0]};
      for (const std::unique_ptr<GameState> walk = game.After(moves[0]);
           !walk->Result() && (moves.size() < kPliesOfTry || MustCapture(*walk));) {
        ASSIGN_OR_RETURN(const std::optional<MoveView> next, Choose(*walk, kChoosingPart / 2));
        if (!next.has_value()) break;
        walk->Make(moves.emplace_back(*next));
      }
      std::string words = StoryOf(info_, game, moves).summary;
      tries.push_back({std::move(moves), std::move(words)});
    }
    return tries;
  }

  Effort& effort_;
  const VariantInfo& info_;
  const PlayerSet hero_;
  const Outcome aim_;
  // False once the prover has failed, as it may if the proof was made elsewhere.
  bool has_strategy_ = true;
};

void Narrate(const VariantInfo& info, const GameState& game, Explanation& explanation) {
  const std::vector<MoveView> moves = explanation.moves();
  Story story = StoryOf(info, game, moves);
  for (size_t ply = 0; ply < moves.size(); ++ply)
    explanation.steps[ply].words = std::move(story.notes[ply]);
  explanation.words = std::move(story.summary);
  explanation.result = std::move(story.result);
}

}  // namespace

std::vector<MoveView> Explanation::moves() const {
  std::vector<MoveView> line;
  line.reserve(steps.size());
  for (const Step& step : steps) line.push_back(step.move);
  return line;
}

uint64_t UsualNodesToExplain(const VariantInfo& info) {
  return info.players == 2 ? kUsualNodes : kUsualFourPlayerNodes;
}

absl::StatusOr<Explanation> Explain(Analyst& analyst, const VariantInfo& info,
                                    const GameState& game, Outcome outcome,
                                    const ExplainOptions& options) {
  Effort effort(analyst, options.request, UsualNodesToExplain(info));
  const PlayerSet us = game.TeamOf(game.ToMove());
  const bool is_lost = outcome == Outcome::kLoss;
  Guide guide(effort, info, is_lost ? game.PlayersIn() - us : us,
              is_lost ? Outcome::kWin : outcome);
  Explanation explanation{outcome};
  const std::unique_ptr<GameState> end = game.Clone();
  ASSIGN_OR_RETURN(explanation.steps, guide.MainLine(*end, options.opening));
  // Where the tables have no distances, a short search may miss the way. What it then did shows
  // nothing.
  if (const std::optional<GameResult> result = end->Result();
      result.has_value() && result->winners.empty() && outcome != Outcome::kDraw) {
    const auto aimless = std::min<size_t>(end->quiet_plies(), explanation.steps.size() - 1);
    explanation.steps.resize(explanation.steps.size() - aimless);
  }
  if (options.annotates) RETURN_IF_ERROR(guide.Annotate(*game.Clone(), explanation.steps));
  Narrate(info, game, explanation);
  return explanation;
}

absl::StatusOr<Explanation> ExplainLine(Analyst& analyst, const VariantInfo& info,
                                        const GameState& game, const AnalysisLine& line,
                                        ExplainOptions options) {
  if (!line.proof.has_value()) return Narrated(info, game, line.moves);
  const Outcome outcome = OutcomeOf(line.ScoreByRule());
  // Unless its length is exact, the loser's moves in a proved line are not chosen to hold out.
  const bool is_best_play = line.proof->exact && outcome != Outcome::kDraw;
  options.opening = is_best_play ? line.moves : std::vector{line.moves[0]};
  return Explain(analyst, info, game, outcome, options);
}

absl::StatusOr<std::vector<MoveView>> BestPlay(Effort& effort, const GameState& game, size_t plies,
                                               double part) {
  std::vector<MoveView> moves;
  for (const std::unique_ptr<GameState> walk = game.Clone();
       !walk->Result() && (moves.size() < plies || MustCapture(*walk));) {
    ASSIGN_OR_RETURN(const Analysis analysis,
                     effort.Search(*walk, walk->LegalMoves().size() == 1 ? 0 : part));
    walk->Make(moves.emplace_back(analysis.lines[0].moves[0]));
  }
  return moves;
}

bool MustCapture(const GameState& game) {
  const std::vector<MoveView> moves = game.LegalMoves();
  return !moves.empty() && !moves[0].captured.empty();
}

Explanation Narrated(const VariantInfo& info, const GameState& game,
                     const std::vector<MoveView>& moves) {
  Explanation explanation;
  for (const MoveView& move : moves) explanation.steps.push_back({move});
  Narrate(info, game, explanation);
  return explanation;
}

}  // namespace crownhead::study
