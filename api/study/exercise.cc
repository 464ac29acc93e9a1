#include "api/study/exercise.h"

#include <algorithm>
#include <array>
#include <cstddef>

#include "absl/strings/str_cat.h"
#include "api/play/line_words.h"
#include "api/play/material.h"
#include "api/prospects.h"
#include "api/review/grading.h"
#include "api/study/findings.h"
#include "api/wording.h"
#include "engine/base/errors.h"
#include "nlohmann/json.hpp"

namespace crownhead::study {
namespace {

constexpr uint64_t kUsualNodes = 4'000'000;
constexpr uint64_t kUsualFourPlayerNodes = 1'000'000;
// Parts of that: to compare the moves, for each half of a proof, and to choose a reply.
constexpr double kComparingPart = 0.4;
constexpr double kProvingPart = 0.15;
constexpr double kReplyingPart = 0.1;

// A draw is held once the danger is past, and at the latest after so many moves.
constexpr int kMovesToHold = 10;
// A line is shown as far as the first thing that happens in it, if that is no further than this.
constexpr size_t kPliesInSight = 12;
constexpr size_t kQuietPliesShown = 5;

int LeadOf(const VariantInfo& info, const GameState& game, PlayerSet side) {
  if (info.pieces.empty()) return 0;
  const Balance balance = BalanceOf(info, game.Board(), side);
  return balance.ours.pieces - balance.theirs.pieces;
}

// Whether the player to move is no piece down, and has a wide choice of moves that do not lose.
absl::StatusOr<bool> IsOutOfDanger(Effort& effort, const VariantInfo& info, const GameState& game) {
  if (info.pieces.empty() || LeadOf(info, game, game.TeamOf(game.ToMove())) < 0 ||
      MustCapture(game))
    return false;
  ASSIGN_OR_RETURN(const Analysis analysis, effort.Search(game, kReplyingPart, kAllLines));
  const auto safe = std::ranges::count_if(analysis.lines, [&](const AnalysisLine& line) {
    return LikelyOutcome(info, line) != Outcome::kLoss;
  });
  return safe > 1 && 2 * safe >= std::ssize(analysis.lines);
}

// The first step that has words, if it is in sight.
const Step* FirstEvent(const Explanation& line) {
  for (const Step& step : std::span(line.steps).first(std::min(line.steps.size(), kPliesInSight))) {
    if (!step.words.empty()) return &step;
  }
  return nullptr;
}

std::vector<std::string> TextsOf(std::span<const MoveView> moves) {
  std::vector<std::string> texts;
  for (const MoveView& move : moves) texts.push_back(move.text);
  return texts;
}

std::string IdeaOf(const GameState& game, const Explanation& line) {
  const MoveView& first = line.steps[0].move;
  const bool gives = line.steps.size() > 1 && !line.steps[1].move.captured.empty();
  const std::string_view kind = game.LegalMoves().size() == 1 ? "There is only one legal move."
                                : !first.captured.empty()     ? "Choose the capture with care."
                                : gives                       ? "Begin by offering a piece."
                                                              : "Begin with a quiet move.";
  const Step* const event = FirstEvent(line);
  if (event == nullptr) return absl::StrCat(kind, " Nothing is won or lost for some time.");
  const auto moves = std::count_if(line.steps.data(), event + 1, [&](const Step& step) {
    return step.move.player == first.player;
  });
  return absl::StrCat(kind, " Within ", Counted(moves, "move", "moves"), ": ", event->words, ".");
}

}  // namespace

bool HasWonEnough(const VariantInfo& info, const GameState& start, const GameState& game) {
  if (game.Result().has_value()) return true;
  // With four players, pieces differ too much to be counted.
  if (info.players > 2 || MustCapture(game)) return false;
  const PlayerSet side = start.TeamOf(start.ToMove());
  return LeadOf(info, game, side) > std::max(LeadOf(info, start, side), 0);
}

absl::StatusOr<Exercise> Exercise::Begin(Puzzle puzzle, Analyst& analyst, SearchRequest request) {
  ASSIGN_OR_RETURN(std::unique_ptr<GameState> game, puzzle.Start());
  return Exercise(std::move(puzzle), analyst, std::move(request), std::move(game));
}

absl::Status Exercise::Resume(std::span<const std::string> moves) {
  return PlayEach(moves, [this](std::string_view move) { return game_->Play(move); });
}

absl::StatusOr<Answer> Exercise::Play(std::string_view move) {
  RETURN_IF_ERROR(CheckTurn());
  const std::unique_ptr<GameState> tried = game_->Clone();
  RETURN_IF_ERROR(tried->Play(move));
  const MoveView& played = tried->played().back();
  if (played.text == kResign) return BadInput("a puzzle cannot be resigned");
  Effort effort = NewEffort();
  ASSIGN_OR_RETURN(const Ruling ruling, Rule(effort, played));
  ASSIGN_OR_RETURN(Answer answer,
                   ruling.keeps ? Accept(effort, played, ruling) : Refute(played, ruling));
  RETURN_IF_ERROR(CheckStop());
  if (answer.judgement != Judgement::kWrong) game_ = answer.shown->Clone();
  answer.game = game_->Clone();
  return answer;
}

absl::StatusOr<Hint> Exercise::HintAt(int step) {
  ASSIGN_OR_RETURN(const Explanation line, Solve(/*annotates=*/false));
  const MoveView& move = line.steps[0].move;
  Hint hint{.step = std::clamp(step, 1, kHintSteps)};
  if (hint.step == 1) {
    hint.words = IdeaOf(*game_, line);
    return hint;
  }
  // Where pieces are placed, the square is the move.
  if (move.route.size() == 1) hint.step = kHintSteps;
  if (move.route.size() > 1) hint.square = game_->Board().squares[move.route[0]].name;
  if (hint.step == kHintSteps) hint.move = move.text;
  hint.words = hint.move ? absl::StrCat("Play ", move.text, ".")
                         : absl::StrCat("Move the piece on ", *hint.square, ".");
  return hint;
}

Effort Exercise::NewEffort() const {
  return {*analyst_, request_, info().players == 2 ? kUsualNodes : kUsualFourPlayerNodes};
}

absl::Status Exercise::CheckTurn() const {
  if (game_->Result().has_value()) return BadInput("the game is over");
  if (!game_->TeamOf(game_->UpTo(0)->ToMove()).contains(game_->ToMove()))
    return BadInput("it is not the solver's turn");
  return absl::OkStatus();
}

absl::Status Exercise::CheckStop() const {
  return request_.stop.stop_requested() ? absl::CancelledError("interrupted") : absl::OkStatus();
}

std::vector<MoveView> Exercise::KnownLine(const GameState& game) const {
  const size_t plies = game.played().size();
  const std::vector<std::string>& solution = puzzle_.solution;
  if (plies >= solution.size() ||
      !std::ranges::equal(game.played(), std::span(solution).first(plies), {}, &MoveView::text))
    return {};
  const std::unique_ptr<GameState> walk = game.Clone();
  for (size_t ply = plies; ply < solution.size() && walk->Play(solution[ply]).ok();) ++ply;
  return {walk->played().begin() + static_cast<ptrdiff_t>(plies), walk->played().end()};
}

absl::StatusOr<Exercise::Ruling> Exercise::Rule(Effort& effort, const MoveView& move) {
  const GameState& game = *game_;
  const std::vector<MoveView> known = KnownLine(game);
  if (!known.empty() && known[0].text == move.text) return Ruling{true, true, aim()};

  ASSIGN_OR_RETURN(const Analysis analysis, effort.Search(game, kComparingPart, kAllLines));
  const AnalysisLine& best = analysis.lines[0];
  const AnalysisLine& line = *std::ranges::find(
      analysis.lines, move.text, [](const AnalysisLine& each) { return each.moves[0].text; });
  const int side = game.ToMove() % game.sides();
  const double loss = ProspectsOf(info(), game, best)[side] - ProspectsOf(info(), game, line)[side];
  const bool is_near_best = review::GradeOf(loss, game.sides()) == review::Grade::kSound;
  const Outcome likely = LikelyOutcome(info(), line);
  if (puzzle_.aim == Aim::kBest)
    return Ruling{is_near_best && move.text != puzzle_.played, line.proof && best.proof, likely};
  if (line.proof.has_value())
    return Ruling{likely >= aim(), !line.proof->rule_may_intervene, likely};

  const Outcome worse = std::min(likely, aim() == Outcome::kWin ? Outcome::kDraw : Outcome::kLoss);
  // A puzzle that is shipped has one key.
  if (!known.empty() && game.played().empty()) return Ruling{false, true, worse};
  const std::unique_ptr<GameState> after = game.After(move);
  if (effort.Prove(*after, GoalOfReaching(move.player, aim()), kProvingPart).is_proved())
    return Ruling{true, true, aim()};
  if (effort.Prove(*after, GoalOfDenying(game, move.player, aim()), kProvingPart).is_proved())
    return Ruling{false, true, worse};
  // A search that sees no way to the aim cannot blame a move for missing it.
  const bool keeps = likely >= aim() || is_near_best;
  return Ruling{keeps, false, keeps ? aim() : worse};
}

absl::StatusOr<Answer> Exercise::Refute(const MoveView& move, const Ruling& ruling) {
  const std::unique_ptr<GameState> after = game_->After(move);
  std::vector<MoveView> moves = {move};
  if (!after->Result().has_value()) {
    Effort effort = NewEffort();
    ASSIGN_OR_RETURN(const std::vector<MoveView> rest,
                     BestPlay(effort, *after, kPliesInSight - 1, kReplyingPart / 2));
    moves.insert(moves.end(), rest.begin(), rest.end());
  }
  const Explanation line = Narrated(info(), *game_, moves);
  // What the move itself does is not what is wrong with it.
  const auto event = std::find_if(line.steps.begin() + (moves.size() > 1 ? 1 : 0), line.steps.end(),
                                  [](const Step& step) { return !step.words.empty(); });
  moves.resize(event != line.steps.end() ? event - line.steps.begin() + 1
                                         : std::min(moves.size(), kQuietPliesShown + 1));
  const std::span<const MoveView> replies = std::span(moves).subspan(1);
  for (const MoveView& reply : replies) after->Make(reply);

  std::string_view fault = ruling.is_proved ? "lets the win go" : "seems to let the win go";
  if (puzzle_.aim == Aim::kDraw) fault = ruling.is_proved ? "loses" : "seems to lose";
  if (puzzle_.aim == Aim::kBest)
    fault = move.text == puzzle_.played ? "is the mistake that was played" : "is not good enough";
  std::string words = absl::StrCat(move.text, " ", fault, ".");
  if (!replies.empty()) absl::StrAppend(&words, " Play goes on ", LineText(*game_, replies), ".");
  if (event != line.steps.end()) absl::StrAppend(&words, " ", event->words, ".");
  return Answer{.is_proved = ruling.is_proved,
                .move = move,
                .replies = {replies.begin(), replies.end()},
                .words = std::move(words),
                .shown = after->Clone()};
}

absl::StatusOr<Answer> Exercise::Accept(Effort& effort, const MoveView& move,
                                        const Ruling& ruling) {
  const std::unique_ptr<GameState> start = game_->UpTo(0);
  const PlayerSet side = start->TeamOf(start->ToMove());
  const std::unique_ptr<GameState> game = game_->After(move);
  Answer answer{.is_proved = ruling.is_proved, .move = move};
  bool is_done = puzzle_.aim == Aim::kBest ||
                 (puzzle_.aim == Aim::kWin && HasWonEnough(info(), *start, *game) &&
                  ruling.outcome == Outcome::kWin);
  const auto is_in = [&] { return !game->Result() && !(game->PlayersIn() & side).empty(); };
  while (!is_done && is_in() && !side.contains(game->ToMove())) {
    std::vector<MoveView> line = KnownLine(*game);
    if (line.empty()) {
      ASSIGN_OR_RETURN(const Analysis analysis, effort.Search(*game, kReplyingPart));
      line = analysis.lines[0].moves;
    }
    game->Make(answer.replies.emplace_back(line[0]));
  }
  if (puzzle_.aim == Aim::kDraw && is_in()) {
    ASSIGN_OR_RETURN(is_done, IsOutOfDanger(effort, info(), *game));
    is_done |= std::ranges::count(game->played(), move.player, &MoveView::player) >= kMovesToHold;
  }

  const std::optional<GameResult> result = game->Result();
  const bool is_drawn = result.has_value() && result->winners.empty();
  const bool is_won = result.has_value() && !(result->winners & side).empty();
  is_done |= is_won || (is_drawn && puzzle_.aim == Aim::kDraw);
  answer.judgement = is_done ? Judgement::kSolved : is_in() ? Judgement::kRight : Judgement::kWrong;
  answer.words = absl::StrCat(
      move.text, answer.judgement == Judgement::kWrong ? " does not do it."
                 : puzzle_.aim == Aim::kBest
                     ? " is a good move."
                     : absl::StrCat(ruling.is_proved ? " keeps the " : " seems to keep the ",
                                    Name(aim()), "."));
  for (const MoveView& reply : answer.replies)
    absl::StrAppend(&answer.words, " ", MoveNews(*game, reply));
  if (result.has_value()) {
    absl::StrAppend(&answer.words, " ", ResultText(*game, *result), ".");
  } else if (is_done && puzzle_.aim != Aim::kBest) {
    answer.words += puzzle_.aim == Aim::kWin
                        ? " You are ahead in pieces, and the rest is technique."
                        : " You have held it.";
  }
  answer.shown = game->Clone();
  return answer;
}

absl::StatusOr<Explanation> Exercise::Solve(bool annotates) {
  RETURN_IF_ERROR(CheckTurn());
  const GameState& game = *game_;
  ExplainOptions options{.request = request_, .opening = KnownLine(game), .annotates = annotates};
  const bool is_known = !options.opening.empty();
  std::optional<Outcome> outcome = is_known ? std::optional(aim()) : std::nullopt;
  Effort effort = NewEffort();
  if (!is_known && puzzle_.aim != Aim::kBest) {
    ASSIGN_OR_RETURN(const Findings findings, FindOutcome(effort, info(), game, aim()));
    for (const MoveFindings& found : findings.moves) {
      if (options.opening.empty() && found.bounds.least >= aim()) options.opening = {found.move};
    }
    if (!options.opening.empty()) outcome = findings.bounds.outcome();
  }
  if (options.opening.empty()) {
    // The same search as judges a move, so that it agrees.
    ASSIGN_OR_RETURN(Analysis analysis, NewEffort().Search(game, kComparingPart, kAllLines));
    const bool is_mistake = analysis.lines[0].moves[0].text == puzzle_.played;
    const AnalysisLine& best = analysis.lines[is_mistake && analysis.lines.size() > 1 ? 1 : 0];
    options.opening = best.moves;
    if (best.proof.has_value()) {
      outcome = LikelyOutcome(info(), best);
      options.opening.resize(1);
    }
  }

  Explanation line = Narrated(info(), game, options.opening);
  if (outcome.has_value() && (annotates || !is_known)) {
    ASSIGN_OR_RETURN(line, Explain(*analyst_, info(), game, *outcome, options));
  }
  if (is_known && game.played().empty()) line.steps[0].only = Only::kProved;
  RETURN_IF_ERROR(CheckStop());
  return line;
}

Json AnswerJson(const Answer& answer) {
  constexpr std::array kNames = {"wrong", "right", "solved"};
  return {{"judgement", kNames[static_cast<size_t>(answer.judgement)]},
          {"proved", answer.is_proved},
          {"move", answer.move.text},
          {"replies", TextsOf(answer.replies)},
          {"words", answer.words},
          {"shown", answer.shown->PositionText()},
          {"position", answer.game->PositionText()},
          {"moves", TextsOf(answer.game->played())}};
}

Json HintJson(const Hint& hint) {
  return {{"step", hint.step},
          {"words", hint.words},
          {"square", hint.square ? Json(*hint.square) : Json()},
          {"move", hint.move ? Json(*hint.move) : Json()}};
}

}  // namespace crownhead::study
