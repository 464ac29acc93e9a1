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
#include "api/book.h"
#include "api/play/auto_level.h"
#include "api/play/saved_game.h"
#include "api/records/filed_game.h"
#include "api/records/game_file.h"
#include "api/routes/file_routes.h"
#include "api/routes/routes.h"
#include "api/study/progress.h"
#include "engine/base/bytes.h"
#include "engine/base/decoder.h"
#include "engine/base/line_reader.h"
#include "engine/base/text.h"
#include "engine/record/pdn_writer.h"
#include "eval/binary_weights.h"
#include "eval/super_checkers/weights_file.h"
#include "nlohmann/json.hpp"
#include "tools/checkerboard/engine.h"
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
  absl::StatusOr<LineReader> lines = OpenText(in, std::nullopt);
  Require(!must_be_good || lines.ok(), "what is written is text");
  if (!lines.ok()) return "";
  IsPdn(*lines);
  GameFile reader(*std::move(lines), *AllVariants()[0]);
  std::string written;
  while (std::optional<record::GameRecord> record = reader.Next()) {
    FiledGame game = Examine(*std::move(record), *AllVariants()[0]);
    Require(!must_be_good || !game.record.failed(), "what is written can be read");
    if (IsOwnGame(game)) RequireOneLine(Resume(game).status());
    if (!game.record.failed()) written += FormatPdn(std::move(game));
  }
  return written;
}

void Text(std::string_view input) {
  std::istringstream in{std::string(input)};
  LineReader lines(in);
  while (const std::optional<std::string> line = lines.Next())
    Require(IsUtf8(*line) && line->find_first_of("\r\n") == std::string::npos,
            "a line is one line of UTF-8");
  for (const std::string_view encoding : {"utf-8", "utf-16le", "windows-1251", "shift_jis"}) {
    Decoder decoder = Decoder::For(encoding).value();
    const std::string whole = decoder.Decode(input);
    Require(IsUtf8(whole), "what is decoded is UTF-8");
    const std::string start = decoder.Decode(input.substr(0, input.size() / 2), /*is_last=*/false);
    Require(start + decoder.Decode(input.substr(input.size() / 2)) == whole,
            "pieces decode as the whole does");
  }
}

