#include "measure/figures.h"

#include <fmt/core.h>

#include "measure/statistics.h"
#include "measure/wording.h"

namespace boru::measure {
namespace {

// These four stay apart for colour-blind readers, on light paper or dark.
constexpr std::string_view kBlue = "#2b8be6";
constexpr std::string_view kOrange = "#e8730c";
constexpr std::string_view kGreen = "#12b886";
constexpr std::string_view kGrey = "#8a8f98";

std::string svg(const Box& area, std::string_view label, std::string_view body) {
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="{} {} {} {}" role="img" aria-label="{}" fill="none">{}</svg>)",
      area.left, area.top, area.width(), area.height(), label, body);
}

/// A line of the same weight on the screen at any enlargement.
std::string fine_line(std::string_view color, double width) {
  return fmt::format(R"(stroke="{}" stroke-width="{}" vector-effect="non-scaling-stroke")", color, width);
}

std::string ellipse_element(const Ellipse& shape, std::string_view paint) {
  return fmt::format(
      R"svg(<ellipse rx="{:.2f}" ry="{:.2f}" transform="matrix({:.4f} {:.4f} {:.4f} {:.4f} {:.2f} {:.2f})" {}/>)svg",
      shape.long_radius, shape.short_radius, shape.axis.x, shape.axis.y, shape.across().x, shape.across().y,
      shape.centre.x, shape.centre.y, paint);
}

Box whole_picture(const Evidence& evidence) { return Box::at({}, evidence.width_px, evidence.height_px); }

/// Widths from 0 to `top_px` against directions from -90° to 90°.
class Chart {
 public:
  static constexpr Box kArea{0, 0, 520, 300};

  explicit Chart(double most_px) {
    const double decade = std::pow(10, std::floor(std::log10(most_px / 6)));
    for (const double times : {10, 5, 2, 1}) {
      if (6 * times * decade >= most_px) step_px_ = times * decade;
    }
    steps_ = static_cast<int>(std::ceil(most_px / step_px_));
  }

  double top_px() const { return steps_ * step_px_; }

  Point at(double direction_deg, double width_px) const {
    return {mix(kPlot.left, kPlot.right, direction_deg / 180 + 0.5), mix(kPlot.bottom, kPlot.top, width_px / top_px())};
  }

  std::string step(char command, double direction_deg, double width_px) const {
    const Point place = at(direction_deg, std::min(width_px, top_px()));
    return fmt::format("{}{:.1f} {:.1f}", command, place.x, place.y);
  }

  static std::string text(Point place, std::string_view anchor, std::string_view words) {
    return fmt::format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}" font-size="13" fill="currentColor">{}</text>)",
                       place.x, place.y, anchor, words);
  }

  std::string axes() const {
    std::string lines;
    std::string labels =
        text({kPlot.centre().x, kArea.bottom - 4}, "middle", "direction of the stroke; 0° is horizontal");
    for (int direction_deg = -90; direction_deg <= 90; direction_deg += 30) {
      lines += step('M', direction_deg, 0) + step('L', direction_deg, top_px());
      labels += text(at(direction_deg, 0) + Point{0, 17}, "middle", fmt::format("{}°", direction_deg));
    }
    for (int i = 0; i <= steps_; ++i) {
      lines += step('M', -90, i * step_px_) + step('L', 90, i * step_px_);
      labels += text(at(-90, i * step_px_) + Point{-6, 4}, "end",
                     fmt::format("{:g}{}", i * step_px_, i == steps_ ? " px" : ""));
    }
    return fmt::format(R"(<path d="{}" stroke="currentColor" opacity="0.14"/>{})", lines, labels);
  }

  /// The law's curve, and its key as entry `place` of the legend.
  std::string curve(const WidthLaw& law, std::string_view name, std::string_view color, bool chosen, int place) const {
    const Point key{kPlot.left + 120 * place, 12};
    std::string path = fmt::format("M{} {}h22", key.x, key.y);
    for (int direction_deg = -90; direction_deg <= 90; ++direction_deg) {
      path += step(direction_deg == -90 ? 'M' : 'L', direction_deg, law.width_px(Heading::of_degrees(direction_deg)));
    }
    return fmt::format(R"(<path d="{}" stroke="{}" {}/>)", path, color,
                       chosen ? R"(stroke-width="2.2")" : R"(stroke-width="1.4" stroke-dasharray="5 4")") +
           text(key + Point{28, 4}, "start", name);
  }

 private:
  static constexpr Box kPlot{52, 32, 504, 258};

  double step_px_ = 1;
  int steps_ = 1;
};

}  // namespace

