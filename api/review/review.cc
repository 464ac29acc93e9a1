#include "api/review/review.h"

#include <algorithm>
#include <memory>
#include <utility>

#include "absl/status/status.h"
#include "api/review/grading.h"
#include "engine/base/errors.h"

namespace crownhead::review {
namespace {

constexpr uint64_t kUsualNodes = 1'000'000;
constexpr uint64_t kUsualFourPlayerNodes = 150'000;
constexpr size_t kLongestBetterLine = 10;

// The main line, cut wherever a game cannot simply go on: at a new set-up, and at a draw that the
// players did not claim.
struct Stretch {
  std::unique_ptr<GameState> game;
  bool continues = false;  // Whether the next starts where this ends.
};

absl::StatusOr<std::vector<Stretch>> StretchesOf(const FiledGame& filed,
                                                 std::vector<ReviewedMove>& moves) {
  std::vector<Stretch> stretches;
  stretches.push_back({filed.replayed.new_game->Clone()});
  for (const record::Element& element : filed.record.body) {
    if (element.kind == record::Element::Kind::kSetUp)
      stretches.push_back({element.set_up->Clone()});
    if (element.kind != record::Element::Kind::kMove) continue;
    std::string position = stretches.back().game->PositionText();
    if (stretches.back().game->Result().has_value()) {
      stretches.back().continues = true;
      std::vector<std::string> warnings;
      ASSIGN_OR_RETURN(stretches.emplace_back().game, filed.variant->Load(position, warnings));
    }
    Advance(element, stretches.back().game);
    moves.push_back({stretches.back().game->played().back(), element.round, element.opens_round,
                     std::move(position)});
  }
  return stretches;
}

class Reviewer {
 public:
  Reviewer(const VariantInfo& info, Analyst& analyst, const ReviewOptions& options)
      : info_(info),
        analyst_(analyst),
        request_{.limits = options.limits, .features = options.features, .stop = options.stop} {
    if (request_.limits.empty())
      request_.limits.nodes = info.players == 2 ? kUsualNodes : kUsualFourPlayerNodes;
  }

  absl::StatusOr<Appraisal> Appraise(const GameState& game) {
    if (const std::optional<GameResult> result = game.Result())
      return Appraisal{ProspectsOf(game, result->winners), Source::kTable};
    ASSIGN_OR_RETURN(const Analysis analysis, Search(game));
    return AppraisalOf(game, analysis);
  }

  // `game` is before the move, whose `after` is known.
  absl::Status Judge(const GameState& game, ReviewedMove& reviewed) {
    if (game.LegalMoves().size() == 1) {
      reviewed.before = reviewed.after;
      return absl::OkStatus();
    }
    ASSIGN_OR_RETURN(Analysis analysis, Search(game));
    reviewed.before = AppraisalOf(game, analysis);
    if (reviewed.move.text == kResign) return absl::OkStatus();

    const int side = game.ToMove() % game.sides();
    const auto is_played = [&](const AnalysisLine& line) {
      return line.moves[0].text == reviewed.move.text;
    };
    const auto weigh = [&](const Prospects& instead) {
      // A search of the move itself knows more than one of the position before it.
      const Prospects& got = reviewed.after.prospects;
      reviewed.loss = std::max(instead[side] - got[side], 0.0);
      reviewed.grade = GradeOf(reviewed.loss, game.sides());
      if (!reviewed.before.proof.has_value())
        reviewed.before.prospects = reviewed.loss > 0 ? instead : got;
    };
    weigh(Prospects(reviewed.before.prospects));
    if (is_played(analysis.lines[0])) {
      if (!reviewed.is_error() || reviewed.before.proof.has_value()) {
        weigh(reviewed.after.prospects);
        return absl::OkStatus();
      }
      // The search would have gone wrong in the same way, so its second choice is the one to try.
      ASSIGN_OR_RETURN(analysis, Search(game, 2));
      std::erase_if(analysis.lines, is_played);
      weigh(ProspectsOf(info_, game, analysis.lines[0]));
    }

    // The played move has had a search to itself. Before it is blamed, so does the better one.
    AnalysisLine& better = analysis.lines[0];
    if (reviewed.is_error() && !reviewed.before.proof.has_value()) {
      ASSIGN_OR_RETURN(const Appraisal instead, Appraise(*game.After(better.moves[0])));
      if (instead.prospects[side] < reviewed.before.prospects[side]) weigh(instead.prospects);
    }
    if (!reviewed.is_error()) return absl::OkStatus();
    better.moves.resize(std::min(better.moves.size(), kLongestBetterLine));
    reviewed.better = std::move(better);
    return absl::OkStatus();
  }

 private:
  absl::StatusOr<Analysis> Search(const GameState& game, int lines = 1) {
    request_.lines = lines;
    absl::StatusOr<Analysis> analysis = analyst_.Analyze(game, request_);
    if (request_.stop.stop_requested()) return absl::CancelledError("interrupted");
    return analysis;
  }

  Appraisal AppraisalOf(const GameState& game, const Analysis& analysis) const {
    return {ProspectsOf(info_, game, analysis.lines[0]),
            analysis.proof ? std::optional(analysis.proof->source) : std::nullopt};
  }

  const VariantInfo& info_;
  Analyst& analyst_;
  SearchRequest request_;
};

}  // namespace

std::optional<Source> ReviewedMove::proof() const {
  if (!is_error() || !before.proof.has_value() || !after.proof.has_value()) return std::nullopt;
  return before.proof == Source::kTable && after.proof == Source::kTable ? Source::kTable
                                                                         : Source::kSearch;
}

// It goes from the last move to the first, so that each search starts with what came of it.
absl::StatusOr<GameReview> Review(const FiledGame& game, Analyst& analyst,
                                  const ReviewOptions& options) {
  const VariantInfo& info = game.variant->info();
  GameReview review{.opening = OpeningOf(game)};
  ASSIGN_OR_RETURN(const std::vector<Stretch> stretches, StretchesOf(game, review.moves));
  analyst.Forget();
  Reviewer reviewer(info, analyst, options);
  auto move = review.moves.rbegin();
  Appraisal next;
  for (size_t i = stretches.size(); i-- > 0 && move != review.moves.rend();) {
    GameState& state = *stretches[i].game;
    if (!stretches[i].continues) {
      ASSIGN_OR_RETURN(next, reviewer.Appraise(state));
    }
    for (; !state.played().empty(); ++move) {
      state.Undo();
      move->after = next;
      RETURN_IF_ERROR(reviewer.Judge(state, *move));
      next = move->before;
      if (options.on_move) options.on_move();
    }
  }
  review.players = Summarize(review.moves, info.players, info.sides);
  review.turning_point = FindTurningPoint(review.moves, info.sides);
  return review;
}

}  // namespace crownhead::review
