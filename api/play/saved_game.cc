#include "api/play/saved_game.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <memory>
#include <string>
#include <utility>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "api/play/levels.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"

namespace crownhead {
namespace {

constexpr std::string_view kComputerName = "Crownhead";
constexpr double kMostSecondsLeft = 1e9;

std::optional<int> NumberIn(const record::GameRecord& record, std::string_view tag) {
  int number = 0;
  return absl::SimpleAtoi(record.Find(tag).value_or(""), &number) ? std::optional(number)
                                                                  : std::nullopt;
}

std::string_view OtherColour(const GameState& game) { return game.players()[0].other_colour; }

// Both tags count seconds: TimeControl "300+3", as the standard has it, and TimeLeft "287.5 301".
absl::StatusOr<std::optional<GameClock>> SavedClock(const FiledGame& game) {
  const std::optional<std::string_view> times = game.record.Find("TimeLeft");
  if (!times.has_value()) return std::nullopt;
  const VariantInfo& info = game.variant->info();
  const absl::StatusOr<TimeControl> control = TimeControl::Parse(
      absl::StrReplaceAll(game.record.Find("TimeControl").value_or(""), {{"+", "s+"}}) + "s");
  if (!control.ok()) return BadInput("TimeLeft needs a TimeControl tag in seconds, such as 300+3");
  std::vector<Seconds> left;
  bool is_sound = true;
  for (const std::string_view word : absl::StrSplit(*times, ' ', absl::SkipEmpty())) {
    double seconds = 0;
    is_sound &= absl::SimpleAtod(word, &seconds) && seconds >= 0 && seconds < kMostSecondsLeft;
    left.emplace_back(seconds);
  }
  if (!is_sound || std::ssize(left) != info.players)
    return BadInput("TimeLeft must give the seconds of ", info.players, " players, not ",
                    Quote(*times));
  return GameClock(*control, info, std::move(left));
}

void SetClockTags(const std::optional<GameClock>& clock, record::GameRecord& record) {
  if (!clock.has_value()) {
    if (record.Find("TimeLeft")) record.Erase("TimeControl");
    return record.Erase("TimeLeft");
  }
  const auto text = [](Seconds time) {
    return absl::StrFormat("%.10g", std::round(time.count() * 1000) / 1000);
  };
  record.Set("TimeControl", text(clock->control().start) + "+" + text(clock->control().increment));
  record.Set("TimeLeft", absl::StrJoin(clock->left(), " ", [&](std::string* out, Seconds time) {
               *out += text(time);
             }));
}

}  // namespace

bool IsOwnGame(const FiledGame& game) {
  return !game.record.failed() && game.record.Find("Program") == kComputerName &&
         std::ranges::all_of(game.record.body, [](const record::Element& element) {
           return element.kind == record::Element::Kind::kMove && element.strength.empty();
         });
}

absl::StatusOr<GameInProgress> Resume(const FiledGame& game) {
  ASSIGN_OR_RETURN(const std::unique_ptr<GameState> state, game.After(game.replayed.moves.size()));
  const size_t opening = SavedTerms(game).OpeningPlies();
  if (game.record.Find("Program") != kComputerName)
    return GameInProgress::Resumed(*state, PlayerSet::Only(state->ToMove()), game.result, opening);
  PlayerSet humans;
  for (Player player = 0; const PlayerView& view : state->players()) {
    if (game.record.Find(view.title) != kComputerName) humans = humans.With(player);
    ++player;
  }
  GameInProgress resumed = GameInProgress::Resumed(*state, humans, game.result, opening);
  ASSIGN_OR_RETURN(std::optional<GameClock> clock, SavedClock(game));
  resumed.SetClock(std::move(clock));
  return resumed;
}

Terms SavedTerms(const FiledGame& game) {
  const record::GameRecord& record = game.record;
  Terms terms = {
      .level = NumberIn(record, "Level"),
      .is_auto = record.Find("LevelMode") == "auto",
      .ballot = NumberIn(record, "Ballot"),
      .uses_other_colour = record.Find("FirstColour") == OtherColour(*game.replayed.new_game)};
  if (terms.level) terms.level = std::clamp(*terms.level, kWeakestLevel, kStrongestLevel);
  return terms;
}

std::vector<record::Tag> WithTerms(std::vector<record::Tag> tags, const Variant& variant,
                                   const GameInProgress& game, const Terms& terms,
                                   std::string_view today) {
  record::GameRecord record{std::move(tags)};
  if (!record.Find("Event")) record.Set("Event", variant.info().title);
  if (!record.Find("Date")) record.Set("Date", today);
  const bool is_new = !record.Find("Program");
  for (Player player = 0; const PlayerView& view : game.state().players()) {
    const std::string name(record.Find(view.title).value_or(kComputerName));
    // The players stand in the order of their seats, whichever came with a name.
    if (is_new) record.Erase(view.title);
    record.Set(view.title, !game.humans().contains(player++) ? kComputerName
                           : name == kComputerName           ? "Player"
                                                             : std::string_view(name));
  }
  record.Set("Program", kComputerName);
  if (terms.level) record.Set("Level", absl::StrCat(*terms.level));
  terms.is_auto ? record.Set("LevelMode", "auto") : record.Erase("LevelMode");
  if (terms.ballot) record.Set("Ballot", absl::StrCat(*terms.ballot));
  terms.uses_other_colour ? record.Set("FirstColour", OtherColour(game.state()))
                          : record.Erase("FirstColour");
  SetClockTags(game.clock(), record);
  return std::move(record.tags);
}

}  // namespace crownhead
