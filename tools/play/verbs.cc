// What a person can type instead of a move.

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <ostream>
#include <string>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/strip.h"
#include "api/play/advice.h"
#include "api/play/ballot.h"
#include "api/play/offers.h"
#include "api/review/review.h"
#include "api/wording.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"
#include "platform/interrupt.h"
#include "tools/play/terminal_game.h"
#include "tools/review/reports.h"
#include "tools/terminal/progress_bar.h"

namespace crownhead::play {
namespace {

std::string TurnsText(const GameState& game, const std::vector<MoveView>& moves) {
  return moves.size() > 2 * game.players().size() ? absl::StrCat(moves.size(), " turns")
                                                  : MovesText(moves);
}

}  // namespace

std::span<const TerminalGame::Verb> TerminalGame::Verbs() {
  using enum When;
  using T = TerminalGame;
  static constexpr Verb kVerbs[] = {
      {"rules", "", "Show the rules of this game", kAlways, &T::ShowRules},
      {"hint", "", "Suggest a move", kOwnTurn, &T::Hint},
      {"why", "explain", "Explain your last move, or in a solved game your last slip", kAlways,
       &T::Explain},
      {"review", "", "Go through the game, and find the mistakes", kAlways, &T::Review},
      {"moves", "m list", "List the legal moves. A square alone lists those of its piece", kOwnTurn,
       &T::ListMoves},
      {"undo", "u back", "Go back to your last turn", kAlways, &T::Undo},
      {"redo", "forward", "Play again what you took back", kAlways, &T::Redo},
      {"draw", "", "Offer a draw", kOwnTurn, &T::OfferDraw},
      {"resign", "", "Give up", kOwnTurn, &T::Resign},
      {"accept", "yes y", "Take the computer's offer of a draw, or its resignation", kOffered,
       &T::Accept},
      {"decline", "no n", "Turn it down, as any move does", kOffered, &T::Decline},
      {"level", "levels", "List the levels, or change: level 6, level club, level auto", kAlways,
       &T::ChangeLevel, true},
      {"swap", "", "Change seats with the computer, or take one by name: swap blue", kAlways,
       &T::Swap, true},
      {"flip", "turn", "Turn the board", kAlways, &T::Flip},
      {"board", "", "Show the board again", kAlways, &T::ShowBoard},
      {"record", "history fen", "Show the moves so far, and the position as text", kAlways,
       &T::ShowRecord},
      {"new", "", "Start again", kAlways, &T::StartAgain},
      {"help", "h ?", "Show this list", kAlways, &T::Help},
      {"quit", "q exit", "Leave", kAlways, &T::Quit},
  };
  return kVerbs;
}

absl::Status TerminalGame::ShowRules() {
  Say(GameTitle(info()) + ":");
  for (const std::string_view rule : info().rules) Say(absl::StrCat("- ", rule));
  Say(info().move_help);
  return absl::OkStatus();
}

absl::Status TerminalGame::Hint() {
  ASSIGN_OR_RETURN(const Advice hint, SuggestMove(setup_.adviser, info(), state()));
  Say("Hint: " + hint.Text());
  return absl::OkStatus();
}

absl::Status TerminalGame::Explain() {
  ASSIGN_OR_RETURN(const Advice explanation,
                   ExplainMove(setup_.adviser, info(), state(), game_.humans()));
  Say(explanation.Text());
  return absl::OkStatus();
}

absl::Status TerminalGame::Review() {
  const Variant& variant = setup_.variant;
  const terminal::Console& console = screen_.console();
  const FiledGame filed = Examine(RecordOf(variant, state(), game_.Result(), {}), variant);
  const InterruptWatch interrupt;
  std::optional<terminal::ProgressBar> bar(std::in_place, console, std::ssize(state().played()));
  int64_t done = 0;
  const auto reviewed = review::Review(filed, setup_.adviser,
                                       {.stop = interrupt.token(),
                                        .on_move = [&] { bar->Show(++done, "moves"); },
                                        .is_balloted = terms_.ballot.has_value()});
  bar.reset();
  if (interrupt.interrupted()) {
    Say("The review was interrupted.");
    return absl::OkStatus();
  }
  RETURN_IF_ERROR(reviewed.status());
  console.out << screen_.InTheirColours(review::TextReport(filed, *reviewed, console.columns));
  return absl::OkStatus();
}

absl::Status TerminalGame::ListMoves() {
  Say(absl::StrCat("Legal moves: ", MovesText(state().LegalMoves())));
  return absl::OkStatus();
}

absl::Status TerminalGame::Undo() {
  const absl::StatusOr<std::vector<MoveView>> taken = game_.Undo();
  if (!taken.ok()) {
    Say("There is no move of yours to take back.");
  } else if (taken->empty()) {
    Changed("The game goes on.");
  } else {
    audience_ = Audience::kPlaying;
    Changed(absl::StrCat("Took back ", TurnsText(state(), *taken), "."));
  }
  return absl::OkStatus();
}

absl::Status TerminalGame::Redo() {
  const absl::StatusOr<std::vector<MoveView>> played = game_.Redo();
  if (!played.ok()) {
    Say("There is nothing to redo.");
  } else {
    Changed(played->empty() ? "" : absl::StrCat("Played ", TurnsText(state(), *played), " again."));
  }
  return absl::OkStatus();
}

absl::Status TerminalGame::OfferDraw() {
  if (game_.offer() && game_.offer()->kind == Offer::Kind::kDraw) return Accept();
  RETURN_IF_ERROR(game_.OfferDraw());
  return CollectAnswers();
}

absl::Status TerminalGame::Accept() {
  game_.Answer(true);
  return CollectAnswers();
}

absl::Status TerminalGame::Decline() {
  game_.Answer(false);
  Say("The game goes on.");
  return absl::OkStatus();
}

absl::Status TerminalGame::CollectAnswers() {
  while (const std::optional<Player> other = game_.ToAnswer()) {
    const bool is_draw = game_.offer()->kind == Offer::Kind::kDraw;
    bool accepted = false;
    if (game_.humans().contains(*other)) {
      const std::string answer =
          absl::AsciiStrToLower(Ask(absl::StrCat(TitleOf(*other), ", do you accept ",
                                                 is_draw ? "a draw" : "the win", "? (yes or no)> "))
                                    .value_or(""));
      accepted = HasWord("y yes accept draw", absl::StripSuffix(answer, "."));
    } else {
      ASSIGN_OR_RETURN(accepted, AcceptsDraw(setup_.adviser, state(), *other));
    }
    Say(absl::StrCat(TitleOf(*other), accepted ? " accepts" : " declines",
                     is_draw ? " the draw." : "."));
    game_.Answer(accepted);
  }
  if (game_.Result().has_value()) Record();
  return absl::OkStatus();
}

absl::Status TerminalGame::Resign() {
  const size_t plies = state().played().size();
  RETURN_IF_ERROR(game_.Resign());
  state().played().size() > plies ? Moved() : Record();
  return absl::OkStatus();
}

absl::Status TerminalGame::ChangeLevel() {
  const bool is_auto = object_ == "auto";
  const absl::StatusOr<int> level =
      is_auto ? setup_.levels.Read(info()) : ParseLevel(object_).value_or(0);
  if (!level.ok()) {
    screen_.console().Complain(level.status().message());
  } else if (*level == 0) {
    std::vector<std::string> levels;
    for (int each = kWeakestLevel; each <= kStrongestLevel; ++each)
      levels.push_back(absl::StrCat(each, " ", NameOfLevel(each)));
    if (!object_.empty())
      screen_.SayVerbatim(absl::StrCat("There is no level ", Quote(object_), "."));
    Say(absl::StrCat("This is ", LevelText(*terms_.level),
                     terms_.is_auto ? ", and it follows your results" : "", ". The levels are ",
                     JoinInWords(levels, "and"), ". Type one, as in level 6",
                     terms_.is_auto ? "." : ", or level auto to have it follow your results."));
  } else {
    // A game that was begun, or lost, at another level says nothing of this one.
    if (*level != terms_.level || is_auto != terms_.is_auto)
      counts_ = counts_ && state().played().size() < state().players().size() && !game_.Result();
    terms_.is_auto = is_auto;
    RETURN_IF_ERROR(SetLevel(*level));
    Say(absl::StrCat("The computer now plays at ", LevelText(*level),
                     is_auto ? ", and follows your results." : "."));
    Save();
  }
  return absl::OkStatus();
}

absl::Status TerminalGame::Swap() {
  const std::span<const PlayerView> players = state().players();
  const PlayerSet free =
      (game_.Result() ? PlayerSet::All(info().players) : state().PlayersIn()) - game_.humans();
  const Player own =
      game_.IsHumansTurn() ? state().ToMove() : std::countr_zero(game_.humans().bits());
  for (int seats_on = 1; seats_on < info().players; ++seats_on) {
    const Player seat = (own + seats_on) % info().players;
    const bool is_wanted =
        object_.empty() || object_ == players[seat].name || HasWord(players[seat].aliases, object_);
    if (!is_wanted || !free.contains(seat)) continue;
    counts_ = counts_ && state().played().size() < players.size() && !game_.Result();
    game_.Seat((game_.humans() - PlayerSet::Only(own)).With(seat));
    audience_ = Audience::kPlaying;
    screen_.TurnBack();
    Changed(absl::StripAsciiWhitespace(Seats()));
    return absl::OkStatus();
  }
  Say(free.empty()
          ? "The computer has no seat to swap."
          : absl::StrCat("You can swap with ", JoinInWords(Titles(state(), free), "or"), "."));
  return absl::OkStatus();
}

absl::Status TerminalGame::Flip() {
  if (!state().Board().chequered) {
    Say("This board is the same from every side.");
    return absl::OkStatus();
  }
  screen_.Turn(4 / info().players);
  return ShowBoard();
}

absl::Status TerminalGame::ShowBoard() {
  screen_.ShowBoard(game_);
  return absl::OkStatus();
}

absl::Status TerminalGame::ShowRecord() {
  Say(absl::StrCat("Moves: ", state().played().empty() ? "none" : MovesText(state().played())));
  Say(absl::StrCat("Position: ", state().PositionText()));
  return absl::OkStatus();
}

absl::Status TerminalGame::StartAgain() {
  if (setup_.saver != nullptr) setup_.saver->StartAnother();
  std::string news = "A new game.";
  if (terms_.is_auto) {
    RETURN_IF_ERROR(SetLevel(setup_.levels.Read(info()).value_or(*terms_.level)));
    news += Seats();
  }
  if (setup_.draws_ballot) {
    ASSIGN_OR_RETURN(const Ballot ballot, DrawBallot(setup_.variant, random_));
    game_.Restart(*ballot.start);
    terms_.ballot = ballot.number;
    absl::StrAppend(&news, " ", ballot.Text(), ".");
  } else {
    game_.Restart();
  }
  audience_ = Audience::kPlaying;
  counts_ = setup_.starts_even;
  counted_step_ = levels_moved_ = 0;
  Changed(news);
  return absl::OkStatus();
}

absl::Status TerminalGame::Help() {
  Say(info().move_help);
  for (const Verb& verb : Verbs())
    screen_.console().out << absl::StreamFormat("  %-8s %s\n", verb.name, verb.help);
  return absl::OkStatus();
}

absl::Status TerminalGame::Quit() {
  leaving_ = true;
  return absl::OkStatus();
}

}  // namespace crownhead::play
