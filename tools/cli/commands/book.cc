#include "api/book.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <ostream>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

#include "absl/strings/str_format.h"
#include "api/book_builder.h"
#include "api/json.h"
#include "api/wording.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"
#include "nlohmann/json.hpp"
#include "platform/files.h"
#include "platform/interrupt.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/common_flags.h"
#include "tools/cli/positions.h"
#include "tools/terminal/progress_bar.h"

namespace crownhead::cli {
namespace {

constexpr std::array<std::string_view, 2> kActions = {"show", "build"};
constexpr Flag kActionFlag = {"action", "ACTION", "show (the default) or build.", OneOf<kActions>};
constexpr Flag kOutFlag = OutputFlag("out", "The book to make, or to extend if it exists.");
constexpr Flag kSizeFlag = {"size", "N", "How many positions the book should have. Default: 1000."};

constexpr uint64_t kUsualSize = 1000;
constexpr uint64_t kUsualNodes = 1'000'000;
constexpr size_t kSearchesPerThread = 16;
constexpr std::chrono::seconds kSaveEvery{10};

absl::Status Show(const Variant& variant, const Arguments& arguments, const Console& console) {
  arguments.Ignore({kOutFlag, kSizeFlag, kDepthFlag, kTimeFlag, kNodesFlag, kThreadsFlag, kHashFlag,
                    kWeightsFlag, kTablebasesFlag},
                   "without 'build'");
  EngineOptions options;
  RETURN_IF_ERROR(ReadBook(arguments, &variant.info(), options));
  const Book* const book = BookOf(variant.info(), options);
  return ForEachGame(variant, arguments, console, [&](const GameState& game) {
    const std::vector<BookMove> moves =
        book != nullptr ? book->Moves(game) : std::vector<BookMove>();
    if (arguments.Has(kJsonFlag)) {
      Json listed = Json::array();
      for (const auto& [move, score] : moves)
        listed.push_back({{"move", move.text}, {"score", score}});
      WriteJson(console.out, {{"position", game.PositionText()}, {"moves", listed}});
      return absl::OkStatus();
    }
    console.out << game.PositionText() << '\n' << StatusText(game) << ".\n";
    for (const auto& [move, score] : moves)
      console.out << absl::StreamFormat("  %-10s %s\n", move.text,
                                        ScoreText(game, {{move}, score}));
    if (book == nullptr) {
      console.out << "There is no book; 'book build' makes one.\n";
    } else if (moves.empty()) {
      console.out << (game.LegalMoves().size() == 1 ? "The move is forced, so it needs no book.\n"
                                                    : "The position is not in the book.\n");
    }
    return absl::OkStatus();
  });
}

// What --out holds, or else --book, or else nothing.
absl::StatusOr<book::Contents> ReadStart(const VariantInfo& info, const Arguments& arguments) {
  if (std::error_code unknown; std::filesystem::exists(*arguments.Text(kOutFlag), unknown)) {
    arguments.Ignore({kBookFlag}, "when --out exists");
    ASSIGN_OR_RETURN(const auto book, ReadBookFile(*arguments.Text(kOutFlag), &info));
    return book->file().All();
  }
  EngineOptions options;
  RETURN_IF_ERROR(ReadBook(arguments, &info, options));
  const Book* const book = arguments.Has(kBookFlag) ? BookOf(info, options) : nullptr;
  return book != nullptr ? book->file().All() : book::Contents();
}

absl::Status Build(const Variant& variant, const Arguments& arguments, const Console& console) {
  if (!arguments.Has(kOutFlag)) return UsageError("book build needs --out FILE");
  const std::string_view out = *arguments.Text(kOutFlag);
  ASSIGN_OR_RETURN(const auto asked_size, arguments.Count(kSizeFlag, 1));
  const uint64_t size = asked_size.value_or(kUsualSize);
  ASSIGN_OR_RETURN(Limits limits, ReadLimits(arguments));
  if (limits.empty()) limits.nodes = kUsualNodes;
  ASSIGN_OR_RETURN(EngineOptions options, ReadEngineOptions(arguments, {.threads = CoreCount()}));
  std::vector<std::unique_ptr<Analyst>> analysts(std::exchange(options.threads, 1));
  for (std::unique_ptr<Analyst>& analyst : analysts) {
    ASSIGN_OR_RETURN(analyst, variant.CreateAnalyst(options));
  }
  const bool has_roots =
      arguments.Has(kPositionFlag) || arguments.Has(kMovesFlag) || arguments.Has(kPositionsFlag);
  ASSIGN_OR_RETURN(const std::vector<std::unique_ptr<GameState>> roots,
                   has_roots ? ReadGames(variant, arguments, console) : UsualBookRoots(variant));
  ASSIGN_OR_RETURN(book::Contents start, ReadStart(variant.info(), arguments));
  arguments.WarnOfIdleFlags(console);

  const size_t kept = start.size();
  BookBuilder builder(variant, std::move(start), roots);
  const auto save = [&] {
    return WriteFileAtomically(out, book::FormatBook(variant.info().name, builder.contents()));
  };
  RETURN_IF_ERROR(save());
  {
    const InterruptWatch interrupt;
    terminal::ProgressBar bar(console, static_cast<int64_t>(size - std::min<uint64_t>(kept, size)));
    auto saved = std::chrono::steady_clock::now();
    for (bool has_more = true;
         has_more && builder.contents().size() < size && !interrupt.interrupted();) {
      ASSIGN_OR_RETURN(has_more,
                       builder.Grow(std::min<uint64_t>(kSearchesPerThread * analysts.size(),
                                                       size - builder.contents().size()),
                                    analysts, limits, interrupt.token()));
      bar.Show(static_cast<int64_t>(builder.contents().size() - kept), "positions");
      if (std::chrono::steady_clock::now() - saved < kSaveEvery) continue;
      RETURN_IF_ERROR(save());
      saved = std::chrono::steady_clock::now();
    }
    RETURN_IF_ERROR(save());
  }
  PrintWarnings(*analysts[0], console);
  const size_t positions = builder.contents().size();
  if (arguments.Has(kJsonFlag)) {
    WriteJson(console.out, {{"positions", positions}, {"added", positions - kept}});
  } else {
    console.out << absl::StreamFormat("%s has %s positions, of which %s are new.\n", QuotePath(out),
                                      WithCommas(positions), WithCommas(positions - kept));
  }
  return absl::OkStatus();
}

absl::Status RunBook(const Arguments& arguments, const Console& console) {
  ASSIGN_OR_RETURN(const std::optional<int> action, arguments.Choice(kActionFlag, kActions));
  ASSIGN_OR_RETURN(const Variant* variant, ReadVariant(arguments));
  if (!TakesBook(variant->info()))
    return UsageError("opening books are for ", GamesWith(TakesBook), ", not ",
                      variant->info().name);
  return (kActions[action.value_or(0)] == "build" ? Build : Show)(*variant, arguments, console);
}

}  // namespace

Command BookCommand() {
  return {
      .name = "book",
      .summary = "Show what the opening book says, or build one",
      .description =
          "Lists the book's moves in a position, best first, with their scores for the player to "
          "move.\n"
          "'build' grows a book from the engine's own searches, outward from the start and the "
          "ballot, or from the positions given. A limit applies to each search, and is a million "
          "nodes by default. It saves as it goes, and goes on from there if it is run again.",
      .flags = {kActionFlag, GameFlag<TakesBook>(), kPositionFlag, kMovesFlag, kPositionsFlag,
                kEncodingFlag,
                WithHelp(kBookFlag,
                         "The book to show, or to start a new one from: a file, or 'own' for the "
                         "program's, which is shown by default."),
                kOutFlag, kSizeFlag, kDepthFlag, kTimeFlag, kNodesFlag, kThreadsFlag, kHashFlag,
                kWeightsFlag, kTablebasesFlag, kJsonFlag},
      .examples = {{"--moves '11-15 23-19'", "The book's moves after an opening"},
                   {"build --game russian --out russian.book --size 20 --nodes 10k",
                    "A small book for another game"}},
      .run = RunBook,
      .operand = &kActionFlag,
  };
}

}  // namespace crownhead::cli
