#include <string>
#include <utility>

#include "api/review/notes.h"
#include "api/review/reports.h"

namespace crownhead::review {

std::string PdnReport(FiledGame game, const GameReview& review) {
  Annotate(game, NotesOf(game, review));
  return FormatPdn(std::move(game));
}

}  // namespace crownhead::review
