#include "tools/match/round.h"

#include <algorithm>
#include <cstddef>
#include <limits>
#include <sstream>

namespace crownhead::match {
namespace {

// Calls `visit` on each number, in the order of the log.
void ForEachNumber(auto& round, const auto& visit) {
  visit(round.index);
  for (size_t i = 0; i < round.efforts.size(); ++i) {
    for (auto& points : round.by_entrant[i]) visit(points);
    for (auto& points : round.by_side[i]) visit(points);
    auto& effort = round.efforts[i];
    for (auto* count : {&effort.searches, &effort.depth, &effort.nodes}) visit(*count);
    visit(effort.seconds);
    visit(effort.slowest);
    visit(effort.forfeits);
  }
}

}  // namespace

void Effort::Add(const Effort& more) {
  searches += more.searches;
  depth += more.depth;
  nodes += more.nodes;
  seconds += more.seconds;
  slowest = std::max(slowest, more.slowest);
  forfeits += more.forfeits;
}

std::string FormatRound(const Round& round) {
  std::ostringstream line;
  line.precision(std::numeric_limits<double>::max_digits10);
  ForEachNumber(round,
                [&line](auto number) { line << (line.view().empty() ? "" : " ") << number; });
  return line.str();
}

std::optional<Round> ParseRound(std::string_view line, int sides) {
  const std::vector points(sides, Round::Points(sides));
  Round round = {0, points, points, std::vector<Effort>(sides)};
  std::istringstream numbers{std::string(line)};
  ForEachNumber(round, [&numbers](auto& number) { numbers >> number; });
  const auto is_sound = [](const Round::Points& games) {
    return std::ranges::all_of(games, [](double point) { return point >= 0 && point <= 1; });
  };
  if (numbers.fail() || !numbers.eof() || !std::ranges::all_of(round.by_entrant, is_sound) ||
      !std::ranges::all_of(round.by_side, is_sound))
    return std::nullopt;
  return round;
}

}  // namespace crownhead::match
