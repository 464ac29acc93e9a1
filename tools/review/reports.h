// The forms that a review is written in.

#ifndef TOOLS_REVIEW_REPORTS_H_
#define TOOLS_REVIEW_REPORTS_H_

#include <string>
#include <string_view>

#include "search/facade/filed_game.h"
#include "search/review/review.h"
#include "tools/json/json.h"

namespace crownhead::review {

// A summary with a graph, for a terminal so many columns wide.
std::string TextReport(const FiledGame& game, const GameReview& review, int columns);

// The game with all that it had, and the review's marks, comments and better lines.
std::string PdnReport(FiledGame game, const GameReview& review);

Json JsonReport(const FiledGame& game, const GameReview& review);

// A page is its opening, a report for each game, and its closing. It needs no other file.
std::string HtmlOpening(std::string_view title);
std::string HtmlReport(const FiledGame& game, const GameReview& review);
inline constexpr std::string_view kHtmlClosing = "</main>\n</body>\n</html>\n";

}  // namespace crownhead::review

#endif  // TOOLS_REVIEW_REPORTS_H_
