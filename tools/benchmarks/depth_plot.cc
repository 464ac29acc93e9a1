#include "tools/benchmarks/depth_plot.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "api/wording.h"
#include "tools/markup.h"

namespace crownhead {
namespace {

constexpr double kLeft = 70;
constexpr double kTop = 45;
constexpr double kRight = 600;
constexpr double kBottom = 405;
constexpr double kWidth = 980;
constexpr double kLegendLine = 22;
constexpr int kMostDepthMarks = 15;
// The clock tells nothing finer.
constexpr double kLeastSeconds = 1e-7;

// The colour-blind can tell these apart.
constexpr std::array kColours = {"#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9",
                                 "#000000", "#999999", "#882255", "#999933", "#332288"};

struct Curve {
  const BenchRun* run;
  const char* colour;
  bool is_earlier;
};

Markup Caption(double x, double y, const char* anchor, const absl::AlphaNum& text) {
  return TextTag("text", {{"x", x}, {"y", y}, {"text-anchor", anchor}}, text);
}

// The cost is on a logarithmic scale, so that the slope is the branching factor.
class Axes {
 public:
  Axes(std::span<const Curve> curves, Measure measure) : measure_(measure) {
    std::vector<double> decades;
    for (const Curve& curve : curves) {
      deepest_ = std::max(deepest_, curve.run->depth());
      for (const Cost& cost : curve.run->result.to_depth) decades.push_back(Decade(cost));
    }
    if (decades.empty()) return;
    lowest_ = static_cast<int>(std::floor(std::ranges::min(decades)));
    highest_ = static_cast<int>(std::floor(std::ranges::max(decades))) + 1;
  }

  double Decade(const Cost& cost) const {
    return std::log10(measure_ == Measure::kTime ? std::max(cost.seconds, kLeastSeconds)
                                                 : std::max(static_cast<double>(cost.nodes), 1.0));
  }

  double X(int depth) const { return std::lerp(kLeft, kRight, (depth - 1.0) / (deepest_ - 1)); }
  double Y(double decade) const {
    return std::lerp(kBottom, kTop, (decade - lowest_) / (highest_ - lowest_));
  }

  void Draw(Markup& svg) const {
    for (int decade = lowest_; decade <= highest_; ++decade) {
      svg.Add(Tag("path", {{"d", absl::StrCat("M", kLeft, " ", Y(decade), "H", kRight)},
                           {"stroke", "#ddd"}}));
      svg.Add(Caption(kLeft - 8, Y(decade) + 4, "end", DecadeText(decade)));
    }
    const int step = (deepest_ - 1) / kMostDepthMarks + 1;
    for (int depth = step; depth <= deepest_; depth += step) {
      svg.Add(Tag("path", {{"d", absl::StrCat("M", X(depth), " ", kTop, "V", kBottom)},
                           {"stroke", "#eee"}}));
      svg.Add(Caption(X(depth), kBottom + 20, "middle", depth));
    }
    svg.Add(Caption((kLeft + kRight) / 2, kBottom + 42, "middle", "depth in plies"));
  }

 private:
  std::string DecadeText(int decade) const {
    if (measure_ == Measure::kNodes) return Abbreviated(std::pow(10, decade));
    if (decade >= 0) return absl::StrFormat("%g s", std::pow(10, decade));
    return decade >= -3 ? absl::StrFormat("%g ms", std::pow(10, decade + 3))
                        : absl::StrFormat("%g µs", std::pow(10, decade + 6));
  }

  Measure measure_;
  int deepest_ = 2;
  int lowest_ = 0;
  int highest_ = 1;
};

void Draw(const Curve& curve, const Axes& axes, double legend_y, Markup& svg) {
  std::string points;
  for (int depth = 0; const Cost& cost : curve.run->result.to_depth)
    absl::StrAppendFormat(&points, "%.1f,%.1f ", axes.X(++depth), axes.Y(axes.Decade(cost)));
  svg.Add(Tag("g",
              {{"fill", "none"},
               {"stroke", curve.colour},
               {"stroke-width", 2},
               {"stroke-dasharray", curve.is_earlier ? "5 4" : "none"}},
              {Tag("polyline", {{"points", points}}),
               Tag("path", {{"d", absl::StrCat("M", kRight + 20, " ", legend_y, "h28")}})}));
  svg.Add(Caption(kRight + 56, legend_y + 4, "start",
                  Label(*curve.run) + (curve.is_earlier ? ", saved" : "")));
}

}  // namespace

std::string DepthPlot(std::span<const BenchRun> runs, std::span<const BenchRun> earlier,
                      Measure measure) {
  const std::string cost = measure == Measure::kTime ? "Time" : "Nodes";
  std::vector<Curve> curves;
  for (size_t index = 0; const BenchRun& run : runs) {
    const char* const colour = kColours[index++ % kColours.size()];
    curves.push_back({&run, colour, false});
    if (const BenchRun* other = FindRun(earlier, run, run.threads))
      curves.push_back({other, colour, true});
  }
  const double height =
      std::max(kBottom + 55, kTop + kLegendLine * static_cast<double>(curves.size()));
  Markup svg = Tag("svg",
                   {{"xmlns", "http://www.w3.org/2000/svg"},
                    {"width", kWidth},
                    {"height", height},
                    {"viewBox", absl::StrCat("0 0 ", kWidth, " ", height)},
                    {"font-family", "sans-serif"},
                    {"font-size", 13}},
                   {TextTag("title", {}, cost + " against depth"),
                    Tag("rect", {{"width", "100%"}, {"height", "100%"}, {"fill", "#fff"}}),
                    TextTag("text", {{"x", kLeft}, {"y", 26}, {"font-size", 16}},
                            cost + " to complete each depth")});
  const Axes axes(curves, measure);
  axes.Draw(svg);
  for (int row = 0; const Curve& curve : curves) Draw(curve, axes, kTop + kLegendLine * row++, svg);
  return svg.Format();
}

}  // namespace crownhead
