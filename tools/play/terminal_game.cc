#include "tools/play/terminal_game.h"

#include <algorithm>
#include <ostream>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/strip.h"
#include "api/play/advice.h"
#include "api/review/review.h"
#include "api/wording.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"
#include "platform/interrupt.h"
#include "tools/review/reports.h"
#include "tools/terminal/board_printer.h"
#include "tools/terminal/progress_bar.h"

namespace crownhead::play {

TerminalGame::TerminalGame(const Setup& setup, GameInProgress game,
                           const terminal::Console& console)
    : setup_(setup),
      console_(console),
      input_(console.in),
      computer_(setup.opponent, setup.style, setup.seed),
      hurried_computer_(setup.opponent, Hurried(setup.style), setup.seed),
      game_(std::move(game)) {}

std::span<const TerminalGame::Verb> TerminalGame::Verbs() {
  static constexpr Verb kVerbs[] = {
      {"hint", "", "Suggest a move", true, &TerminalGame::Hint},
      {"why", "explain", "Explain your last move, or in a solved game your last slip", false,
       &TerminalGame::Explain},
      {"review", "", "Go through the game, and find the mistakes", false, &TerminalGame::Review},
      {"moves", "m list", "List the legal moves", true, &TerminalGame::ListMoves},
      {"undo", "u back", "Go back to your last turn", false, &TerminalGame::Undo},
      {"draw", "", "Offer a draw", true, &TerminalGame::OfferDraw},
      {"resign", "", "Give up", true, &TerminalGame::Resign},
      {"board", "", "Show the board again", false, &TerminalGame::ShowBoard},
      {"record", "history fen", "Show the moves so far, and the position as text", false,
       &TerminalGame::ShowRecord},
      {"new", "", "Start again", false, &TerminalGame::StartAgain},
      {"help", "h ?", "Show this list", false, &TerminalGame::Help},
      {"quit", "q exit", "Leave", false, &TerminalGame::Quit},
  };
  return kVerbs;
}

absl::Status TerminalGame::Run() {
  Greet();
  while (!leaving_ && console_.out.flush()) {
    const bool over = game_.Result().has_value();
    if (over && game_.humans().empty()) break;
    if (!over && game_.HumansAreOut() && audience_ == Audience::kPlaying) {
      RETURN_IF_ERROR(AskToWatch());
      continue;
    }
    RETURN_IF_ERROR(over || game_.IsHumansTurn() ? HumanTurn() : ComputerTurn());
  }
  if (save_failed_) return absl::DataLossError("the game is not saved");
  if (setup_.saver != nullptr) RETURN_IF_ERROR(setup_.saver->Finish());
  if (setup_.saver != nullptr && setup_.saver->has_saved())
    Say(absl::StrCat("Saved as ", QuotePath(setup_.saver->path().native()), "."));
  return absl::OkStatus();
}

absl::Status TerminalGame::ComputerTurn() {
  ComputerPlayer& player = audience_ == Audience::kSkipping ? hurried_computer_ : computer_;
  ASSIGN_OR_RETURN(const Decision decision, player.Decide(state()));
  RETURN_IF_ERROR(game_.Play(decision.move));
  Moved();
  return absl::OkStatus();
}

absl::Status TerminalGame::AskToWatch() {
  const std::optional<std::string> line =
      Ask("You are out. watch, skip to the end, undo, new or quit> ");
  const std::string word = absl::AsciiStrToLower(absl::StripSuffix(line.value_or(""), "."));
  if (HasWord("w watch", word))
    audience_ = Audience::kWatching;
  else if (HasWord("s skip end", word) || word == "skip to the end")
    audience_ = Audience::kSkipping;
  else if (!word.empty())
    return Obey(*line);
  return absl::OkStatus();
}

absl::Status TerminalGame::HumanTurn() {
  const std::optional<std::string> line =
      Ask(game_.Result() ? "review, why, undo, new or quit> "
                         : absl::StrCat(TitleOf(state().ToMove()), "> "));
  return line.has_value() && !line->empty() ? Obey(*line) : absl::OkStatus();
}

absl::Status TerminalGame::Obey(const std::string& line) {
  const std::string word = absl::AsciiStrToLower(absl::StripSuffix(line, "."));
  const std::span<const Verb> verbs = Verbs();
  const auto verb = std::ranges::find_if(verbs, [&word](const Verb& candidate) {
    return word == candidate.name || HasWord(candidate.aliases, word);
  });
  const bool may_play = game_.IsHumansTurn();
  if (verb != verbs.end() && (may_play || !verb->needs_open_game)) return (this->*verb->act)();

  if (verb == verbs.end() && std::ranges::none_of(word, absl::ascii_isdigit)) {
    std::vector<std::string> names;
    for (const Verb& known : verbs) names.emplace_back(known.name);
    const std::optional<std::string> guess = ClosestMatch(word, names);
    Say(absl::StrCat(Quote(line), " is neither a move nor a command",
                     guess ? absl::StrCat("; did you mean ", *guess, "?") : "; type help."));
  } else if (!may_play) {
    Say(game_.Result().has_value() ? "The game is over." : "You are out.");
  } else if (const absl::Status status = game_.Play(line); !status.ok()) {
    Say(absl::StrCat("Not played: ", status.message()));
  } else {
    Moved();
  }
  return absl::OkStatus();
}

absl::Status TerminalGame::Hint() {
  ASSIGN_OR_RETURN(const std::string hint, SuggestMove(setup_.adviser, state()));
  Say(hint);
  return absl::OkStatus();
}

absl::Status TerminalGame::Explain() {
  ASSIGN_OR_RETURN(
      const std::string explanation,
      ExplainMove(setup_.adviser, state(), game_.humans(), setup_.variant.info().solved));
  Say(explanation);
  return absl::OkStatus();
}

absl::Status TerminalGame::Review() {
  const Variant& variant = setup_.variant;
  const FiledGame filed = Examine(RecordOf(variant, state(), game_.Result(), {}), variant);
  const InterruptWatch interrupt;
  std::optional<terminal::ProgressBar> bar(std::in_place, console_, std::ssize(state().played()));
  int64_t done = 0;
  const auto reviewed =
      review::Review(filed, setup_.adviser,
                     {.stop = interrupt.token(), .on_move = [&] { bar->Show(++done, "moves"); }});
  bar.reset();
  if (interrupt.interrupted()) {
    Say("The review was interrupted.");
    return absl::OkStatus();
  }
  RETURN_IF_ERROR(reviewed.status());
  console_.out << review::TextReport(filed, *reviewed, console_.columns);
  return absl::OkStatus();
}

absl::Status TerminalGame::Undo() {
  const absl::StatusOr<std::vector<MoveView>> taken = game_.Undo();
  if (!taken.ok()) {
    Say("There is no move of yours to take back.");
  } else if (taken->empty()) {
    Changed("The game goes on.");
  } else {
    const bool are_many = taken->size() > 2 * state().players().size();
    audience_ = Audience::kPlaying;
    Changed(absl::StrCat(
        "Took back ", are_many ? absl::StrCat(taken->size(), " turns") : MovesText(*taken), "."));
  }
  return absl::OkStatus();
}

absl::Status TerminalGame::ListMoves() {
  Say(absl::StrCat("Legal moves: ", MovesText(state().LegalMoves())));
  return absl::OkStatus();
}

absl::Status TerminalGame::OfferDraw() {
  RETURN_IF_ERROR(game_.OfferDraw());
  while (const std::optional<Player> other = game_.ToAnswer()) {
    bool accepted = false;
    if (game_.humans().contains(*other)) {
      const std::string answer = absl::AsciiStrToLower(
          Ask(absl::StrCat(TitleOf(*other), ", do you accept a draw? (yes or no)> ")).value_or(""));
      accepted = HasWord("y yes accept draw", absl::StripSuffix(answer, "."));
    } else {
      ASSIGN_OR_RETURN(accepted, AcceptsDraw(setup_.adviser, state(), *other));
    }
    Say(absl::StrCat(TitleOf(*other), accepted ? " accepts" : " declines", " the draw."));
    game_.AnswerDraw(accepted);
  }
  if (game_.Result().has_value()) Ended();
  return absl::OkStatus();
}

absl::Status TerminalGame::Resign() {
  const size_t plies = state().played().size();
  RETURN_IF_ERROR(game_.Resign());
  state().played().size() > plies ? Moved() : Ended();
  return absl::OkStatus();
}

absl::Status TerminalGame::ShowBoard() {
  PrintBoard();
  return absl::OkStatus();
}

absl::Status TerminalGame::ShowRecord() {
  Say(absl::StrCat("Moves: ", state().played().empty() ? "none" : MovesText(state().played())));
  Say(absl::StrCat("Position: ", state().PositionText()));
  return absl::OkStatus();
}

absl::Status TerminalGame::StartAgain() {
  if (setup_.saver != nullptr) setup_.saver->StartAnother();
  game_.Restart();
  audience_ = Audience::kPlaying;
  Changed("A new game.");
  return absl::OkStatus();
}

absl::Status TerminalGame::Help() {
  Say(setup_.variant.info().move_help);
  for (const Verb& verb : Verbs()) {
    console_.out << absl::StreamFormat("  %-8s %s\n", verb.name, verb.help);
  }
  return absl::OkStatus();
}

absl::Status TerminalGame::Quit() {
  leaving_ = true;
  return absl::OkStatus();
}

void TerminalGame::Greet() {
  const std::vector<std::string> people = Titles(state(), game_.humans());
  const std::vector<std::string> machines =
      Titles(state(), PlayerSet::All(setup_.variant.info().players) - game_.humans());
  const VariantInfo& info = setup_.variant.info();
  std::string greeting = GameTitle(info) + ".";
  if (!people.empty()) absl::StrAppend(&greeting, " You are ", JoinInWords(people, "and"), ".");
  if (!machines.empty()) {
    absl::StrAppendFormat(&greeting, " The computer is %s, at level %d of %d (seed %d).",
                          JoinInWords(machines, "and"), setup_.level, kStrongestLevel, setup_.seed);
  }
  if (info.sides < info.players) {
    for (Player first = 0; first < info.sides; ++first) {
      absl::StrAppend(&greeting, " ", JoinInWords(Titles(state(), state().TeamOf(first)), "and"),
                      " are partners.");
    }
  }
  Say(greeting);
  if (!people.empty()) {
    Say(absl::StrCat("Type a move such as ",
                     info.solved ? std::string(info.sample_move) : SampleMove(), ", or help."));
  }
  Changed(game_.Result() ? "The game is already over."
                         : absl::StrCat(TitleOf(state().ToMove()),
                                        game_.has_begun() ? " is to move." : " starts."));
}

// One of the first human's own, if it is their turn.
std::string TerminalGame::SampleMove() const {
  const std::vector<MoveView> moves = state().LegalMoves();
  const std::string_view usual = setup_.variant.info().sample_move;
  const bool is_legal = std::ranges::count(moves, usual, &MoveView::text) > 0;
  return is_legal || moves.empty() || !game_.IsHumansTurn() ? std::string(usual) : moves[0].text;
}

void TerminalGame::Moved() {
  const MoveView& move = state().played().back();
  const bool is_news =
      audience_ != Audience::kSkipping || !move.exits.empty() || game_.Result().has_value();
  Changed(is_news ? MoveNews(state(), move) : "");
}

// The board is drawn when a person is to look at it, and not between their move and the answers.
void TerminalGame::Changed(std::string_view news) {
  const std::optional<GameResult> result = game_.Result();
  const bool is_watched =
      game_.humans().empty() || (game_.HumansAreOut() && audience_ != Audience::kSkipping);
  if (result.has_value() || game_.IsHumansTurn() || is_watched) PrintBoard();
  if (!news.empty()) Say(news);
  if (result.has_value()) Say(absl::StrCat(ResultText(state(), *result), "."));
  Record();
}

// A full disk must not end the game, and the next move may find room again.
void TerminalGame::Record() {
  const std::optional<GameResult> result = game_.Result();
  if (setup_.saver != nullptr) {
    const std::string before = setup_.saver->path();
    const absl::Status status = setup_.saver->Save(state(), result);
    if (const std::string after = setup_.saver->path(); after != before) {
      console_.Complain(absl::StrCat("warning: another program has changed ", QuotePath(before),
                                     ", so this game is saved as ", QuotePath(after)));
    }
    if (!std::exchange(save_failed_, !status.ok()) && !status.ok())
      console_.Complain(status.message());
  }
  if (setup_.observer) setup_.observer(state(), result);
}

void TerminalGame::Ended() {
  Say(absl::StrCat(ResultText(state(), *game_.Result()), "."));
  Record();
}

// Turned to the first human's seat. Two people at one screen share that view.
void TerminalGame::PrintBoard() {
  const std::span<const PlayerView> players = state().players();
  terminal::BoardStyle style{.colour = console_.colour};
  for (Player player = static_cast<Player>(players.size()) - 1; player >= 0; --player) {
    if (game_.humans().contains(player)) style.quarter_turns = players[player].quarter_turns;
  }
  console_.out << '\n' << terminal::DrawBoard(state(), style) << '\n';
}

void TerminalGame::Say(std::string_view text) {
  console_.out << Wrapped(text, console_.columns) << '\n';
}

std::optional<std::string> TerminalGame::Ask(std::string_view prompt) {
  console_.out << prompt << std::flush;
  const std::optional<std::string> line = input_.Next();
  // A terminal has echoed the end of the line, but a pipe and the end of input have not.
  if (!line.has_value() || !console_.in_is_terminal) console_.out << '\n';
  leaving_ = !line.has_value();
  return line.has_value() ? std::optional(NormalizeTyped(*line)) : std::nullopt;
}

}  // namespace crownhead::play
