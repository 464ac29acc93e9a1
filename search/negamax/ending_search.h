#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <random>
#include <span>
#include <utility>
#include <vector>

#include "engine/base/cpu.h"
#include "engine/game.h"
#include "engine/history.h"
#include "search/budget.h"
#include "search/negamax/negamax.h"
#include "search/report.h"
#include "search/request.h"
#include "search/score.h"
#include "search/shares.h"
#include "search/transposition_table.h"
#include "search/tree/tablebase_probe.h"

namespace crownhead {

// A search, with the endgame tables asked first. Where they know the position, every outcome that
// is reported is theirs, and it searches only if they do not show the way to win.
template <SearchableGame G, tree::InformedEvaluator<G> E, class Inner = Negamax<G, E>>
class EndingSearch {
 public:
  using Move = G::Move;
  using Progress = Inner::Progress;

  explicit EndingSearch(TranspositionTable& tt, int threads = 1, CpuLevel cpu = BestCpuLevel(),
                        const E& evaluator = E())
      : inner_(tt, threads, cpu, evaluator), evaluator_(evaluator) {}

  // Not inline, so that an `extern template` spares its callers the compiling.
  Report<Move> Search(const History<G>& history, const SearchRequest& request,
                      const Progress& progress = nullptr);

 protected:
  const E& evaluator() const { return evaluator_; }

 private:
  static constexpr size_t kLongestDrawnLine = 8;
  static constexpr int kTieBreakDepth = 6;

  struct Choice {
    Move move;
    Score score;    // The table's.
    Score by_rule;  // A draw, if the move itself completes a draw count.
    bool is_final;
    int slips = 0;  // If it draws: the replies that lose.

    auto merit() const { return std::pair(by_rule, slips); }
  };

  // By a hash of the line that leads to each, so that a line once played out is whole when time has
  // run out.
  using BestMoves = std::map<uint64_t, Choice>;

  // Best first. None, unless the tables know every move.
  static std::vector<Choice> RankMoves(History<G> game, tree::TablebaseProbe<G, E>& tablebase,
                                       std::optional<uint64_t> shuffle_seed = std::nullopt) {
    MoveList<Move> moves;
    ListMoves<G>(game.position(), moves);
    if (shuffle_seed.has_value()) std::ranges::shuffle(moves, std::mt19937_64(*shuffle_seed));
    const Player mover = game.position().ToMove();
    std::vector<Choice> choices;
    for (const Move move : moves) {
      game.Play(move);
      const std::optional<tree::TablebaseHit> hit =
          tablebase.Probe(game.position(), game.counts(), true);
      if (!hit.has_value()) return {};
      const Score score =
          ExactProof(Delayed(ScoreFor(mover, game.position(), *hit), 1), Source::kTable).score();
      if (game.End().value_or(Ending::kNoMoves) != Ending::kNoMoves) {
        choices.push_back({move, score, kDraw, true});
      } else {
        choices.push_back({move, score, score,
                           hit->is_final && (score == kDraw || HasDistance(score)),
                           score == kDraw ? CountSlips(mover, game.position(), tablebase) : 0});
      }
      game.Undo();
    }
    std::ranges::stable_sort(choices, std::greater(), &Choice::merit);
    return choices;
  }

  static Score ScoreFor(Player player, const PositionOf<G>& position, tree::TablebaseHit hit) {
    return SideOf<G>(position.ToMove()) == SideOf<G>(player) ? hit.score : -hit.score;
  }

  // The moves that would give `player` a win.
  static int CountSlips(Player player, const PositionOf<G>& position,
                        tree::TablebaseProbe<G, E>& tablebase) {
    MoveList<Move> replies;
    ListMoves<G>(position, replies);
    return static_cast<int>(std::ranges::count_if(replies, [&](Move reply) {
      const PositionOf<G> next = position.After(reply);
      return ScoreFor(player, next,
                      tablebase.Probe(next, 0, false).value_or(tree::TablebaseHit())) > kDraw;
    }));
  }

  // Among draws that are equally trying, a short search without the tables keeps the better game,
  // rather than giving a piece away because it can. Returns the nodes that it took.
  uint64_t BreakTies(const History<G>& history, const SearchRequest& request,
                     std::vector<Choice>& choices) {
    if (choices.size() == 1 || choices[0].merit() != choices[1].merit()) return 0;
    const Report<Move> report =
        inner_.Search(history, {.limits = {kTieBreakDepth, request.limits.nodes,
                                           request.limits.time, request.limits.soft_time},
                                .lines = kAllLines,
                                .prove = false,
                                .shuffle_seed = request.shuffle_seed,
                                .features = {.table = false, .lookup = false},
                                .stop = request.stop,
                                .poll = request.poll,
                                .now = request.now});
    std::ranges::stable_sort(choices, std::greater(), [&](const Choice& choice) {
      return std::pair(choice.merit(),
                       std::ranges::find(report.lines, choice.move, [](const Line<Move>& line) {
                         return line.moves[0];
                       })->score);
    });
    return report.nodes;
  }