Overlay places_overlay(const Evidence& evidence, const Verdict& verdict) {
  // Nearer than this, the lines would run together on a screen.
  const double apart_px = std::max(evidence.width_px, evidence.height_px) / 160.0;
  const int stride = std::max(2, static_cast<int>(apart_px / evidence.spacing_px));
  std::string used;
  std::string left_out;
  for (const Chord& chord : chords_for(evidence, verdict.fit)) {
    if (chord.place % stride != 0) continue;
    (counts(verdict, chord) ? used : left_out) +=
        fmt::format("M{:.1f} {:.1f}L{:.1f} {:.1f}", chord.from.at.x, chord.from.at.y, chord.to.at.x, chord.to.at.y);
  }
  const std::string marks =
      fmt::format(R"(<rect width="100%" height="100%" fill="#fff" opacity="0.35"/><path d="{}" {}/><path d="{}" {}/>)",
                  used, fine_line(kGreen, 1.3), left_out, fine_line(kOrange, 1.3));
  const char* caption = left_out.empty()
                            ? "Widths were read along the green lines."
                            : "Widths were read along the green lines. The orange ones do not fit this pen.";
  return {whole_picture(evidence), svg(whole_picture(evidence), "The places measured", marks),
          used.empty() ? "" : caption};
}

std::vector<Overlay> end_overlays(const Evidence& evidence, const Verdict& verdict) {
  constexpr std::size_t kMost = 6;
  if (verdict.model == Model::kUnsure) return {};
  std::vector<StrokeEnd> ends = evidence.ends;
  if (verdict.ends != EndShape::kUnclear)
    std::erase_if(ends, [](const StrokeEnd& end) { return end.shape == EndShape::kUnclear; });
  const auto side_px = std::min<double>(
      {std::ceil(2 * verdict.fit.long_px + 6), whole_picture(evidence).width(), whole_picture(evidence).height()});
  const auto start = [&](double centre, int limit) {
    return std::clamp(std::round(centre - side_px / 2), 0.0, limit - side_px);
  };
  std::vector<Overlay> overlays;
  const std::size_t count = std::min(kMost, ends.size());
  for (std::size_t i = 0; i < count; ++i) {
    const StrokeEnd& end = ends[i * ends.size() / count];
    const Point centre = end.outline.centre;
    const Box area_px =
        Box::at({start(centre.x, evidence.width_px), start(centre.y, evidence.height_px)}, side_px, side_px);
    const std::string mark =
        end.shape == EndShape::kUnclear ? "" : ellipse_element(end.outline, fine_line(kGreen, 1.5));
    overlays.push_back({area_px, svg(area_px, "A stroke's end", mark), std::string(name_of(end.shape))});
  }
  return overlays;
}

std::string width_chart(const Evidence& evidence, const Verdict& verdict) {
  constexpr std::size_t kMostDots = 2000;
  const std::span<const Chord> chords = chords_for(evidence, verdict.fit);
  if (chords.empty()) return "";
  const Chart chart(1.1 * std::max(quantile(each(chords, &Chord::width_px), 0.9), verdict.fit.long_px));
  std::string dots;
  for (std::size_t i = 0; i < chords.size(); i += 1 + chords.size() / kMostDots) {
    if (chords[i].width_px < chart.top_px())
      dots += chart.step('M', chords[i].heading.degrees(), chords[i].width_px) + "h0";
  }
  std::string body =
      chart.axes() +
      fmt::format(R"(<path d="{}" stroke="{}" stroke-width="3" stroke-linecap="round" opacity="0.5"/>)", dots, kGreen);
  if (verdict.model != Model::kUnsure) {
    body += chart.curve(evidence.round, "round", kGrey, verdict.fit.law == Law::kRound, 2) +
            chart.curve(evidence.power, "power law", kOrange, verdict.fit.law == Law::kPower, 1) +
            chart.curve(evidence.ellipse, "ellipse", kBlue, verdict.fit.law == Law::kEllipse, 0);
  }
  return svg(Chart::kArea, "Width against direction", body);
}

std::string nib_figure(const Verdict& verdict) {
  constexpr double kRadius = 40;
  if (verdict.model == Model::kUnsure) return "";
  const double short_radius = std::max(1.0, kRadius * verdict.fit.short_px / verdict.fit.long_px);
  std::string body = R"(<path d="M-50 0H50M0 -50V50" stroke="currentColor" opacity="0.2"/>)";
  if (verdict.model == Model::kNib) {
    body += ellipse_element({{}, verdict.fit.nib().axis, kRadius, short_radius}, R"(fill="currentColor")");
  } else {
    body += fmt::format(R"(<circle r="{}" fill="currentColor" opacity="0.3"/><circle r="{:.1f}" fill="currentColor"/>)",
                        kRadius, short_radius);
  }
  return svg({-50, -50, 50, 50}, "The pen's tip", body);
}

}  // namespace boru::measure