void Pdn(std::string_view input) {
  const std::string once = Rewritten(input, false);
  Require(WithoutControls(once) == once, "no control character is written");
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

void Settings(std::string_view input) {
  const absl::StatusOr<TimeControl> control = TimeControl::Parse(input);
  RequireOneLine(control.status());
  Require(!control.ok() || TimeControl::Parse(control->Text()) == control, "a clock reads back");
  const absl::StatusOr<AutoLevels> levels = AutoLevels::Parse(input);
  RequireOneLine(levels.status());
  Require(!levels.ok() || AutoLevels::Parse(levels->Text()).value().Text() == levels->Text(),
          "the levels read back");
}

void Practice(std::string_view input) {
  RequireOneLine(study::ParseDay(input).status());
  const absl::StatusOr<study::Progress> progress = study::Progress::Parse(input);
  RequireOneLine(progress.status());
  Require(
      !progress.ok() || study::Progress::Parse(progress->Text()).value().Text() == progress->Text(),
      "the progress reads back");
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

void CheckerBoard(std::string_view input) {
  checkerboard::Settings settings;
  RequireOneLine(settings.Parse(input));
  checkerboard::Settings again;
  Require(again.Parse(settings.Format()).ok() && again == settings, "settings read back");
  checkerboard::Engine engine({}, "");
  for (const std::string_view line : absl::StrSplit(input, '\n')) engine.Obey(line);
}

// The checksum is added here, or no input would get past it.
void OpeningBook(std::string_view input) {
  RequireOneLine(Book::Parse(input).status());
  const auto book = Book::Parse(absl::StrCat(input, BytesOf(Checksum(input))));
  RequireOneLine(book.status());
  if (!book.ok()) return;
  const std::unique_ptr<GameState> start = AllVariants()[0]->NewGame();
  for (const BookMove& each : (*book)->Moves(*start))
    Require(start->Clone()->Play(each.move.text).ok(), "a book's move is legal");
}

// Whole files are too large to mutate, so the input is also repeated to fill one.
void SuperWeights(std::string_view input) {
  RequireOneLine(super_checkers::ParseAnyWeights(input, "super").status());
  if (input.empty()) return;
  std::string body;
  while (body.size() < sizeof(super_checkers::BoardNetwork)) body += input;
  body.resize(sizeof(super_checkers::BoardNetwork));
  const Variant& variant = *FindVariant("super").value();
  const auto analyst =
      variant.CreateAnalyst({.hash_megabytes = 1,
                             .weights = WeightsFile("crownhead-weights 3 super", body),
                             .use_tables = false});
  Require(
      analyst.ok() &&
          (*analyst)->Analyze(*variant.NewGame(), {.limits = {.nodes = 20}, .prove = false}).ok(),
      "any weights can be searched with");
}

void Web(std::string_view input) {
  RequireOneLine(routes::ImportRoute(input, *AllVariants()[0], 1).status());
  const absl::StatusOr<Json> body = routes::ParseBody(input);
  if (!body.ok()) return;
  const routes::Fields fields(*body);
  for (const routes::Route& route : routes::AllRoutes()) {
    // It is slow, and reads only what all the others do.
    if (route.name == "ballot") continue;
    if (route.answer != nullptr && route.takes_input) RequireOneLine(route.answer(fields).status());
    if (route.search != nullptr) RequireOneLine(route.search(fields, {}).status());
  }
}

}  // namespace

std::vector<Target> AllTargets() {
  std::vector<std::string> positions;
  std::vector<std::string> lines;
  std::vector<std::string> files = {
      R"([Event "A \"b\""] [Result "1-0"] % c
{d} 1. 11-15! 22-18(?) $2 (1... 23-19 2. 8-11 (9-14 {e})) 2. 15x22 /FEN "W:W18:B15"/ 18x11 1-0)",
      "Game 1: 1. 9-14 22-18 ; a\nHere 2. 11-15 is good (see 1952) [b]\n2. 5-9* 24-19 "
      "(1-0)\n\n9-13 21-17\n9-14",
      R"([P1 "a"][GameType "21,W,8,8,A0,0"][FEN "W:Wc3,a3:BKd4,f6:H0:F1"] 1. c3xe5 e5xg7 2-0)",
      "[GameType \"25\"] 1. cd4 f\u04355 2. d:f6 g7xe5",
      R"([Program "Crownhead"][Level "3"][Ballot "2"][TimeControl "300+3"][TimeLeft "1.5 301"] 1. 9-13 *)"};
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
  std::string book = book::FormatBook(
      "checkers", {{book::KeyOf(AllVariants()[0]->NewGame()->PositionText()), {{0, 5}, {6, -3}}}});
  book.resize(book.size() - sizeof(uint32_t));
  return {
      {"book", OpeningBook, {book}},
      {"weights",
       SuperWeights,
       {"crownhead-weights 3 super\n\x7f\x80", "crownhead-weights 2 super\n",
        "// crownhead-weights 1 super\n0.5, -1,"}},
      {"text",
       Text,
       {"\ufeff1\u20134\r\n\351\226\r", std::string("\xff\xfe\xe9\0\n\0\x3d\xd8\x51\xdc", 10)}},
      {"pdn", Pdn, files},
      {"position", Position, positions},
      {"moves", Moves, lines},
      {"settings", Settings, {"1h5m+2.5s", "5+3", R"({"version": 1, "levels": {"checkers": 5}})"}},
      {"practice",
       Practice,
       {"2028-02-29",
        R"({"version": 1, "puzzles": [{"game": "checkers", "position": "W:WK23,K27:B12,K28", "aim": "best", "title": "a", "grade": 2, "played": "23-18", "solved": 0, "missed": 1, "streak": 0, "due": "2027-01-02"}]})"}},
      {"hub",
       Hub,
       {"hub\nset-param name=variant value=flying\ninit\npos pos=WeBeeeeeeeeeeeeeeebbeeeeeebbeeewe "
        "moves=\"2x18x6x14\"\n"
        "level moves=9 time=1.5 inc=0.1 depth=2\ngo ponder\nping\nponder-hit\nstop\nnew-game\n"}},
      {"checkerboard",
       CheckerBoard,
       {"crownhead-checkerboard 1\nhashsize 128\nbook 0\ndbpath C:\\tables\n",
        "name\nget cpus\nset searchthreads 2\nset gamehist B:WK12,K27,30,32:B21,K24,28,K31 24-19 "
        "27-24"}},
      {"web",
       Web,
       {files[0],
        R"({"game": "super", "moves": ["d3-e4"], "route": ["c6", "d7"], "to_move": "red", "pieces": [{"square": "d3", "owner": "red", "kind": "super"}]})",
        R"({"tags": [{"name": "A", "value": "b"}], "nodes": [{"move": "11-15", "mark": "!", "glyphs": ["$1"]}, {"parent": 0, "move": "22-18", "comment": "c"}, {"move": "9-13"}]})",
        R"({"nodes": [{"move": "11-15"}, {"parent": 0, "move": "22-18", "aside": true}], "humans": ["black"], "player": "white", "level": 2, "auto": true, "ballot": 1, "winners": ["white"], "reason": "a", "offered": {"draw": 1}, "clock": {"start": 60, "increment": 1, "left": {"black": 0.5}}, "review": {"turning_point": 1, "players": {"black": {"accuracy": 50}}, "moves": [{"mark": "?", "comment": "Mistake: Black turns a win into a loss. Instead, 9-14 wins.", "better": ["9-14"]}]}})"}},
  };
}

}  // namespace crownhead::fuzz
