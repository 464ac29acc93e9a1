// A review in the forms that people read.

#pragma once

#include <string>
#include <string_view>

#include "api/records/filed_game.h"
#include "api/review/habits.h"
#include "api/review/review.h"

namespace crownhead::review {

// A summary with a graph, for a terminal so many columns wide.
std::string TextReport(const FiledGame& game, const GameReview& review, int columns);
std::string TextReport(const Habits& habits, int columns);

// A page is its opening, a report for each game, and its closing. It needs no other file.
std::string HtmlOpening(std::string_view title);
std::string HtmlReport(const FiledGame& game, const GameReview& review);
std::string HtmlReport(const Habits& habits);
inline constexpr std::string_view kHtmlClosing = "</main>\n</body>\n</html>\n";

}  // namespace crownhead::review