  // The table's value, and what the rules or a search's proof add to it.
  static Proof Combined(Score score, Score by_rule, const std::optional<Proof>& searched) {
    Proof proof = ExactProof(score, Source::kTable);
    if (searched.has_value() &&
        (searched->outcome != proof.outcome || (proof.has_plies() && searched->exact))) {
      by_rule = searched->score();
    } else if (searched.has_value() && !proof.has_plies()) {
      proof.plies = searched->plies;
      proof.exact = searched->exact;
    }
    if (by_rule != score) proof.by_rule = by_rule;
    return proof;
  }

  static void Overrule(const PositionOf<G>& root, std::span<const Choice> choices,
                       Report<Move>& report) {
    for (Line<Move>& line : report.lines) {
      const Choice& choice = *std::ranges::find(choices, line.moves[0], &Choice::move);
      const bool is_open = !choice.is_final && !line.proof.has_value();
      line.proof = Combined(choice.score, choice.by_rule, line.proof);
      line.proof->rule_may_intervene = is_open && CountsEndings<G>;
      line.score = line.proof->score();
      if constexpr (MultiPlayerGame<G>)
        line.shares = SharesByPlayer<G>(SharesOf<G>(root, OutcomeOf(line.ScoreByRule())));
    }
    const bool is_open = !choices[0].is_final && !report.proof.has_value();
    report.proof = Combined(std::ranges::max(choices, {}, &Choice::score).score, choices[0].by_rule,
                            report.proof);
    report.proof->rule_may_intervene = is_open && (report.proof->has_plies() || CountsEndings<G>);
    // A winning move without a distance may be the fastest of all.
    if (std::ranges::any_of(choices, [](const Choice& choice) {
          return choice.score == WinIn(kUnknownDistance);
        })) {
      report.proof->exact = report.proof->plies == 1;
    }
  }

  // Goes on from the end of a line for as long as the tables know the best move.
  static void PlayOut(History<G> game, tree::TablebaseProbe<G, E>& tablebase, Budget& budget,
                      BestMoves& known, Line<Move>& line) {
    uint64_t key = 0;
    const auto play = [&](Move move) {
      game.Play(move);
      key = std::rotl(key, 1) ^ game.position().Hash();
    };
    for (const Move move : line.moves) play(move);
    while (tablebase.Covers(game.position()) && !game.End().has_value()) {
      if (!known.contains(key)) {
        if (budget.Spend(0) == 0) return;
        const std::vector<Choice> choices = RankMoves(game, tablebase);
        if (choices.empty()) return;
        known.emplace(key, choices[0]);
      }
      const Choice& best = known.at(key);
      if (best.score == kDraw ? line.moves.size() >= kLongestDrawnLine : !HasDistance(best.score))
        return;
      play(line.moves.emplace_back(best.move));
    }
  }

  Inner inner_;
  E evaluator_;
};

template <SearchableGame G, tree::InformedEvaluator<G> E, class Inner>
Report<typename G::Move> EndingSearch<G, E, Inner>::Search(const History<G>& history,
                                                           const SearchRequest& request,
                                                           const Progress& progress) {
  // A probe is no node, so the work in the tables has only the other limits to keep.
  Budget budget(
      {.limits = {.time = request.limits.time}, .stop = request.stop, .now = request.now});
  tree::TablebaseProbe<G, E> tablebase(history, evaluator_, request.features.lookup);
  std::vector<Choice> choices;
  if (tablebase.knows_root() && !history.End().has_value())
    choices = RankMoves(history, tablebase, request.shuffle_seed);
  BestMoves known;
  const auto finish = [&](Report<Move> report) {
    if (!choices.empty()) Overrule(history.position(), choices, report);
    if (request.prove && tablebase.is_on()) {
      for (Line<Move>& line : report.lines) PlayOut(history, tablebase, budget, known, line);
    }
    report.time = budget.elapsed();
    return report;
  };

  if (choices.empty() || !choices[0].is_final) {
    return finish(inner_.Search(history, request, [&](const Report<Move>& report) {
      if (progress) progress(finish(report));
    }));
  }
  Report<Move> report{.depth = 1, .nodes = choices.size()};
  if (choices[0].by_rule == kDraw) report.nodes += BreakTies(history, request, choices);
  for (const Choice& choice :
       std::span(choices).first(std::min<size_t>(request.lines, choices.size()))) {
    report.lines.push_back({{choice.move}});
  }
  report = finish(std::move(report));
  if (progress) progress(report);
  return report;
}

}  // namespace crownhead
