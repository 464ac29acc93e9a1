#include "api/review/commentary.h"

#include <string_view>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "api/review/players.h"
#include "api/wording.h"
#include "engine/base/text.h"

namespace crownhead::review {
namespace {

std::string Percent(double share) { return absl::StrFormat("%.0f%%", 100 * share); }

std::string_view ResultFor(const Appraisal& appraisal, int side) {
  return appraisal.prospects[side] == 1   ? "a win"
         : appraisal.prospects[side] == 0 ? "a loss"
                                          : "a draw";
}

std::string_view Prover(Source source) {
  return source == Source::kTable ? "the tables prove" : "a search proves";
}

}  // namespace

std::string Commentary::Title() const {
  std::vector<std::string> names;
  for (const PlayerView& player : start_->players()) names.push_back(KnownTag(game_, player.title));
  std::erase(names, "");
  std::vector<std::string> parts = {absl::StrJoin(names, " - "), KnownTag(game_, "Event"),
                                    std::string(Trimmed(KnownTag(game_, "Date"), "?.-"))};
  std::erase(parts, "");
  return parts.empty() ? GameTitle(game_.variant->info()) : absl::StrJoin(parts, ", ");
}

std::string Commentary::NameOf(Player player) const {
  const std::string_view title = start_->players()[player].title;
  const std::string name = KnownTag(game_, title);
  return name.empty() ? std::string(title) : absl::StrCat(title, " (", name, ")");
}

std::string Commentary::SideName(int side) const {
  return JoinInWords(Titles(*start_, start_->TeamOf(side)), "and");
}

std::string Commentary::Result() const {
  if (!game_.result.has_value()) return "";
  const std::vector<std::string> winners = Titles(*start_, game_.result->winners);
  return winners.empty() ? "Drawn." : JoinInWords(winners, "and") + " won.";
}

std::string Commentary::OpeningName() const {
  const Opening& opening = review_.opening;
  std::vector<std::string> parts = {std::string(opening.name)};
  if (opening.ballot.has_value())
    parts.push_back(absl::StrCat("ballot ", *opening.ballot, opening.is_barred ? " (barred)" : ""));
  if (!review_.moves.empty() && review_.moves[0].is_balloted) parts.emplace_back("drawn by lot");
  std::erase(parts, "");
  return absl::StrJoin(parts, ", ");
}

std::string Commentary::ResultConflict() const {
  if (!review_.against_result.has_value()) return "";
  const std::vector<std::string> winners = Titles(*start_, game_.result->winners);
  const std::string_view reason = game_.result->reason;
  const std::string claim =
      absl::StrCat("The record says that ",
                   winners.empty() ? "the game was drawn" : JoinInWords(winners, "and") + " won",
                   reason == "as recorded" ? "" : absl::StrCat(" (", reason, ")"), ", but ");
  const std::unique_ptr<GameState> end = game_.After(review_.moves.size()).value();
  if (const std::optional<GameResult> result = end->Result())
    return absl::StrCat(claim, "the board says otherwise. ", ResultText(*end, *result), ".");

  const auto& [prospects, proof] = *review_.against_result;
  const int leader = prospects[0] > prospects[1] ? 0 : 1;
  if (!proof.has_value()) {
    return absl::StrCat(claim, "the last position looks won for ", SideName(leader),
                        ", whose chances are ", Percent(prospects[leader]), ".");
  }
  return absl::StrCat(claim, "the last position is ",
                      prospects[leader] == 1 ? "a win for " + SideName(leader) : "a draw", ", as ",
                      Prover(*proof), ".");
}

std::string Commentary::Label(const ReviewedMove& move) const {
  return absl::StrCat(move.round, move.opens_round ? ". " : "... ", move.move.text,
                      Mark(move.grade));
}

std::string Commentary::Criticism(const ReviewedMove& move) const {
  const int side = move.move.player % start_->sides();
  const std::string_view mover = start_->players()[move.move.player].title;
  const std::string damage =
      move.proof().has_value()
          ? absl::StrCat(mover, " turns ", ResultFor(move.before, side), " into ",
                         ResultFor(move.after, side), ", as ", Prover(*move.proof()))
          : absl::StrCat(mover, "'s chances fall from ", Percent(move.before.prospects[side]),
                         " to ", Percent(move.after.prospects[side]));
  return absl::StrCat(HeadingOf(move.grade), damage, ". Instead, ",
                      MoveVerdict(*Before(move), *move.better, Unit::kMoves), ".");
}

std::string Commentary::TurningPoint() const {
  if (!review_.turning_point.has_value()) return "No one move changed the result.";
  const ReviewedMove& move = review_.moves[*review_.turning_point];
  return absl::StrCat("The result changed at ", start_->players()[move.move.player].title, "'s ",
                      Label(move),
                      !move.proof().has_value()        ? " (by the evaluation)."
                      : move.proof() == Source::kTable ? " (the tables prove it)."
                                                       : " (a search proves it).");
}

std::unique_ptr<GameState> Commentary::Before(const ReviewedMove& move) const {
  std::vector<std::string> warnings;
  return game_.variant->Load(move.position, warnings).value();
}

std::string HeadingOf(Grade grade) {
  std::string heading = absl::StrCat(Name(grade), ": ");
  heading[0] = absl::ascii_toupper(heading[0]);
  return heading;
}

std::string AccuracyText(const PlayerSummary& player) {
  return player.accuracy.has_value() ? Percent(*player.accuracy / 100) : "-";
}

}  // namespace crownhead::review
