#include "api/study/problem.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <vector>

#include "absl/strings/str_cat.h"
#include "api/review/players.h"
#include "api/study/effort.h"
#include "api/wording.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"
#include "nlohmann/json.hpp"

namespace crownhead::study {
namespace {

constexpr uint64_t kUsualNodes = 20'000'000;
// That a move is no key matters less than that it is one, and is often far harder to prove.
constexpr double kRefutingPart = 1.0 / 8;

Verdict VerdictOn(std::optional<Outcome> recorded, Bounds bounds) {
  if (recorded.has_value() && !bounds.allows(*recorded)) return Verdict::kWrong;
  return bounds.outcome().has_value() ? Verdict::kSound : Verdict::kUnproved;
}

std::vector<std::string> TextsOf(const std::vector<MoveView>& moves) {
  std::vector<std::string> texts;
  texts.reserve(moves.size());
  for (const MoveView& move : moves) texts.push_back(move.text);
  return texts;
}

std::optional<std::string> BadSolution(const FiledGame& filed, const Findings& findings) {
  if (filed.PliesToPosition() >= filed.replayed.moves.size()) return std::nullopt;
  const std::string& first = filed.replayed.moves[0];
  const bool is_bad = std::ranges::any_of(findings.moves, [&](const MoveFindings& found) {
    return found.move.text == first && found.bounds.most < findings.bounds.least;
  });
  return is_bad ? std::optional(first) : std::nullopt;
}

}  // namespace

std::string_view Name(Verdict verdict) {
  constexpr std::array<std::string_view, 3> kNames = {"sound", "wrong", "unproved"};
  return kNames[static_cast<size_t>(verdict)];
}

std::optional<Outcome> RecordedOutcome(const FiledGame& filed, const GameState& game) {
  if (!filed.result.has_value()) return std::nullopt;
  const PlayerSet winners = filed.result->winners;
  if (winners.empty()) return Outcome::kDraw;
  return (winners & game.TeamOf(game.ToMove())).empty() ? Outcome::kLoss : Outcome::kWin;
}

absl::StatusOr<CheckedProblem> CheckProblem(const FiledGame& filed, Analyst& analyst,
                                            const ProblemOptions& options) {
  const VariantInfo& info = filed.variant->info();
  CheckedProblem problem{.number = filed.record.number,
                         .title = review::KnownTag(filed, "Event"),
                         .variant = filed.variant};
  ASSIGN_OR_RETURN(problem.game, filed.After(filed.PliesToPosition()));
  const GameState& game = *problem.game;
  problem.recorded = RecordedOutcome(filed, game);

  analyst.Forget();
  Effort effort(analyst, options.request, kUsualNodes);
  ASSIGN_OR_RETURN(problem.findings, FindOutcome(effort, info, game, problem.recorded));
  Findings& findings = problem.findings;
  // The tables know every key at once.
  if (options.seeks_every_key || findings.source == Source::kTable)
    RETURN_IF_ERROR(FindKeys(effort, info, game, kRefutingPart, findings));
  problem.verdict = VerdictOn(problem.recorded, findings.bounds);
  problem.bad_solution = BadSolution(filed, findings);
  problem.ran_out_of_memory = effort.ran_out_of_memory();
  problem.nodes = effort.nodes();
  problem.time = effort.time();

  if (const std::vector<MoveView> keys = findings.Keys(); options.explains && !keys.empty()) {
    ExplainOptions explaining{.request = options.request};
    explaining.request.limits = {};
    if (findings.bounds.least != Outcome::kLoss) explaining.opening = {keys[0]};
    ASSIGN_OR_RETURN(problem.explanation,
                     Explain(analyst, info, game, findings.bounds.least, explaining));
  }
  return problem;
}

std::string BoundsText(const GameState& game, Bounds bounds) {
  const PlayerSet us = game.TeamOf(game.ToMove());
  const auto claim = [&](PlayerSet side, std::string_view one, std::string_view many) {
    return absl::StrCat(JoinInWords(Titles(game, side), "and"), " ", side.size() == 1 ? one : many);
  };
  if (bounds.least == Outcome::kWin) return claim(us, "wins", "win");
  if (bounds.most == Outcome::kLoss) {
    return game.sides() == 2 ? claim(game.TeamOf(game.ToMove() + 1), "wins", "win")
                             : claim(us, "loses", "lose");
  }
  if (bounds.outcome().has_value()) return "a draw";
  if (bounds.least == Outcome::kDraw) return claim(us, "does not lose", "do not lose");
  return bounds.most == Outcome::kDraw ? claim(us, "cannot force a win", "cannot force a win") : "";
}

std::string VerdictText(const CheckedProblem& problem) {
  const GameState& game = *problem.game;
  const Findings& findings = problem.findings;
  const auto text_of = [&](Outcome outcome) { return BoundsText(game, {outcome, outcome}); };
  const std::string proved = BoundsText(game, findings.bounds);
  const std::string record =
      problem.recorded ? "The file says: " + text_of(*problem.recorded) : "The file has no result";
  if (problem.verdict == Verdict::kWrong) return absl::StrCat("Wrong: ", proved, ". ", record, ".");
  if (problem.verdict == Verdict::kSound)
    return absl::StrCat("Sound: ", proved, ".", problem.recorded ? "" : " " + record + ".");
  return absl::StrCat(
      "Unproved. ", record, ", and the search ",
      findings.likely == problem.recorded ? "agrees" : "expects: " + text_of(findings.likely), ".",
      proved.empty() ? "" : absl::StrCat(" It is proved that ", proved, "."),
      problem.ran_out_of_memory ? " The memory ran out." : "");
}

std::string KeysText(const CheckedProblem& problem) {
  const Findings& findings = problem.findings;
  const std::vector<std::string> keys = TextsOf(findings.Keys());
  if (findings.moves.empty() || findings.bounds.most == Outcome::kLoss) return "";
  if (keys.empty()) return absl::StrCat("The search would play ", findings.moves[0].move.text, ".");
  const std::vector<std::string> undecided = TextsOf(findings.Undecided());
  return absl::StrCat(keys.size() == 1 ? "Key: " : "Keys: ", JoinInWords(keys, "and"),
                      !undecided.empty() ? ". Undecided: " + JoinInWords(undecided, "and")
                      : keys.size() < findings.moves.size() ? ", and no other"
                                                            : ". There is no other move",
                      ".",
                      problem.bad_solution ? absl::StrCat(" The file's solution, ",
                                                          *problem.bad_solution, ", is no key.")
                                           : "");
}

Json ProblemJson(const CheckedProblem& problem) {
  const auto name_of = [](std::optional<Outcome> outcome) {
    return outcome.has_value() ? Json(Name(*outcome)) : Json();
  };
  const GameState& game = *problem.game;
  const Findings& findings = problem.findings;
  const std::string keys = KeysText(problem);
  Json json = {{"number", problem.number},
               {"position", game.PositionText()},
               {"recorded", name_of(problem.recorded)},
               {"outcome", name_of(findings.bounds.outcome())},
               {"verdict", Name(problem.verdict)},
               {"keys", TextsOf(findings.Keys())},
               {"undecided", TextsOf(findings.Undecided())},
               {"at_least", Name(findings.bounds.least)},
               {"at_most", Name(findings.bounds.most)},
               {"likely", Name(findings.likely)},
               {"best_move", findings.moves.empty() ? Json() : Json(findings.moves[0].move.text)},
               {"source", findings.bounds.outcome() ? Json(Name(findings.source)) : Json()},
               {"bad_solution", problem.bad_solution ? Json(*problem.bad_solution) : Json()},
               {"title", problem.title},
               {"to_move", game.players()[game.ToMove()].name},
               {"words", absl::StrCat(VerdictText(problem), keys.empty() ? "" : " ", keys)},
               {"nodes", problem.nodes},
               {"seconds", problem.time.count()}};
  json.update(VariantJson(problem.variant->info()));
  if (problem.explanation) json["explanation"] = ExplanationJson(game, *problem.explanation);
  return json;
}

}  // namespace crownhead::study
