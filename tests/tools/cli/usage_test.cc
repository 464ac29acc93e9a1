#include <algorithm>
#include <chrono>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "tests/support.h"
#include "tests/tools/cli/user.h"
#include "tools/cli/arguments.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/common_flags.h"
#include "tools/cli/parser.h"

namespace crownhead::cli {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

// Splits at spaces, except within single quotes.
std::vector<std::string> Words(std::string_view line) {
  std::vector<std::string> words;
  bool quoted = false;
  for (const std::string_view part : absl::StrSplit(line, '\'')) {
    if (quoted) {
      words.emplace_back(part);
    } else {
      for (const auto word : absl::StrSplit(part, ' ', absl::SkipEmpty())) words.emplace_back(word);
    }
    quoted = !quoted;
  }
  return words;
}

void ExpectRefusal(std::string_view line, int status, std::string_view cause) {
  SCOPED_TRACE(line);
  const Transcript run = Type(Words(line));
  EXPECT_EQ(run.status, status);
  EXPECT_EQ(run.out, "");
  EXPECT_THAT(run.err, StartsWith("crownhead: "));
  EXPECT_THAT(run.err, HasSubstr(cause));
  EXPECT_EQ(std::ranges::count(run.err, '\n'), 1);
}

TEST(Usage, HelpAndVersionWorkAlone) {
  EXPECT_THAT(Type({"--version"}).out, StartsWith("crownhead 0."));
  for (const Command& command : AllCommands()) {
    const std::string name(command.name);
    EXPECT_THAT(Type({"--help"}).out, HasSubstr(command.summary));
    const Transcript help = Type({name, "--help"});
    EXPECT_EQ(help.status, 0);
    EXPECT_THAT(help.out, HasSubstr("Examples:\n  # "));
    EXPECT_EQ(Type({"help", name}).out, help.out);
  }
}

TEST(Usage, EveryExampleUsesRealFlags) {
  for (const Command& command : AllCommands()) {
    for (const Example& example : command.examples) {
      EXPECT_EQ(ErrorOf(Parse(command, Words(example.arguments))), "no error");
    }
  }
}

TEST(Usage, SlipsGetASuggestion) {
  ExpectRefusal("analyse", 2, "did you mean analyze?");
  ExpectRefusal("perft --dpeth 3", 2, "did you mean --depth?");
  ExpectRefusal("perft depth 3", 2, "did you mean --depth?");
  ExpectRefusal("moves --game flyng", 2, "did you mean flying?");
  ExpectRefusal("play --human wite", 2, "did you mean white?");
  ExpectRefusal("match --first reduction=off", 2, "did you mean reductions?");
  ExpectRefusal("analyze B:W21:B1", 2, "goes after --position");
}

TEST(Usage, SenselessValuesNameTheFlag) {
  for (const char* depth :
       {"0", "-3", "abc", "2.5", "201", "99999999999999999999", "''", "'1 2'"}) {
    ExpectRefusal(std::string("analyze --depth ") + depth, 2, "--depth takes a whole number");
  }
  for (const char* time : {"5", "0s", "-1s", "inf", "soon"}) {
    ExpectRefusal(std::string("analyze --time ") + time, 2, "--time takes a time");
  }
  for (const char* nodes : {"0", "1,5", "1.000", "nan", "1e99"}) {
    ExpectRefusal(std::string("analyze --nodes ") + nodes, 2, "--nodes takes a whole number");
  }
  ExpectRefusal("analyze --threads 0", 2, "--threads takes");
  ExpectRefusal("analyze --hash 0", 2, "--hash takes");
  ExpectRefusal("analyze --lines none", 2, "or 'all'");
  ExpectRefusal("analyze --cpu z80", 2, "portable, popcnt, avx2, vnni or avx512");
  ExpectRefusal("analyze --infinite --time 1s", 2, "--infinite cannot be used with --time");
  ExpectRefusal("analyze --depth", 2, "--depth needs a value");
  ExpectRefusal("analyze --depth --json", 2, "--depth needs a value");
  ExpectRefusal("analyze --json=no", 2, "--json takes no value");
  ExpectRefusal("analyze --=", 2, "has no flag");
  ExpectRefusal("analyze --", 2, "unexpected");
  ExpectRefusal("moves --adjacent lines", 2, "checkers has no rule about adjacent");
  ExpectRefusal("moves --game tictactoe-dynamic --adjacent any", 2, "no adjacent rule 'any'");
  ExpectRefusal("solve --game checkers", 2, "too large to solve");
  ExpectRefusal("solve --export xml", 2, "json or csv");
  ExpectRefusal("perft", 2, "needs a depth");
  ExpectRefusal("play --level 11", 2, "from 1 to 10");
  ExpectRefusal("play --human red,black", 2, "--human both");
  ExpectRefusal("match --games 7", 2, "an even number");
  ExpectRefusal("match --sprt 10,0", 2, "the lower first");
  ExpectRefusal("match --second depth=x", 2, "depth in --second takes");
  ExpectRefusal("moves --position B:W21:B1 --positions -", 2, "cannot be used with");
}

TEST(Usage, BadInputIsStatusOne) {
  ExpectRefusal("moves --position B:W33:B1", 1, "--position: square 33 is off the board");
  ExpectRefusal("moves --moves '11-15 22-18 9-13'", 1, "move 3, '9-13': you must capture: 15x22");
  ExpectRefusal("moves --positions no-such-file", 1, "cannot open 'no-such-file'");
  ExpectRefusal("moves --positions .", 1, "cannot read '.'");
  ExpectRefusal("analyze --hash 4000000000", 1, "not enough memory");
  ExpectRefusal("match --opening-plies 0 --openings unbalanced", 1, "no such opening");
}

// The command must warn of these flags, in this order, and of nothing else.
void ExpectIdle(std::string_view line, std::string_view flags, const std::string& input = "") {
  const Transcript run = Type(Words(line), input);
  EXPECT_EQ(run.status, 0) << line << run.err;
  std::vector<std::string> idle;
  for (const std::string_view warning : absl::StrSplit(run.err, '\n', absl::SkipEmpty())) {
    const std::string_view rest = absl::StripPrefix(warning, "crownhead: warning: ");
    idle.emplace_back(rest.substr(0, rest.find(" does nothing ")));
  }
  EXPECT_EQ(absl::StrJoin(idle, ", "), flags) << line;
}

TEST(Usage, AFlagThatDoesNothingInTheGameGetsAWarning) {
  ExpectIdle("analyze --depth 1 --hash 1 --threads 1 --tablebases off --eval learned", "");
  ExpectIdle("analyze --game super --depth 1 --algorithm maxn --tablebases off", "");
  ExpectIdle("analyze --game tictactoe --tablebases off", "--tablebases");
  ExpectIdle("analyze --game tictactoe --depth 1 --eval learned --lines 2", "--depth, --eval");
  ExpectIdle("perft --game super --depth 1 --routes", "--routes");
  ExpectIdle("perft --game flying --depth 1 --routes", "");
  ExpectIdle("play --game tictactoe --level 10 --time 1s", "--time");
  ExpectIdle("review - --depth 1 --algorithm maxn", "--algorithm", "11-15 *");
  ExpectIdle("review - --depth 1 --algorithm maxn", "", "[Variant \"super\"] d3-e4 *");
  ExpectIdle("convert - --game flying", "--game", "[Variant \"super\"] d3-e4 *");
  ExpectIdle("convert - --game flying", "", "11-15 *");
}

TEST(Usage, AFlagThatDoesNothingBesideTheOthersGetsAWarning) {
  ExpectIdle("play --human both --level 3 --tablebases off", "--level");
  ExpectIdle("play --level 2 --depth 9", "--depth");
  ExpectIdle("play --level 9 --depth 2", "");
  ExpectIdle("tablebase info --count 3 --distances 2 --threads 1",
             "--count, --distances, --threads");
  ExpectIdle("tablebase sample --pieces 2 --count 1 --slice 1k-1k", "--slice");
  ExpectIdle("match --games 2 --depth 1 --first depth=2 --patience 1s", "--patience");
  ExpectIdle("match --games 2 --depth 1 --first depth=2 --second random,level=3",
             "--depth, level in --second");
  ExpectIdle("match --game tictactoe --games 2 --second tablebases=off", "tablebases in --second");
}

TEST(Usage, AValueIsTakenAsItIs) {
  for (const std::string value : {"", "--", "-x", "++", "[[aa]]", "[a,b]", "{}", "a=b"})
    EXPECT_EQ(Must(Parse(ServeCommand(), Words("--host=" + value))).Text({"host"}), value);
}

TEST(Usage, NumbersAreReadAsPeopleWriteThem) {
  const std::vector<Command> commands = AllCommands();
  const Command analyze = *std::ranges::find(commands, "analyze", &Command::name);
  const auto given = [&](std::string_view line) { return Must(Parse(analyze, Words(line))); };
  for (const char* nodes : {"1500000", "1,500,000", "1_500_000", "1.5M", "1500k", "15e5"}) {
    EXPECT_EQ(Must(given(std::string("--nodes=") + nodes).Count(kNodesFlag, 1)), 1'500'000U)
        << nodes;
  }
  for (const char* size : {"2048", "2048MB", "2g", "'2 GB'", "2GiB"}) {
    EXPECT_EQ(Must(given(std::string("--hash ") + size).Megabytes(kHashFlag)), 2048U) << size;
  }
  for (const char* time : {"1.5s", "1500ms", "'1.5 sec'", "1.5S"}) {
    EXPECT_EQ(Must(given(std::string("\u2014time ") + time).Duration(kTimeFlag)),
              std::chrono::milliseconds(1500));
  }
}

TEST(Usage, OutputThatCannotBeWrittenIsAFailure) {
  std::istringstream in;
  std::ostream full(nullptr);
  std::ostringstream err;
  EXPECT_EQ(cli::Run(Words("moves"), {in, full, err}), 1);
  EXPECT_EQ(err.str(), "crownhead: cannot write the output\n");
}

}  // namespace
}  // namespace crownhead::cli
