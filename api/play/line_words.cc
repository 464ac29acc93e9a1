#include "api/play/line_words.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "api/play/material.h"
#include "api/prospects.h"
#include "api/wording.h"
#include "engine/base/text.h"
#include "search/score.h"

namespace crownhead {
namespace {

// What happens later than this is hardly the first move's doing.
constexpr size_t kPliesInSight = 10;
constexpr size_t kMovesWidth = 44;
constexpr size_t kDeedsInSummary = 3;
// Of the whole game, above or below a draw's share.
constexpr double kClearEdge = 0.12;

using Pieces = std::vector<const PieceFacts*>;

// What the mover's side has taken and given after so many plies of a line.
struct Toll {
  size_t plies = 0;
  Pieces won;
  Pieces lost;
  Score gain = 0;
};

// `board` is as it stands before the move.
void Charge(const VariantInfo& info, const BoardView& board, const MoveView& move, PlayerSet side,
            Toll& toll) {
  for (const int square : move.captured) {
    const PieceView& piece = *board.squares[square].piece;
    const bool is_lost = side.contains(piece.owner);
    if (!is_lost && !side.contains(move.player)) continue;
    (is_lost ? toll.lost : toll.won).push_back(&FactsOf(info, piece));
    toll.gain += (is_lost ? -1 : 1) * FactsOf(info, piece).worth;
  }
}

// At the first lull at which the line has won or lost all that it is going to.
Toll TollOf(const VariantInfo& info, const GameState& game, std::span<const MoveView> moves) {
  const PlayerSet side = game.TeamOf(game.ToMove());
  const std::unique_ptr<GameState> walk = game.Clone();
  std::vector<Toll> lulls;
  for (Toll toll;
       toll.plies < moves.size() && (lulls.empty() || lulls.back().plies < kPliesInSight);) {
    const MoveView& move = moves[toll.plies++];
    Charge(info, walk->Board(), move, side, toll);
    walk->Make(move);
    if (toll.plies == moves.size() || moves[toll.plies].captured.empty()) lulls.push_back(toll);
  }
  return *std::ranges::find(lulls, lulls.back().gain, &Toll::gain);
}

// A search's line may stop in the middle of an exchange.
std::vector<MoveView> WithCapturesDue(const GameState& game, std::vector<MoveView> moves) {
  const std::unique_ptr<GameState> walk = game.Clone();
  for (const MoveView& move : moves) walk->Make(move);
  for (std::vector<MoveView> next = walk->LegalMoves();
       !next.empty() &&
       std::ranges::none_of(next, [](const MoveView& move) { return move.captured.empty(); });
       next = walk->LegalMoves()) {
    walk->Make(moves.emplace_back(
        std::ranges::max(next, {}, [&](const MoveView& move) { return walk->Exchange(move); })));
  }
  return moves;
}

std::string NumberWord(size_t count) {
  constexpr std::array<std::string_view, 6> kWords = {"one", "two", "three", "four", "five", "six"};
  return count <= kWords.size() ? std::string(kWords[count - 1]) : absl::StrCat(count);
}

// "a king and two men".
std::string PiecesText(Pieces pieces) {
  std::ranges::stable_sort(pieces, std::greater(), &PieceFacts::worth);
  std::vector<std::string> groups;
  for (size_t first = 0; first < pieces.size();) {
    const PieceFacts& kind = *pieces[first];
    const auto count = static_cast<size_t>(std::ranges::count(pieces, kind.one, &PieceFacts::one));
    groups.push_back(count == 1 ? absl::StrCat("a ", kind.one)
                                : absl::StrCat(NumberWord(count), " ", kind.many));
    first += count;
  }
  return JoinInWords(groups, "and");
}

// "two men for one", "a king for a man".
std::string BargainText(const Pieces& more, const Pieces& less) {
  if (less.empty()) return PiecesText(more);
  const auto is_alike = [&](const PieceFacts* piece) { return piece->one == more[0]->one; };
  const bool are_alike = std::ranges::all_of(more, is_alike) && std::ranges::all_of(less, is_alike);
  return absl::StrCat(PiecesText(more), " for ",
                      are_alike && more.size() > 1 ? NumberWord(less.size()) : PiecesText(less));
}

// "gets a king", if it does.
std::string CrowningWords(const VariantInfo& info, const GameState& after, const MoveView& move) {
  if (move.crowning.empty()) return "";
  const std::optional<PieceView> piece = after.Board().squares[move.route.back()].piece;
  return piece.has_value() ? absl::StrCat("gets a ", FactsOf(info, *piece).one) : "";
}

// Empty, if it `is_aside` and too long to show whole.
std::string MaterialWords(const VariantInfo& info, const GameState& game, const AnalysisLine& line,
                          bool is_aside) {
  const std::vector<MoveView> moves = WithCapturesDue(game, line.moves);
  const Toll toll = TollOf(info, game, moves);
  if (toll.won.empty() && toll.lost.empty()) {
    return CrowningWords(info, *game.After(moves[0]), moves[0]);
  }
  // A capture may only take back what was given.
  const bool is_all_at_once = moves[0].captured.size() == toll.won.size();
  std::string words = toll.gain > 0
                          ? (is_all_at_once ? "takes " : "wins ") + BargainText(toll.won, toll.lost)
                      : toll.gain < 0 ? "loses " + BargainText(toll.lost, toll.won)
                                      : "trades " + BargainText(toll.lost, toll.won);
  if (toll.plies == 1) return words;
  const std::span<const MoveView> rest = std::span(moves).subspan(1, toll.plies - 1);
  const std::string shown = LineText(game, rest, kMovesWidth);
  if (shown == LineText(game, rest)) return absl::StrCat(words, ", after ", shown);
  return is_aside ? "" : absl::StrCat(words, ", after ", shown, " and more");
}

std::string ForcedWords(const GameState& game, const AnalysisLine& line) {
  const Score score = line.ScoreByRule();
  if (!IsBeyondEvaluation(score) || game.SidesIn() > 2) return "";
  if (score > 0) return score == WinIn(1) ? "wins at once" : "forces a win";
  const std::string others =
      JoinInWords(Titles(game, game.PlayersIn() - game.TeamOf(game.ToMove())), "and");
  return absl::StrCat("lets ", others, score == LossIn(2) ? " win at once" : " force a win");
}

// Something that a player does in a line, and the move that completes it.
struct Deed {
  size_t ply = 0;
  Player player = 0;
  std::string words;
  bool is_crowning = false;
};

// `toll` is that of `player`. The deed is that of whichever gained.
Deed ExchangeDeed(size_t ply, Player player, Player other, Toll toll) {
  if (toll.won.size() < toll.lost.size() ||
      (toll.won.size() == toll.lost.size() && toll.gain < 0)) {
    std::swap(toll.won, toll.lost);
    toll.gain = -toll.gain;
    player = other;
  }
  if (toll.gain == 0 && toll.won.size() == toll.lost.size())
    return {ply, player, "trades " + BargainText(toll.lost, toll.won)};
  if (toll.lost.empty() || toll.won.size() == toll.lost.size())
    return {ply, player, "wins " + BargainText(toll.won, toll.lost)};
  return {
      ply, player,
      absl::StrCat("wins ", toll.won.size() == toll.lost.size() + 1 ? "a piece" : "pieces",
                   " by a ", NumberWord(toll.won.size()), "-for-", NumberWord(toll.lost.size()))};
}

// Whether the moves that follow go on with an exchange that has gained `side` so much. It lasts
// until each player has had a turn with no capture, so the sacrifices that prepare a shot are part
// of it, and a round longer for a piece that is then won back.
bool GoesOn(std::span<const MoveView> rest, int players, PlayerSet side, const Toll& toll) {
  const auto next =
      std::ranges::find_if(rest, [](const MoveView& move) { return !move.captured.empty(); });
  if (next == rest.end()) return false;
  const bool wins_back = toll.won.size() != toll.lost.size() &&
                         side.contains(next->player) == (toll.won.size() < toll.lost.size());
  return next - rest.begin() < (wins_back ? 2 * players : players);
}

std::vector<Deed> DeedsOf(const VariantInfo& info, GameState& walk,
                          std::span<const MoveView> moves) {
  std::vector<Deed> deeds;
  Toll toll;
  std::optional<Player> starter;  // Of the exchange.
  Player other = 0;
  for (size_t ply = 0; ply < moves.size(); ++ply) {
    const MoveView& move = moves[ply];
    if (!move.captured.empty()) {
      const BoardView board = walk.Board();
      if (!starter.has_value()) {
        starter = move.player;
        other = board.squares[move.captured[0]].piece->owner;
        // An even trade is the doing of the player who offered it.
        if (ply > 0) std::swap(*starter, other);
      }
      Charge(info, board, move, walk.TeamOf(*starter), toll);
    }
    walk.Make(move);
    if (starter.has_value() &&
        !GoesOn(moves.subspan(ply + 1), walk.PlayersIn().size(), walk.TeamOf(*starter), toll)) {
      deeds.push_back(ExchangeDeed(ply, *starter, other, std::exchange(toll, {})));
      starter.reset();
    }
    if (std::string words = CrowningWords(info, walk, move); !words.empty())
      deeds.push_back({ply, move.player, std::move(words), /*is_crowning=*/true});
  }
  return deeds;
}

// "White gets a king and wins a man, then Black gets a king".
std::string DeedsText(const GameState& game, std::span<const Deed> deeds) {
  std::string text;
  for (size_t first = 0, end = 0; first < deeds.size(); first = end) {
    std::vector<std::string> words;
    for (; end < deeds.size() && deeds[end].player == deeds[first].player; ++end) {
      const bool is_again = end > first && deeds[end].words == deeds[end - 1].words;
      words.push_back(deeds[end].words + (is_again ? " again" : ""));
    }
    absl::StrAppend(&text, text.empty() ? "" : ", then ", game.players()[deeds[first].player].title,
                    " ", JoinInWords(words, "and"));
  }
  return text;
}

}  // namespace

Story StoryOf(const VariantInfo& info, const GameState& game, std::span<const MoveView> moves) {
  if (moves.empty()) return {};
  const std::unique_ptr<GameState> walk = game.Clone();
  // Captures that are due after the line count as its last move's.
  std::vector<Deed> deeds =
      DeedsOf(info, *walk, WithCapturesDue(game, {moves.begin(), moves.end()}));
  while (walk->played().size() > game.played().size() + moves.size()) walk->Undo();
  Story story{.notes = std::vector<std::string>(moves.size()), .result = walk->Result()};
  for (Deed& deed : deeds) deed.ply = std::min(deed.ply, moves.size() - 1);
  for (size_t ply = 0; ply < moves.size(); ++ply)
    story.notes[ply] = DeedsText(game, std::ranges::equal_range(deeds, ply, {}, &Deed::ply));

  // In a won game, the loser's kings are beside the point.
  const PlayerSet winners = story.result.has_value() ? story.result->winners : PlayerSet();
  std::erase_if(deeds, [&](const Deed& deed) {
    return !winners.empty() && !winners.contains(deed.player) && deed.is_crowning;
  });
  deeds.resize(std::min(deeds.size(), kDeedsInSummary));
  story.summary = DeedsText(game, deeds);
  if (!story.result.has_value()) return story;
  const std::string end = ResultText(*walk, *story.result);
  for (std::string* words : {&story.notes.back(), &story.summary})
    absl::StrAppend(words, words->empty() ? "" : ". ", end);
  return story;
}

std::string WhatItDoes(const VariantInfo& info, const GameState& game, const AnalysisLine& line) {
  const std::string forced = ForcedWords(game, line);
  const std::string material =
      info.pieces.empty() ? "" : MaterialWords(info, game, line, !forced.empty());
  return absl::StrCat(forced, forced.empty() || material.empty() ? "" : ": it ", material);
}

bool DoesHarm(const VariantInfo& info, const GameState& game, const AnalysisLine& line) {
  if (!ForcedWords(game, line).empty()) return line.ScoreByRule() < 0;
  return !info.pieces.empty() && TollOf(info, game, WithCapturesDue(game, line.moves)).gain < 0;
}

std::string WhereItStands(const VariantInfo& info, const GameState& game,
                          const AnalysisLine& line) {
  if (line.proof.has_value() && line.ScoreByRule() == kDraw) return "keeps the draw";
  const double edge =
      ProspectsOf(info, game, line)[game.ToMove() % info.sides] - 1.0 / game.SidesIn();
  if (edge > kClearEdge) return "keeps you ahead";
  return edge < -kClearEdge ? "makes the best of a worse position" : "keeps the game level";
}

}  // namespace crownhead
