#include "tools/play/terminal_game.h"

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <ostream>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "api/play/advice.h"
#include "api/play/auto_level.h"
#include "api/play/ballot.h"
#include "api/play/offers.h"
#include "api/wording.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"

namespace crownhead::play {

TerminalGame::TerminalGame(const Setup& setup, GameInProgress game,
                           const terminal::Console& console)
    : setup_(setup),
      screen_(console),
      game_(std::move(game)),
      terms_(setup.terms),
      random_(~setup.seed),
      counts_(setup.starts_even && !game_.Result() && StepAfter(game_) == 0) {
  if (terms_.uses_other_colour) screen_.UseOtherColour(state().players()[0]);
}

absl::Status TerminalGame::Run() {
  RETURN_IF_ERROR(SetLevel(*terms_.level));
  Greet();
  while (!leaving_ && screen_.console().out.flush()) {
    if (std::exchange(is_new_turn_, false)) RETURN_IF_ERROR(ConsiderOffer());
    const bool over = game_.Result().has_value();
    if (over && game_.humans().empty()) break;
    if (!over && game_.HumansAreOut() && audience_ == Audience::kPlaying) {
      RETURN_IF_ERROR(AskToWatch());
      continue;
    }
    RETURN_IF_ERROR(over || game_.IsHumansTurn() ? HumanTurn() : ComputerTurn());
  }
  if (game_.clock().has_value()) Save();
  if (save_failed_) return absl::DataLossError("the game is not saved");
  if (setup_.saver != nullptr) RETURN_IF_ERROR(setup_.saver->Finish());
  if (setup_.saver != nullptr && setup_.saver->has_saved())
    screen_.SayVerbatim(absl::StrCat("Saved as ", QuotePath(setup_.saver->path().string()), "."));
  return absl::OkStatus();
}

// An offer asks no question, so the next line may be a move, as a script expects.
absl::Status TerminalGame::ConsiderOffer() {
  ASSIGN_OR_RETURN(const std::optional<Offer> offer, ComputersOffer(setup_.adviser, info(), game_));
  if (!offer.has_value()) return absl::OkStatus();
  RETURN_IF_ERROR(game_.Propose(*offer));
  const bool is_draw = offer->kind == Offer::Kind::kDraw;
  if (game_.Result().has_value()) {
    Changed("");
  } else {
    Say(absl::StrCat(TitleOf(offer->by), is_draw ? " offers a draw" : " offers to resign",
                     ". Type accept", is_draw ? "" : " to take the win", ", or play on."));
  }
  return absl::OkStatus();
}

absl::Status TerminalGame::ComputerTurn() {
  ComputerPlayer& player = audience_ == Audience::kSkipping ? *hurried_computer_ : *computer_;
  const auto began = std::chrono::steady_clock::now();
  ASSIGN_OR_RETURN(const Decision decision, player.Decide(game_));
  if (!Spend(std::chrono::steady_clock::now() - began)) return absl::OkStatus();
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

// A person's clock runs while they are asked, and not while the program works on a hint.
absl::Status TerminalGame::HumanTurn() {
  const bool is_over = game_.Result().has_value();
  const auto began = std::chrono::steady_clock::now();
  const std::optional<std::string> line = Ask(
      is_over ? "review, why, undo, new or quit> " : absl::StrCat(TitleOf(state().ToMove()), "> "));
  if (!is_over && !Spend(std::chrono::steady_clock::now() - began)) return absl::OkStatus();
  return line.has_value() && !line->empty() ? Obey(*line) : absl::OkStatus();
}

absl::Status TerminalGame::Obey(const std::string& line) {
  const std::string lower = absl::AsciiStrToLower(absl::StripSuffix(line, "."));
  const std::pair<std::string, std::string> words = absl::StrSplit(lower, absl::MaxSplits(' ', 1));
  object_ = absl::StripAsciiWhitespace(words.second);
  const std::span<const Verb> verbs = Verbs();
  const auto verb = std::ranges::find_if(verbs, [&](const Verb& candidate) {
    return (words.first == candidate.name || HasWord(candidate.aliases, words.first)) &&
           (candidate.takes_object || object_.empty());
  });
  const bool may_play = game_.IsHumansTurn();
  if (verb != verbs.end() && verb->when == When::kOffered && !game_.offer().has_value()) {
    Say("There is no offer to answer.");
  } else if (verb != verbs.end() && (may_play || verb->when != When::kOwnTurn)) {
    return (this->*verb->act)();
  } else if (verb == verbs.end() && std::ranges::none_of(lower, absl::ascii_isdigit)) {
    std::vector<std::string> names;
    for (const Verb& known : verbs) names.emplace_back(known.name);
    const std::optional<std::string> guess = ClosestMatch(words.first, names);
    screen_.SayVerbatim(
        absl::StrCat(Quote(line), " is neither a move nor a command",
                     guess ? absl::StrCat("; did you mean ", *guess, "?") : "; type help."));
  } else if (!may_play) {
    Say(game_.Result().has_value() ? "The game is over." : "You are out.");
  } else if (const std::optional<std::string> moves = DescribeSquare(state(), lower)) {
    Say(*moves);
  } else if (const absl::Status status = game_.Play(line); !status.ok()) {
    Say(absl::StrCat("Not played: ", status.message()));
  } else {
    Moved();
  }
  return absl::OkStatus();
}

absl::Status TerminalGame::SetLevel(int level) {
  ASSIGN_OR_RETURN(const Engine engine, setup_.engine_at(level));
  const uint64_t seed = computer_.has_value() ? random_() : setup_.seed;
  computer_.emplace(*engine.analyst, engine.style, seed);
  hurried_computer_.emplace(*engine.analyst, Hurried(engine.style), seed);
  terms_.level = level;
  return absl::OkStatus();
}

bool TerminalGame::Spend(Seconds time) {
  const Player player = state().ToMove();
  if (game_.Spend(time)) return true;
  Changed(game_.Result() ? "" : absl::StrCat(TitleOf(player), " ran out of time, and is out."));
  return false;
}

// A result that is taken back takes its change of level with it.
void TerminalGame::FollowResult() {
  const int step = StepAfter(game_);
  if (!terms_.is_auto || !counts_ || step == counted_step_) return;
  const absl::StatusOr<int> before = setup_.levels.Read(info());
  const absl::StatusOr<int> after = setup_.levels.Move(info(), step - levels_moved_);
  if (!before.ok() || !after.ok())
    return screen_.console().Complain(absl::StrCat("warning: ", after.status().message()));
  counted_step_ = step;
  levels_moved_ += *after - *before;
  const std::string_view verb = *after == *before  ? "stays at"
                                : step == 0        ? "goes back to"
                                : *after > *before ? "moves up to"
                                                   : "moves down to";
  Say(absl::StrCat("For your next game, the computer ", verb, " ", LevelText(*after), "."));
}

void TerminalGame::Greet() {
  std::string greeting = absl::StrCat(GameTitle(info()), ".", Seats());
  if (game_.humans().size() < info().players)
    greeting.insert(greeting.size() - 1, absl::StrCat(", with seed ", setup_.seed));
  if (info().sides < info().players) {
    for (Player first = 0; first < info().sides; ++first) {
      absl::StrAppend(&greeting, " ", JoinInWords(Titles(state(), state().TeamOf(first)), "and"),
                      " are partners.");
    }
  }
  if (game_.clock().has_value())
    absl::StrAppend(&greeting, " The clock is ", game_.clock()->control().Text(), ".");
  Say(greeting);
  if (const auto ballot = FindBallot(setup_.variant, terms_.ballot.value_or(0)); ballot.ok())
    Say(ballot->Text() + ".");
  if (!game_.humans().empty()) {
    Say(absl::StrCat("Type a move such as ",
                     info().solved ? std::string(info().sample_move) : SampleMove(),
                     ", or rules, or help."));
  }
  Changed(game_.Result()
              ? "The game is already over."
              : absl::StrCat(TitleOf(state().ToMove()),
                             game_.has_begun() || terms_.ballot ? " is to move." : " starts."));
}

// " You are Black. The computer is White, at level 4 (Casual)."
std::string TerminalGame::Seats() const {
  const std::vector<std::string> people = Titles(state(), game_.humans());
  const std::vector<std::string> machines =
      Titles(state(), PlayerSet::All(info().players) - game_.humans());
  std::string text;
  if (!people.empty()) absl::StrAppend(&text, " You are ", JoinInWords(people, "and"), ".");
  if (!machines.empty()) {
    absl::StrAppendFormat(&text, " The computer is %s, at level %d of %d (%s%s).",
                          JoinInWords(machines, "and"), *terms_.level, kStrongestLevel,
                          NameOfLevel(*terms_.level), terms_.is_auto ? ", automatic" : "");
  }
  return text;
}

// One of the first human's own, if it is their turn.
std::string TerminalGame::SampleMove() const {
  const std::vector<MoveView> moves = state().LegalMoves();
  const std::string_view usual = info().sample_move;
  const bool is_legal = std::ranges::count(moves, usual, &MoveView::text) > 0;
  return is_legal || moves.empty() || !game_.IsHumansTurn() ? std::string(usual) : moves[0].text;
}

void TerminalGame::Moved() {
  const MoveView& move = state().played().back();
  const bool is_news =
      audience_ != Audience::kSkipping || !move.exits.empty() || game_.Result().has_value();
  is_new_turn_ = true;
  Changed(is_news ? MoveNews(state(), move) : "");
}

// The board is drawn when a person is to look at it, and not between their move and the answers.
void TerminalGame::Changed(std::string_view news) {
  const bool is_watched =
      game_.humans().empty() || (game_.HumansAreOut() && audience_ != Audience::kSkipping);
  if (game_.Result() || game_.IsHumansTurn() || is_watched) screen_.ShowBoard(game_);
  if (!news.empty()) Say(news);
  Record();
}

// Says the result, if there is one, and tells all who keep track.
void TerminalGame::Record() {
  if (const std::optional<GameResult> result = game_.Result())
    Say(absl::StrCat(ResultText(state(), *result), "."));
  FollowResult();
  Save();
  if (setup_.observer) setup_.observer(game_);
}

// A full disk must not end the game, and the next move may find room again.
void TerminalGame::Save() {
  if (setup_.saver == nullptr) return;
  const std::filesystem::path before = setup_.saver->path();
  const absl::Status status = setup_.saver->Save(game_, terms_);
  if (const std::filesystem::path after = setup_.saver->path(); after != before) {
    screen_.console().Complain(
        absl::StrCat("warning: another program has changed ", QuotePath(before.string()),
                     ", so this game is saved as ", QuotePath(after.string())));
  }
  if (!std::exchange(save_failed_, !status.ok()) && !status.ok())
    screen_.console().Complain(status.message());
}

std::optional<std::string> TerminalGame::Ask(std::string_view prompt) {
  std::optional<std::string> line = screen_.Ask(prompt);
  leaving_ = !line.has_value();
  return line;
}

}  // namespace crownhead::play
