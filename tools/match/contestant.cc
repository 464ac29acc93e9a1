#include "tools/match/contestant.h"

#include <optional>
#include <utility>

#include "absl/status/status.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"
#include "tools/hub/client.h"

namespace crownhead::match {
namespace {

class OwnContestant final : public Contestant {
 public:
  OwnContestant(std::unique_ptr<Analyst> analyst, const PlayingStyle& style)
      : analyst_(std::move(analyst)), style_(style) {}

  void NewGame(uint64_t seed) override {
    analyst_->Forget();
    player_.emplace(*analyst_, style_, seed);
  }

  absl::StatusOr<Decision> Decide(const GameInProgress& game,
                                  const std::stop_token& stop) override {
    return player_->Decide(game, stop);
  }
  std::vector<std::string> TakeWarnings() override { return analyst_->TakeWarnings(); }

 private:
  std::unique_ptr<Analyst> analyst_;
  const PlayingStyle& style_;
  std::optional<ComputerPlayer> player_;
};

// After a forfeit, the engine is started again.
class HubContestant final : public Contestant {
 public:
  HubContestant(const Variant& variant, const Entrant& entrant)
      : variant_(variant), entrant_(entrant) {}

  absl::Status Connect(const std::stop_token& stop) {
    if (client_ != nullptr) return absl::OkStatus();
    ASSIGN_OR_RETURN(client_,
                     hub::Client::Start(entrant_.hub_command, variant_, entrant_.analyst, stop));
    return absl::OkStatus();
  }

  void NewGame(uint64_t /*seed*/) override {
    if (client_ != nullptr && !client_->NewGame().ok()) client_.reset();
  }

  absl::StatusOr<Decision> Decide(const GameInProgress& game,
                                  const std::stop_token& stop) override {
    // The program's own players spend nothing on a forced move either.
    if (std::vector<MoveView> moves = game.state().LegalMoves(); moves.size() == 1)
      return Decision{std::move(moves[0])};
    RETURN_IF_ERROR(Connect(stop));
    absl::StatusOr<Decision> decision =
        client_->Decide(game, entrant_.style.limits, entrant_.patience, stop);
    if (!decision.ok()) client_.reset();
    return decision;
  }

 private:
  const Variant& variant_;
  const Entrant& entrant_;
  std::unique_ptr<hub::Client> client_;
};

}  // namespace

absl::StatusOr<std::unique_ptr<Contestant>> Contestant::Create(const Variant& variant,
                                                               const Entrant& entrant,
                                                               const std::stop_token& stop) {
  if (entrant.hub_command.empty()) {
    EngineOptions options = entrant.analyst;
    options.claims_memory = true;
    ASSIGN_OR_RETURN(std::unique_ptr<Analyst> analyst, variant.CreateAnalyst(options));
    return std::make_unique<OwnContestant>(std::move(analyst), entrant.style);
  }
  if (!variant.info().speaks_hub)
    return BadInput("the Hub protocol cannot carry ", variant.info().name);
  auto contestant = std::make_unique<HubContestant>(variant, entrant);
  if (const absl::Status started = contestant->Connect(stop); !started.ok()) {
    return BadInput("the engine ", QuotePath(entrant.hub_command), " did not start: it ",
                    started.message());
  }
  return contestant;
}

}  // namespace crownhead::match
