#include "tools/play/terminal_game.h"

#include <algorithm>
#include <ostream>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/strip.h"
#include "engine/errors.h"
#include "engine/text.h"
#include "tools/play/advice.h"
#include "tools/terminal/board_printer.h"
#include "tools/terminal/wording.h"

namespace crownhead::play {

TerminalGame::TerminalGame(const Table& table, const GameState& start,
                           const terminal::Console& console)
    : table_(table),
      start_(start),
      console_(console),
      input_(console.in),
      computer_(table.opponent, table.style, table.seed),
      game_(start.Clone()) {}

std::span<const TerminalGame::Verb> TerminalGame::Verbs() {
  static constexpr Verb kVerbs[] = {
      {"hint", "", "Suggest a move", true, &TerminalGame::Hint},
      {"why", "explain", "Explain your last move, or in a solved game your last slip", false,
       &TerminalGame::Explain},
      {"moves", "m list", "List the legal moves", true, &TerminalGame::ListMoves},
      {"undo", "u back", "Go back to your last turn", false, &TerminalGame::Undo},
      {"draw", "", "Offer a draw", true, &TerminalGame::OfferDraw},
      {"resign", "", "Give up the game", true, &TerminalGame::Resign},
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
    const bool over = Result().has_value();
    if (over && table_.humans.empty()) break;
    RETURN_IF_ERROR(over || IsHuman(game_->ToMove()) ? HumanTurn() : ComputerTurn());
  }
  return absl::OkStatus();
}

absl::Status TerminalGame::ComputerTurn() {
  ASSIGN_OR_RETURN(const Decision decision, computer_.Decide(*game_));
  RETURN_IF_ERROR(game_->Play(decision.move.text));
  Changed(absl::StrCat(TitleOf(decision.move.player), " plays ", decision.move.text, "."));
  return absl::OkStatus();
}

absl::Status TerminalGame::HumanTurn() {
  const std::optional<std::string> line =
      Ask(Result() ? "why, undo, new or quit> " : absl::StrCat(TitleOf(game_->ToMove()), "> "));
  return line.has_value() && !line->empty() ? Obey(*line) : absl::OkStatus();
}

absl::Status TerminalGame::Obey(const std::string& line) {
  const std::string word = absl::AsciiStrToLower(absl::StripSuffix(line, "."));
  const std::span<const Verb> verbs = Verbs();
  const auto verb = std::ranges::find_if(verbs, [&word](const Verb& candidate) {
    return word == candidate.name || HasWord(candidate.aliases, word);
  });
  if (verb != verbs.end() && !(verb->needs_open_game && Result())) return (this->*verb->act)();

  if (verb == verbs.end() && std::ranges::none_of(word, absl::ascii_isdigit)) {
    std::vector<std::string> names;
    for (const Verb& known : verbs) names.emplace_back(known.name);
    const std::optional<std::string> guess = ClosestMatch(word, names);
    Say(absl::StrCat(Quote(line), " is neither a move nor a command",
                     guess ? absl::StrCat("; did you mean ", *guess, "?") : "; type help."));
  } else if (Result().has_value()) {
    Say("The game is over.");
  } else if (const absl::Status status = game_->Play(line); !status.ok()) {
    Say(absl::StrCat("Not played: ", status.message()));
  } else {
    const MoveView& move = game_->played().back();
    Changed(absl::StrCat(TitleOf(move.player), " plays ", move.text, "."));
  }
  return absl::OkStatus();
}

absl::Status TerminalGame::Hint() {
  ASSIGN_OR_RETURN(const std::string hint, SuggestMove(table_.adviser, *game_));
  Say(hint);
  return absl::OkStatus();
}

absl::Status TerminalGame::Explain() {
  ASSIGN_OR_RETURN(const std::string explanation, ExplainMove(table_.adviser, *game_, table_.humans,
                                                              table_.variant.info().solved));
  Say(explanation);
  return absl::OkStatus();
}

absl::Status TerminalGame::Undo() {
  if (agreed_result_.has_value()) {
    agreed_result_.reset();
    Changed("The game goes on.");
    return absl::OkStatus();
  }
  const std::span<const MoveView> own = game_->played().subspan(start_.played().size());
  const auto last = std::find_if(own.rbegin(), own.rend(),
                                 [this](const MoveView& move) { return IsHuman(move.player); });
  if (last == own.rend()) {
    Say("There is no move of yours to take back.");
    return absl::OkStatus();
  }
  const size_t count = last - own.rbegin() + 1;
  const std::string news = absl::StrCat("Took back ", terminal::MovesText(own.last(count)), ".");
  for (size_t i = 0; i < count; ++i) game_->Undo();
  Changed(news);
  return absl::OkStatus();
}

absl::Status TerminalGame::ListMoves() {
  Say(absl::StrCat("Legal moves: ", terminal::MovesText(game_->LegalMoves())));
  return absl::OkStatus();
}

absl::Status TerminalGame::OfferDraw() {
  const Player other = Opponent(game_->ToMove());
  bool accepted = false;
  if (IsHuman(other)) {
    const std::string answer = absl::AsciiStrToLower(
        Ask(absl::StrCat(TitleOf(other), ", do you accept a draw? (yes or no)> ")).value_or(""));
    accepted = HasWord("y yes accept draw", absl::StripSuffix(answer, "."));
  } else {
    ASSIGN_OR_RETURN(accepted, AcceptsDraw(table_.adviser, *game_));
  }
  Say(absl::StrCat(TitleOf(other), accepted ? " accepts" : " declines", " the draw."));
  if (accepted) End({{}, "agreed"});
  return absl::OkStatus();
}

absl::Status TerminalGame::Resign() {
  const Player loser = game_->ToMove();
  End({PlayerSet::Only(Opponent(loser)), absl::StrCat(TitleOf(loser), " resigned")});
  return absl::OkStatus();
}

absl::Status TerminalGame::ShowBoard() {
  PrintBoard();
  return absl::OkStatus();
}

absl::Status TerminalGame::ShowRecord() {
  Say(absl::StrCat("Moves: ",
                   game_->played().empty() ? "none" : terminal::MovesText(game_->played())));
  Say(absl::StrCat("Position: ", game_->PositionText()));
  return absl::OkStatus();
}

absl::Status TerminalGame::StartAgain() {
  game_ = start_.Clone();
  agreed_result_.reset();
  Changed("A new game.");
  return absl::OkStatus();
}

absl::Status TerminalGame::Help() {
  Say(table_.variant.info().move_help);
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
  std::vector<std::string> people;
  std::vector<std::string> machines;
  for (Player player = 0; const PlayerView& view : game_->players()) {
    (IsHuman(player++) ? people : machines).emplace_back(view.title);
  }
  const VariantInfo& info = table_.variant.info();
  std::string greeting = terminal::GameTitle(info) + ".";
  if (!people.empty()) absl::StrAppend(&greeting, " You are ", JoinInWords(people, "and"), ".");
  if (!machines.empty()) {
    absl::StrAppendFormat(&greeting, " The computer is %s, at level %d of %d (seed %d).",
                          JoinInWords(machines, "and"), table_.level, kStrongestLevel, table_.seed);
  }
  Say(greeting);
  if (!people.empty()) {
    Say(absl::StrCat("Type a move such as ", info.sample_move, ", or help."));
  }
  Changed(Result() ? "The game is already over."
                   : absl::StrCat(TitleOf(game_->ToMove()), " starts."));
}

// The board is drawn when a person is to look at it, and not between their move and the answer.
void TerminalGame::Changed(std::string_view news) {
  const std::optional<GameResult> result = Result();
  if (result.has_value() || IsHuman(game_->ToMove()) || table_.humans.empty()) PrintBoard();
  Say(news);
  if (result.has_value()) Say(absl::StrCat(terminal::ResultText(*game_, *result), "."));
  if (table_.observer) table_.observer(*game_, result);
}

void TerminalGame::End(GameResult result) {
  Say(absl::StrCat(terminal::ResultText(*game_, result), "."));
  agreed_result_ = std::move(result);
  if (table_.observer) table_.observer(*game_, agreed_result_);
}

// Turned to the first human's seat. Two people at one screen share that view.
void TerminalGame::PrintBoard() {
  const std::span<const PlayerView> players = game_->players();
  terminal::BoardStyle style{.colour = console_.colour};
  for (Player player = static_cast<Player>(players.size()) - 1; player >= 0; --player) {
    if (IsHuman(player)) style.quarter_turns = players[player].quarter_turns;
  }
  console_.out << '\n' << terminal::DrawBoard(*game_, style) << '\n';
}

void TerminalGame::Say(std::string_view text) {
  console_.out << terminal::Wrapped(text, console_.columns) << '\n';
}

std::optional<std::string> TerminalGame::Ask(std::string_view prompt) {
  console_.out << prompt << std::flush;
  const std::optional<std::string> line = input_.Next();
  // A terminal has echoed the end of the line, but a pipe and the end of input have not.
  if (!line.has_value() || !console_.in_is_terminal) console_.out << '\n';
  leaving_ = !line.has_value();
  return line.has_value() ? std::optional(NormalizeTyped(*line)) : std::nullopt;
}

std::optional<GameResult> TerminalGame::Result() const {
  return agreed_result_.has_value() ? agreed_result_ : game_->Result();
}

}  // namespace crownhead::play
