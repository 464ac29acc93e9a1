#include "tools/play/terminal_game.h"

#include <algorithm>
#include <ostream>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/strip.h"
#include "api/wording.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"
#include "tools/play/advice.h"
#include "tools/terminal/board_printer.h"

namespace crownhead::play {

namespace {

// For playing out a game that nobody is watching.
PlayingStyle Hurried(PlayingStyle style) {
  constexpr uint64_t kHurriedNodes = 10'000;
  style.limits.nodes = std::min(kHurriedNodes, style.limits.nodes.value_or(kHurriedNodes));
  return style;
}

}  // namespace

TerminalGame::TerminalGame(const Table& table, const GameState& start,
                           const terminal::Console& console)
    : table_(table),
      start_(start),
      console_(console),
      input_(console.in),
      computer_(table.opponent, table.style, table.seed),
      hurried_computer_(table.opponent, Hurried(table.style), table.seed),
      game_(start.Clone()) {}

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

void TerminalGame::Resume(const GameState& game, const std::optional<GameResult>& result) {
  game_ = game.Clone();
  if (!game.Result().has_value()) agreed_result_ = result;
}

absl::Status TerminalGame::Run() {
  Greet();
  while (!leaving_ && console_.out.flush()) {
    const bool over = Result().has_value();
    if (over && table_.humans.empty()) break;
    if (!over && HumansAreOut() && audience_ == Audience::kPlaying) {
      RETURN_IF_ERROR(AskToWatch());
      continue;
    }
    RETURN_IF_ERROR(over || IsHuman(game_->ToMove()) ? HumanTurn() : ComputerTurn());
  }
  if (save_failed_) return absl::DataLossError("the game is not saved");
  if (table_.saver != nullptr && table_.saver->has_saved())
    Say(absl::StrCat("Saved as ", QuotePath(table_.saver->path().native()), "."));
  return absl::OkStatus();
}

absl::Status TerminalGame::ComputerTurn() {
  ComputerPlayer& player = audience_ == Audience::kSkipping ? hurried_computer_ : computer_;
  ASSIGN_OR_RETURN(const Decision decision, player.Decide(*game_));
  RETURN_IF_ERROR(game_->Play(decision.move.text));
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
  const std::optional<std::string> line = Ask(
      Result() ? "review, why, undo, new or quit> " : absl::StrCat(TitleOf(game_->ToMove()), "> "));
  return line.has_value() && !line->empty() ? Obey(*line) : absl::OkStatus();
}

absl::Status TerminalGame::Obey(const std::string& line) {
  const std::string word = absl::AsciiStrToLower(absl::StripSuffix(line, "."));
  const std::span<const Verb> verbs = Verbs();
  const auto verb = std::ranges::find_if(verbs, [&word](const Verb& candidate) {
    return word == candidate.name || HasWord(candidate.aliases, word);
  });
  const bool may_play = !Result().has_value() && IsHuman(game_->ToMove());
  if (verb != verbs.end() && (may_play || !verb->needs_open_game)) return (this->*verb->act)();

  if (verb == verbs.end() && std::ranges::none_of(word, absl::ascii_isdigit)) {
    std::vector<std::string> names;
    for (const Verb& known : verbs) names.emplace_back(known.name);
    const std::optional<std::string> guess = ClosestMatch(word, names);
    Say(absl::StrCat(Quote(line), " is neither a move nor a command",
                     guess ? absl::StrCat("; did you mean ", *guess, "?") : "; type help."));
  } else if (!may_play) {
    Say(Result().has_value() ? "The game is over." : "You are out.");
  } else if (const absl::Status status = game_->Play(line); !status.ok()) {
    Say(absl::StrCat("Not played: ", status.message()));
  } else {
    Moved();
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

absl::Status TerminalGame::Review() {
  ASSIGN_OR_RETURN(const std::string report,
                   ReviewGame(table_.adviser, table_.variant, *game_, Result(), console_));
  console_.out << report;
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
  const std::string news =
      absl::StrCat("Took back ",
                   count > 2 * game_->players().size() ? absl::StrCat(count, " turns")
                                                       : MovesText(own.last(count)),
                   ".");
  for (size_t i = 0; i < count; ++i) game_->Undo();
  audience_ = Audience::kPlaying;
  Changed(news);
  return absl::OkStatus();
}

absl::Status TerminalGame::ListMoves() {
  Say(absl::StrCat("Legal moves: ", MovesText(game_->LegalMoves())));
  return absl::OkStatus();
}

// Every opponent who is still in must agree.
absl::Status TerminalGame::OfferDraw() {
  const PlayerSet opponents = game_->PlayersIn() - game_->TeamOf(game_->ToMove());
  for (Player other = 0; other < std::ssize(game_->players()); ++other) {
    if (!opponents.contains(other)) continue;
    bool accepted = false;
    if (IsHuman(other)) {
      const std::string answer = absl::AsciiStrToLower(
          Ask(absl::StrCat(TitleOf(other), ", do you accept a draw? (yes or no)> ")).value_or(""));
      accepted = HasWord("y yes accept draw", absl::StripSuffix(answer, "."));
    } else {
      ASSIGN_OR_RETURN(accepted, AcceptsDraw(table_.adviser, *game_, other));
    }
    Say(absl::StrCat(TitleOf(other), accepted ? " accepts" : " declines", " the draw."));
    if (!accepted) return absl::OkStatus();
  }
  End({{}, "agreed"});
  return absl::OkStatus();
}

absl::Status TerminalGame::Resign() {
  if (game_->players().size() > 2) {
    RETURN_IF_ERROR(game_->Play(kResign));
    Moved();
    return absl::OkStatus();
  }
  const Player loser = game_->ToMove();
  End({PlayerSet::Only(Opponent(loser)), absl::StrCat(TitleOf(loser), " resigned")});
  return absl::OkStatus();
}

absl::Status TerminalGame::ShowBoard() {
  PrintBoard();
  return absl::OkStatus();
}

absl::Status TerminalGame::ShowRecord() {
  Say(absl::StrCat("Moves: ", game_->played().empty() ? "none" : MovesText(game_->played())));
  Say(absl::StrCat("Position: ", game_->PositionText()));
  return absl::OkStatus();
}

absl::Status TerminalGame::StartAgain() {
  if (table_.saver != nullptr) table_.saver->StartAnother();
  game_ = start_.Clone();
  agreed_result_.reset();
  audience_ = Audience::kPlaying;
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
  const std::vector<std::string> people = Titles(*game_, table_.humans);
  const std::vector<std::string> machines =
      Titles(*game_, PlayerSet::All(table_.variant.info().players) - table_.humans);
  const VariantInfo& info = table_.variant.info();
  std::string greeting = GameTitle(info) + ".";
  if (!people.empty()) absl::StrAppend(&greeting, " You are ", JoinInWords(people, "and"), ".");
  if (!machines.empty()) {
    absl::StrAppendFormat(&greeting, " The computer is %s, at level %d of %d (seed %d).",
                          JoinInWords(machines, "and"), table_.level, kStrongestLevel, table_.seed);
  }
  if (info.sides < info.players) {
    for (Player first = 0; first < info.sides; ++first) {
      absl::StrAppend(&greeting, " ", JoinInWords(Titles(*game_, game_->TeamOf(first)), "and"),
                      " are partners.");
    }
  }
  Say(greeting);
  if (!people.empty()) {
    Say(absl::StrCat("Type a move such as ",
                     info.solved ? std::string(info.sample_move) : SampleMove(), ", or help."));
  }
  Changed(Result() ? "The game is already over."
                   : absl::StrCat(TitleOf(game_->ToMove()),
                                  game_->played().size() > start_.played().size() ? " is to move."
                                                                                  : " starts."));
}

// One of the first human's own, if it is their turn.
std::string TerminalGame::SampleMove() const {
  const std::vector<MoveView> moves = game_->LegalMoves();
  const std::string_view usual = table_.variant.info().sample_move;
  const bool is_legal = std::ranges::count(moves, usual, &MoveView::text) > 0;
  return is_legal || moves.empty() || !IsHuman(game_->ToMove()) ? std::string(usual)
                                                                : moves[0].text;
}

void TerminalGame::Moved() {
  const MoveView& move = game_->played().back();
  const bool is_news =
      audience_ != Audience::kSkipping || !move.exits.empty() || Result().has_value();
  Changed(is_news ? MoveNews(*game_, move) : "");
}

// The board is drawn when a person is to look at it, and not between their move and the answers.
void TerminalGame::Changed(std::string_view news) {
  const std::optional<GameResult> result = Result();
  const bool is_watched =
      table_.humans.empty() || (HumansAreOut() && audience_ != Audience::kSkipping);
  if (result.has_value() || IsHuman(game_->ToMove()) || is_watched) PrintBoard();
  if (!news.empty()) Say(news);
  if (result.has_value()) Say(absl::StrCat(ResultText(*game_, *result), "."));
  Record(result);
}

// A full disk must not end the game, and the next move may find room again.
void TerminalGame::Record(const std::optional<GameResult>& result) {
  if (table_.saver != nullptr) {
    const absl::Status status = table_.saver->Save(*game_, result);
    if (!std::exchange(save_failed_, !status.ok()) && !status.ok())
      console_.Complain(status.message());
  }
  if (table_.observer) table_.observer(*game_, result);
}

void TerminalGame::End(GameResult result) {
  Say(absl::StrCat(ResultText(*game_, result), "."));
  agreed_result_ = std::move(result);
  Record(agreed_result_);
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

std::optional<GameResult> TerminalGame::Result() const {
  return agreed_result_.has_value() ? agreed_result_ : game_->Result();
}

}  // namespace crownhead::play
