#include "tools/hub/client.h"

#include <cmath>
#include <map>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"
#include "tools/hub/notation.h"

namespace crownhead::hub {
namespace {

constexpr std::chrono::seconds kStartingTime{60};

// With only the moves that the draw rules need.
Message PositionMessage(const GameState& game) {
  const std::unique_ptr<GameState> start = game.Clone();
  std::vector<std::string> moves;
  for (const MoveView& move : game.played().last(game.counted_plies())) {
    moves.push_back(FormatMove(move));
    start->Undo();
  }
  Message message = {"pos", {{"pos", FormatPosition(*start)}}};
  if (!moves.empty()) message.arguments.emplace_back("moves", absl::StrJoin(moves, " "));
  return message;
}

Message LevelMessage(const Limits& limits, const std::optional<Clock>& clock) {
  Message message = {"level"};
  if (clock.has_value()) {
    // The protocol adds the increment before the move.
    message.arguments = {{"time", absl::StrFormat("%f", (clock->left - clock->increment).count())},
                         {"inc", absl::StrFormat("%f", clock->increment.count())}};
  }
  if (limits.depth) message.arguments.emplace_back("depth", absl::StrCat(*limits.depth));
  if (limits.nodes) message.arguments.emplace_back("nodes", absl::StrCat(*limits.nodes));
  if (limits.time)
    message.arguments.emplace_back(
        "move-time", absl::StrFormat("%f", std::chrono::duration<double>(*limits.time).count()));
  return message;
}

void Note(const Message& info, Decision& decision) {
  constexpr double kMostMen = 100;
  if (const auto depth = info.Integer("depth", 0, kMaxPly); depth.ok() && *depth)
    decision.depth = static_cast<int>(**depth);
  if (const auto nodes = info.Integer("nodes", 0, INT64_MAX); nodes.ok() && *nodes)
    decision.nodes = **nodes;
  if (const auto men = info.Number("score", -kMostMen, kMostMen); men.ok() && *men)
    decision.score = static_cast<Score>(std::lround(100 * **men));
}

}  // namespace

absl::StatusOr<std::unique_ptr<Client>> Client::Start(const std::string& command,
                                                      const Variant& variant,
                                                      const EngineOptions& options,
                                                      const std::stop_token& stop) {
  ASSIGN_OR_RETURN(std::unique_ptr<ChildProcess> engine, ChildProcess::Start(command));
  std::unique_ptr<Client> client(new Client(std::move(engine)));
  const auto deadline = std::chrono::steady_clock::now() + kStartingTime;
  std::map<std::string, std::string> settings = {{"threads", absl::StrCat(options.threads)},
                                                 {"hash", absl::StrCat(options.hash_megabytes)}};
  if (!options.use_book) settings["book"] = "false";
  if (!options.use_tables) settings["tablebases"] = "off";

  std::vector<Message> changes;
  RETURN_IF_ERROR(client->engine_->WriteLine("hub"));
  RETURN_IF_ERROR(
      client
          ->Await("wait", deadline, stop,
                  [&](const Message& message) {
                    const std::string name(
                        message.command == "param" ? message.Find("name").value_or("") : "");
                    if (name == "variant" &&
                        HasWord(message.Find("values").value_or(""), variant.info().name))
                      settings[name] = variant.info().name;
                    if (const auto setting = settings.extract(name))
                      changes.push_back(
                          {"set-param", {{"name", name}, {"value", setting.mapped()}}});
                  })
          .status());
  for (const Message& change : changes)
    RETURN_IF_ERROR(client->engine_->WriteLine(change.Format()));
  RETURN_IF_ERROR(client->engine_->WriteLine("init"));
  RETURN_IF_ERROR(client->Await("ready", deadline, stop, [](const Message&) {}).status());
  return client;
}

absl::Status Client::NewGame() { return engine_->WriteLine("new-game"); }

absl::StatusOr<Decision> Client::Decide(const GameInProgress& playing, const Limits& limits,
                                        std::chrono::nanoseconds patience,
                                        const std::stop_token& stop) {
  const GameState& game = playing.state();
  const std::optional<Clock> clock = playing.ClockToMove();
  const auto on_clock =
      std::chrono::ceil<std::chrono::nanoseconds>(clock ? clock->left : Seconds());
  const auto deadline =
      std::chrono::steady_clock::now() + limits.time.value_or(on_clock) + patience;
  RETURN_IF_ERROR(engine_->WriteLine(absl::StrCat(
      PositionMessage(game).Format(), "\n", LevelMessage(limits, clock).Format(), "\ngo think")));
  Decision decision;
  ASSIGN_OR_RETURN(const Message done, Await("done", deadline, stop, [&](const Message& message) {
                     if (message.command == "info") Note(message, decision);
                   }));
  const std::unique_ptr<GameState> after = game.Clone();
  if (const absl::Status legal = Play(*after, done.Find("move").value_or("")); !legal.ok()) {
    return absl::AbortedError(absl::StrCat("played an illegal move in ", game.PositionText(), " (",
                                           legal.message(), ")"));
  }
  decision.move = after->played().back();
  return decision;
}

absl::StatusOr<Message> Client::Await(std::string_view command, ChildProcess::Deadline deadline,
                                      const std::stop_token& stop,
                                      absl::FunctionRef<void(const Message&)> overhear) {
  while (true) {
    ASSIGN_OR_RETURN(const std::string line, engine_->ReadLine(deadline, stop));
    Message message = Message::Parse(line).value_or(Message());
    if (message.command == command) return message;
    overhear(message);
  }
}

}  // namespace crownhead::hub
