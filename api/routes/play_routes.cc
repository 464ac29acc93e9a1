#include "api/routes/play_routes.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <random>
#include <utility>

#include "api/play/advice.h"
#include "api/play/computer_player.h"
#include "api/play/offers.h"
#include "api/routes/searching.h"
#include "api/routes/state_json.h"
#include "api/routes/terms.h"
#include "engine/base/errors.h"
#include "nlohmann/json.hpp"

namespace crownhead::routes {
namespace {

constexpr size_t kAdviserMegabytes = 16;

struct Subject {
  const Variant* variant;
  std::shared_ptr<GameInProgress> game;
};

absl::StatusOr<Subject> ReadSubject(const Fields& fields) {
  ASSIGN_OR_RETURN(const RequestedGame requested, ReadGame(fields));
  ASSIGN_OR_RETURN(GameInProgress game, ReadGameInProgress(fields, requested));
  return Subject{requested.variant, std::make_shared<GameInProgress>(std::move(game))};
}

absl::StatusOr<Subject> ReadOpenSubject(const Fields& fields) {
  ASSIGN_OR_RETURN(Subject subject, ReadSubject(fields));
  RETURN_IF_ERROR(subject.game->CheckGoesOn());
  return subject;
}

EngineOptions ForAdviser(EngineOptions options) {
  options.threads = 1;
  options.hash_megabytes = std::min(options.hash_megabytes, kAdviserMegabytes);
  return options;
}

// Asks the computers about an open offer, and then supposes that the people accept it too.
absl::StatusOr<Json> AnswersTo(Offer offer, GameInProgress& game, Analyst& adviser) {
  const GameState& state = game.state();
  Json json = {{"offer", Name(offer.kind)},
               {"by", state.players()[offer.by].name},
               {"declined_by", nullptr},
               {"ending", nullptr}};
  PlayerSet people;
  while (const std::optional<Player> other = game.ToAnswer()) {
    bool accepts = true;
    if (game.humans().contains(*other)) {
      people = people.With(*other);
    } else {
      ASSIGN_OR_RETURN(accepts, AcceptsDraw(adviser, state, *other));
    }
    if (!accepts) json["declined_by"] = state.players()[*other].name;
    game.Answer(accepts);
  }
  json["to_answer"] = PlayersJson(state, people);
  if (game.Result().has_value()) {
    ASSIGN_OR_RETURN(json["ending"], StateJson(game));
  }
  return json;
}

absl::StatusOr<Json> AdviceJson(const GameState& game, const absl::StatusOr<Advice>& advice) {
  RETURN_IF_ERROR(advice.status());
  return Json{{"words", advice->words},
              {"numbers", advice->numbers},
              {"route", advice->move ? SquaresJson(game.Board(), advice->move->route) : Json()}};
}

}  // namespace

absl::StatusOr<Json> UndoRoute(const Fields& fields) {
  ASSIGN_OR_RETURN(const Subject subject, ReadSubject(fields));
  RETURN_IF_ERROR(subject.game->Undo().status());
  return StateJson(*subject.game);
}

absl::StatusOr<Json> ResignRoute(const Fields& fields) {
  ASSIGN_OR_RETURN(const Subject subject, ReadSubject(fields));
  ASSIGN_OR_RETURN(const auto name, fields.Text("player"));
  Player player = subject.game->state().ToMove();
  if (name.has_value()) {
    ASSIGN_OR_RETURN(player, FindPlayer(subject.game->state(), *name));
  }
  RETURN_IF_ERROR(subject.game->Resign(player));
  return StateJson(*subject.game);
}

absl::StatusOr<Json> TimeUpRoute(const Fields& fields) {
  ASSIGN_OR_RETURN(const Subject subject, ReadSubject(fields));
  RETURN_IF_ERROR(subject.game->RunOutOfTime());
  return StateJson(*subject.game);
}

absl::StatusOr<Task> MoveRoute(const Fields& fields, const EngineOptions& options) {
  ASSIGN_OR_RETURN(const Subject subject, ReadOpenSubject(fields));
  ASSIGN_OR_RETURN(const Terms terms, ReadTerms(fields));
  ASSIGN_OR_RETURN(const auto seed, fields.Integer("seed", 0, int64_t{1} << 53));
  ASSIGN_OR_RETURN(const bool is_hurried, fields.Flag("hurried"));
  const int level = terms.level.value_or(kUsualLevel);
  PlayingStyle style = WithBook(StyleOfLevel(subject.variant->info(), level, seed.has_value()),
                                level, subject.variant->info(), options);
  if (subject.game->clock().has_value()) style = OnTheClock(style);
  if (is_hurried) style = Hurried(style);
  EngineOptions own = options;
  if (!UsesAllCores(level, seed.has_value())) own.threads = 1;
  return Asking(*subject.variant, own,
                [=](Analyst& analyst, const std::stop_token& stop) -> absl::StatusOr<Json> {
                  ComputerPlayer player(analyst, style, seed.value_or(std::random_device()()));
                  ASSIGN_OR_RETURN(const Decision decision, player.Decide(*subject.game, stop));
                  return MoveJson(subject.game->state(), subject.game->state().Board(),
                                  decision.move);
                });
}

absl::StatusOr<Task> OfferRoute(const Fields& fields, const EngineOptions& options) {
  ASSIGN_OR_RETURN(const Subject subject, ReadOpenSubject(fields));
  return Asking(*subject.variant, ForAdviser(options),
                [=](Analyst& adviser, const std::stop_token&) -> absl::StatusOr<Json> {
                  ASSIGN_OR_RETURN(const std::optional<Offer> offer,
                                   ComputersOffer(adviser, subject.variant->info(), *subject.game));
                  if (!offer.has_value()) return Json{{"offer", nullptr}};
                  RETURN_IF_ERROR(subject.game->Propose(*offer));
                  return AnswersTo(*offer, *subject.game, adviser);
                });
}

absl::StatusOr<Task> DrawRoute(const Fields& fields, const EngineOptions& options) {
  ASSIGN_OR_RETURN(const Subject subject, ReadOpenSubject(fields));
  RETURN_IF_ERROR(subject.game->OfferDraw());
  return Asking(*subject.variant, ForAdviser(options),
                [=](Analyst& adviser, const std::stop_token&) {
                  return AnswersTo({Offer::Kind::kDraw, subject.game->state().ToMove()},
                                   *subject.game, adviser);
                });
}

absl::StatusOr<Task> HintRoute(const Fields& fields, const EngineOptions& options) {
  ASSIGN_OR_RETURN(const Subject subject, ReadOpenSubject(fields));
  return Asking(*subject.variant, ForAdviser(options),
                [=](Analyst& adviser, const std::stop_token&) {
                  const GameState& game = subject.game->state();
                  return AdviceJson(game, SuggestMove(adviser, subject.variant->info(), game));
                });
}

absl::StatusOr<Task> WhyRoute(const Fields& fields, const EngineOptions& options) {
  ASSIGN_OR_RETURN(const Subject subject, ReadSubject(fields));
  return Asking(
      *subject.variant, ForAdviser(options), [=](Analyst& adviser, const std::stop_token&) {
        const GameState& game = subject.game->state();
        return AdviceJson(
            game, ExplainMove(adviser, subject.variant->info(), game, subject.game->humans()));
      });
}

}  // namespace crownhead::routes
