#include "tests/fuzz/targets.h"

#include <cstdlib>
#include <iostream>
#include <memory>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "api/records/filed_game.h"
#include "api/routes/board_routes.h"
#include "api/routes/file_routes.h"
#include "engine/record/pdn_reader.h"
#include "engine/record/pdn_writer.h"
#include "nlohmann/json.hpp"
#include "tools/hub/engine.h"

namespace crownhead::fuzz {
namespace {

void Require(bool holds, std::string_view what) {
  if (holds) return;
  std::cerr << "Not true: " << what << '\n';
  std::abort();
}

void RequireOneLine(const absl::Status& status) {
  Require(status.ok() || (!status.message().empty() && !absl::StrContains(status.message(), '\n')),
          "an error is one line");
}

std::string Rewritten(std::string_view file, bool must_be_good) {
  std::istringstream in{std::string(file)};
  record::PdnReader reader(in);
  std::string written;
  while (std::optional<record::GameRecord> record = reader.Next()) {
    FiledGame game = Examine(*std::move(record), *AllVariants()[0]);
    Require(!must_be_good || !game.record.failed(), "what is written can be read");
    if (!game.record.failed()) written += FormatPdn(std::move(game));
  }
  return written;
}

void Pdn(std::string_view input) {
  const std::string once = Rewritten(input, false);
  Require(Rewritten(once, true) == once, "writing it again changes nothing");
}

void Position(std::string_view input) {
  for (const Variant* variant : AllVariants()) {
    std::vector<std::string> warnings;
    const auto game = variant->Load(input, warnings);
    RequireOneLine(game.status());
    if (!game.ok()) continue;
    const auto again = variant->Load((*game)->PositionText(), warnings);
    Require(again.ok() && (*again)->PositionText() == (*game)->PositionText(),
            "a position's text reads back");
  }
}

// A position, and on the next line moves.
void Moves(std::string_view input) {
  const std::pair<std::string_view, std::string_view> parts =
      absl::StrSplit(input, absl::MaxSplits('\n', 1));
  for (const Variant* variant : AllVariants()) {
    std::vector<std::string> warnings;
    const auto game = variant->Load(parts.first, warnings);
    if (!game.ok()) continue;
    const std::unique_ptr<GameState> again = (*game)->Clone();
    RequireOneLine((*game)->PlayAll(parts.second));
    for (const MoveView& move : (*game)->played())
      Require(again->Play(move.text).ok(), "a move's text reads back");
    Require(again->PositionText() == (*game)->PositionText(), "it is the same move");
  }
}

void Hub(std::string_view input) {
  std::ostringstream out;
  {
    hub::Engine engine(*AllVariants()[0], {.hash_megabytes = 1, .use_tables = false}, "0", out);
    for (const std::string_view line : absl::StrSplit(input, '\n')) {
      // Parameters could ask for all of the machine, or read its folders.
      const bool sets = absl::StrContains(line, "set-param");
      engine.Obey(
          sets ? absl::StrReplaceAll(line, {{"hash", "h"}, {"threads", "t"}, {"tablebases", "b"}})
               : std::string(line));
    }
  }
  for (const std::string_view line : absl::StrSplit(out.str(), '\n'))
    Require(hub::Message::Parse(line).ok(), "every answer is a message");
}

void Web(std::string_view input) {
  RequireOneLine(routes::ImportRoute(input, *AllVariants()[0], 1).status());
  const absl::StatusOr<Json> body = routes::ParseBody(input);
  if (!body.ok()) return;
  for (const auto route : {routes::StateRoute, routes::UndoRoute, routes::ResignRoute,
                           routes::EnterRoute, routes::SetUpRoute, routes::ExportRoute})
    RequireOneLine(route(routes::Fields(*body)).status());
}

}  // namespace

std::vector<Target> AllTargets() {
  std::vector<std::string> positions;
  std::vector<std::string> lines;
  std::vector<std::string> files = {R"([Event "A \"b\""] [Result "1-0"] % c
{d} 1. 11-15! 22-18(?) $2 (1... 23-19 2. 8-11 (9-14 {e})) 2. 15x22 /FEN "W:W18:B15"/ 18x11 1-0)"};
  for (const Variant* variant : AllVariants()) {
    std::vector<std::string> warnings;
    const std::string_view start = variant->info().bench_positions.back();
    std::unique_ptr<GameState> game = variant->Load(start, warnings).value();
    positions.emplace_back(start);
    lines.push_back(absl::StrCat(start, "\n"));
    for (int ply = 0; ply < 8 && !game->Result().has_value(); ++ply) {
      game = game->After(game->LegalMoves().back());
      absl::StrAppend(&lines.back(), game->played().back().text, " ");
    }
    files.push_back(FormatPdn(RecordOf(*variant, *game, game->Result(), {})));
  }
  return {
      {"pdn", Pdn, files},
      {"position", Position, positions},
      {"moves", Moves, lines},
      {"hub",
       Hub,
       {"hub\nset-param name=variant value=flying\ninit\npos pos=WeBeeeeeeeeeeeeeeebbeeeeeebbeeewe "
        "moves=\"2x18x6x14\"\n"
        "level moves=9 time=1.5 inc=0.1 depth=2\ngo ponder\nping\nponder-hit\nstop\nnew-game\n"}},
      {"web",
       Web,
       {files[0],
        R"({"game": "super", "moves": ["d3-e4"], "route": ["c6", "d7"], "to_move": "red", "pieces": [{"square": "d3", "owner": "red", "kind": "super"}]})",
        R"({"tags": [{"name": "A", "value": "b"}], "nodes": [{"move": "11-15", "mark": "!", "glyphs": ["$1"]}, {"parent": 0, "move": "22-18", "comment": "c"}, {"move": "9-13"}]})"}},
  };
}

}  // namespace crownhead::fuzz
