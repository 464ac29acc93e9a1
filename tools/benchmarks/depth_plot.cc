#include "tools/benchmarks/depth_plot.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "absl/strings/str_format.h"

namespace crownhead {
namespace {

constexpr double kLeft = 70;
constexpr double kTop = 45;
constexpr double kRight = 600;
constexpr double kBottom = 405;
constexpr double kWidth = 900;
constexpr double kLegendLine = 22;
constexpr int kMostDepthMarks = 15;
// The clock tells nothing finer.
constexpr double kLeastSeconds = 1e-7;

// The colour-blind can tell these apart.
constexpr std::array kColours = {"#0072b2", "#d55e00", "#009e73", "#cc79a7",
                                 "#e69f00", "#56b4e9", "#000000", "#999999"};

struct Curve {
  const BenchRun* run;
  const char* colour;
  bool is_earlier;
};

double Decade(const Cost& cost) { return std::log10(std::max(cost.seconds, kLeastSeconds)); }

// Time is on a logarithmic scale, so that the slope is the branching factor.
class Axes {
 public:
  explicit Axes(std::span<const Curve> curves) {
    std::vector<double> decades;
    for (const Curve& curve : curves) {
      deepest_ = std::max(deepest_, curve.run->depth());
      for (const Cost& cost : curve.run->result.to_depth) decades.push_back(Decade(cost));
    }
    if (decades.empty()) return;
    lowest_ = static_cast<int>(std::floor(std::ranges::min(decades)));
    highest_ = static_cast<int>(std::floor(std::ranges::max(decades))) + 1;
  }

  double X(int depth) const { return std::lerp(kLeft, kRight, (depth - 1.0) / (deepest_ - 1)); }
  double Y(double decade) const {
    return std::lerp(kBottom, kTop, (decade - lowest_) / (highest_ - lowest_));
  }

  void Draw(std::string& svg) const {
    for (int decade = lowest_; decade <= highest_; ++decade) {
      absl::StrAppendFormat(
          &svg,
          R"(<path d="M%g %.1fH%g" stroke="#ddd"/><text x="%g" y="%.1f" text-anchor="end">%s</text>)"
          "\n",
          kLeft, Y(decade), kRight, kLeft - 8, Y(decade) + 4, DecadeText(decade));
    }
    const int step = (deepest_ - 1) / kMostDepthMarks + 1;
    for (int depth = step; depth <= deepest_; depth += step) {
      absl::StrAppendFormat(
          &svg,
          R"(<path d="M%.1f %gV%g" stroke="#eee"/><text x="%.1f" y="%g" text-anchor="middle">%d</text>)"
          "\n",
          X(depth), kTop, kBottom, X(depth), kBottom + 20, depth);
    }
    absl::StrAppendFormat(&svg,
                          R"(<text x="%g" y="%g" text-anchor="middle">depth in plies</text>)"
                          "\n",
                          (kLeft + kRight) / 2, kBottom + 42);
  }

 private:
  static std::string DecadeText(int decade) {
    if (decade >= 0) return absl::StrFormat("%g s", std::pow(10, decade));
    return decade >= -3 ? absl::StrFormat("%g ms", std::pow(10, decade + 3))
                        : absl::StrFormat("%g µs", std::pow(10, decade + 6));
  }

  int deepest_ = 2;
  int lowest_ = 0;
  int highest_ = 1;
};

void Draw(const Curve& curve, const Axes& axes, double legend_y, std::string& svg) {
  std::string points;
  for (int depth = 0; const Cost& cost : curve.run->result.to_depth)
    absl::StrAppendFormat(&points, "%.1f,%.1f ", axes.X(++depth), axes.Y(Decade(cost)));
  absl::StrAppendFormat(
      &svg,
      R"(<g fill="none" stroke="%s" stroke-width="2" stroke-dasharray="%s"><polyline points="%s"/><path d="M%g %gh28"/></g><text x="%g" y="%g">%s%s</text>)"
      "\n",
      curve.colour, curve.is_earlier ? "5 4" : "none", points, kRight + 20, legend_y, kRight + 56,
      legend_y + 4, Label(*curve.run), curve.is_earlier ? ", saved" : "");
}

}  // namespace

std::string DepthPlot(std::span<const BenchRun> runs, std::span<const BenchRun> earlier) {
  std::vector<Curve> curves;
  for (size_t index = 0; const BenchRun& run : runs) {
    const char* const colour = kColours[index++ % kColours.size()];
    curves.push_back({&run, colour, false});
    if (const BenchRun* other = FindRun(earlier, run, run.threads))
      curves.push_back({other, colour, true});
  }
  const double height =
      std::max(kBottom + 55, kTop + kLegendLine * static_cast<double>(curves.size()));
  std::string svg = absl::StrFormat(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="%g" height="%g" viewBox="0 0 %g %g" font-family="sans-serif" font-size="13">
<title>Time against depth</title>
<rect width="100%%" height="100%%" fill="#fff"/>
<text x="%g" y="26" font-size="16">Time to complete each depth</text>
)",
      kWidth, height, kWidth, height, kLeft);
  const Axes axes(curves);
  axes.Draw(svg);
  for (int row = 0; const Curve& curve : curves) Draw(curve, axes, kTop + kLegendLine * row++, svg);
  return svg + "</svg>\n";
}

}  // namespace crownhead
