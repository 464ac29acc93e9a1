#include "tools/practice/session.h"

#include <algorithm>
#include <cstddef>
#include <ostream>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/strip.h"
#include "api/play/advice.h"
#include "api/wording.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"
#include "nlohmann/json.hpp"
#include "tools/terminal/board_printer.h"

namespace crownhead::practice {

std::string Heading(const study::Puzzle& puzzle) {
  constexpr size_t kLongestTitle = 90;
  return absl::StrCat(
      Quote(puzzle.title, kLongestTitle),
      puzzle.grade > 0 ? absl::StrCat(", grade ", puzzle.grade, " of ", study::kHardestGrade) : "");
}

std::span<const Session::Verb> Session::Verbs() {
  static constexpr Verb kVerbs[] = {
      {"hint", "", "The idea, then the piece, then the move. From the second it counts as a miss",
       &Session::Hint},
      {"solution", "solve answer resign", "Show the whole line, and go on", &Session::ShowSolution},
      {"skip", "next", "Leave this one for another time", &Session::Skip},
      {"moves", "m list", "List the legal moves. A square alone lists those of its piece",
       &Session::ListMoves},
      {"board", "", "Show the board again", &Session::ShowBoard},
      {"flip", "turn", "Turn the board", &Session::Flip},
      {"rules", "", "Show the rules of this game", &Session::ShowRules},
      {"help", "h ?", "Show this list", &Session::Help},
      {"quit", "q exit", "Leave. Your progress is kept", &Session::Quit},
  };
  return kVerbs;
}

absl::Status Session::Pose(const study::Puzzle& puzzle) {
  ASSIGN_OR_RETURN(Analyst* const analyst, setup_.analyst_for(*puzzle.variant));
  ASSIGN_OR_RETURN(study::Exercise exercise,
                   study::Exercise::Begin(puzzle, *analyst, {.limits = setup_.limits}));
  turn_ = Turn{std::move(exercise)};
  turn_->quarter_turns = game().players()[game().ToMove()].quarter_turns;
  const bool is_again = setup_.file.progress().IsDue(puzzle, setup_.today);
  if (posed_++ == 0 && !setup_.json)
    screen_.Say("Type a move, or hint, solution, skip, help or quit.");
  if (setup_.json) {
    Tell("puzzle", TaskText(puzzle, game()), {{"again", is_again}, {"puzzle", PuzzleJson(puzzle)}});
  } else {
    screen_.SayVerbatim(absl::StrCat("\n", puzzle.variant->info().title, ": ", Heading(puzzle),
                                     is_again ? ". You missed this one before." : "."));
    RETURN_IF_ERROR(ShowBoard());
  }
  while (!turn_->is_done && !is_over()) {
    const std::optional<std::string> line = Ask();
    if (!line.has_value()) return Quit();
    if (!line->empty()) RETURN_IF_ERROR(Obey(*line));
  }
  return absl::OkStatus();
}

void Session::SumUp() const {
  const study::Progress::Summary summary = setup_.file.progress().SumUp(setup_.today);
  std::string words =
      posed_ == 0 ? "" : absl::StrCat("This time: ", solved_, " solved and ", missed_, " missed. ");
  absl::StrAppend(&words, "In all: ", summary.tried, " tried and ", summary.learnt, " learnt.");
  if (summary.due > 0) {
    absl::StrAppend(&words, " ", Counted(summary.due, "is", "are"), " due now.");
  } else if (summary.next_due.has_value()) {
    absl::StrAppend(&words, " The next comes back on ", study::DayText(*summary.next_due), ".");
  }
  Json json = {{"solved", solved_}, {"missed", missed_}};
  json.update(SummaryJson(summary));
  Tell("summary", words, json);
}

absl::Status Session::Obey(const std::string& line) {
  const std::string word = absl::AsciiStrToLower(absl::StripSuffix(line, "."));
  std::vector<std::string> names;
  for (const Verb& verb : Verbs()) {
    if (word == verb.name || HasWord(verb.aliases, word)) return (this->*verb.act)();
    names.emplace_back(verb.name);
  }
  if (std::ranges::none_of(word, absl::ascii_isdigit)) {
    const std::optional<std::string> guess = ClosestMatch(word, names);
    Tell("error",
         absl::StrCat(Quote(line), " is neither a move nor a command",
                      guess ? absl::StrCat("; did you mean ", *guess, "?") : "; type help."));
  } else if (const std::optional<std::string> moves = DescribeSquare(game(), word)) {
    Tell("note", *moves);
  } else {
    return Play(line);
  }
  return absl::OkStatus();
}

absl::Status Session::Play(const std::string& move) {
  const absl::StatusOr<study::Answer> answer = turn_->exercise.Play(move);
  if (!answer.ok()) {
    Tell("error", absl::StrCat("Not played: ", answer.status().message()));
    return absl::OkStatus();
  }
  Tell("answer", answer->words, AnswerJson(*answer));
  if (answer->judgement == study::Judgement::kSolved) return Finish(/*is_solved=*/true);
  Draw(*answer->shown);
  if (answer->judgement == study::Judgement::kRight) {
    turn_->hints = 0;
    return absl::OkStatus();
  }
  if (!setup_.json) {
    screen_.Say("That is taken back. Try again from here:");
    Draw(game());
  }
  return Miss();
}

absl::Status Session::Hint() {
  ASSIGN_OR_RETURN(const study::Hint hint, turn_->exercise.HintAt(turn_->hints + 1));
  turn_->hints = hint.step;
  Tell("hint", "Hint: " + hint.words, HintJson(hint));
  return hint.step >= study::kTellingHint ? Miss() : absl::OkStatus();
}

absl::Status Session::ShowSolution() {
  RETURN_IF_ERROR(Miss());
  ASSIGN_OR_RETURN(const study::Explanation line, turn_->exercise.Solution());
  if (setup_.json) {
    Tell("solution", line.words, ExplanationJson(game(), line));
  } else {
    screen_.Say(line.outcome.has_value() ? "The solution:" : "The best that the search finds:");
    screen_.console().out << ExplanationText(game(), line, screen_.console().columns);
  }
  return Finish(/*is_solved=*/false);
}

absl::Status Session::Skip() { return Finish(/*is_solved=*/false); }

absl::Status Session::ListMoves() {
  Tell("note", "Legal moves: " + MovesText(game().LegalMoves()));
  return absl::OkStatus();
}

absl::Status Session::ShowBoard() {
  Draw(game());
  const std::string task = TaskText(turn_->exercise.puzzle(), *game().UpTo(0));
  Tell("note", absl::StrCat(game().PositionText(), "\n", task));
  return absl::OkStatus();
}

absl::Status Session::Flip() {
  if (game().Board().chequered)
    turn_->quarter_turns =
        (turn_->quarter_turns + 4 / static_cast<int>(game().players().size())) % 4;
  return ShowBoard();
}

absl::Status Session::ShowRules() {
  const VariantInfo& info = turn_->exercise.puzzle().variant->info();
  std::string words = GameTitle(info) + ":";
  for (const std::string_view rule : info.rules) absl::StrAppend(&words, "\n- ", rule);
  Tell("note", words);
  return absl::OkStatus();
}

absl::Status Session::Help() {
  Tell("note", turn_->exercise.puzzle().variant->info().move_help);
  for (const Verb& verb : Verbs()) {
    if (!setup_.json)
      screen_.console().out << absl::StreamFormat("  %-9s %s\n", verb.name, verb.help);
  }
  return absl::OkStatus();
}

absl::Status Session::Quit() {
  is_leaving_ = true;
  return absl::OkStatus();
}

absl::Status Session::Miss() {
  if (std::exchange(turn_->is_missed, true)) return absl::OkStatus();
  ++missed_;
  ASSIGN_OR_RETURN(turn_->due,
                   setup_.file.Record(turn_->exercise.puzzle(), /*is_missed=*/true, setup_.today));
  return absl::OkStatus();
}

absl::Status Session::Finish(bool is_solved) {
  turn_->is_done = true;
  if (is_solved && !turn_->is_missed) {
    ++solved_;
    ASSIGN_OR_RETURN(turn_->due, setup_.file.Record(turn_->exercise.puzzle(), /*is_missed=*/false,
                                                    setup_.today));
  }
  const std::string_view how = turn_->is_missed ? "missed" : is_solved ? "solved" : "skipped";
  const std::string due = turn_->due.has_value() ? study::DayText(*turn_->due) : "";
  Tell("done",
       absl::StrCat(!turn_->is_missed ? (is_solved ? "Solved!" : "Skipped.")
                    : is_solved       ? "Solved in the end."
                                      : "Missed.",
                    due.empty() ? "" : absl::StrCat(" It comes back on ", due, ".")),
       {{"result", how}, {"due", due.empty() ? Json() : Json(due)}});
  return absl::OkStatus();
}

std::optional<std::string> Session::Ask() {
  if (!setup_.json) return screen_.Ask(absl::StrCat(game().players()[game().ToMove()].title, "> "));
  const std::optional<std::string> line = script_.Next();
  return line.has_value() ? std::optional(NormalizeTyped(*line)) : std::nullopt;
}

void Session::Draw(const GameState& game) const {
  if (setup_.json) return;
  const terminal::BoardStyle style{screen_.console().colour, turn_->quarter_turns};
  screen_.console().out << '\n' << terminal::DrawBoard(game, style) << '\n';
}

void Session::Tell(std::string_view event, std::string_view words) const {
  Tell(event, words, Json::object());
}

void Session::Tell(std::string_view event, std::string_view words, const Json& more) const {
  if (!setup_.json) return screen_.SayVerbatim(words);
  Json json = {{"event", event}, {"words", words}};
  json.update(more);
  WriteJson(screen_.console().out, json);
}

}  // namespace crownhead::practice
