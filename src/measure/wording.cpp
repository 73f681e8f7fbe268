#include "measure/wording.h"

#include <fmt/core.h>

#include <array>

namespace boru::measure {
namespace {

FitRow row_of(std::string law, const Fit& fit) {
  const auto with_error = [](double value, double error) { return fmt::format("{:.2f} ± {:.2f}", value, error); };
  const bool round = fit.law == Law::kRound;
  return {std::move(law), with_error(fit.long_px, fit.long_error_px),
          round ? "" : with_error(fit.short_px, fit.short_error_px),
          round ? "" : with_error(fit.angle_deg(), fit.angle_error_deg), fmt::format("{:.2f}", fit.residual_px)};
}

}  // namespace

std::string_view name_of(Model model) {
  return std::array{"nib", "round", "direction-width", "pressure", "unsure"}.at(static_cast<std::size_t>(model));
}

std::string_view name_of(EndShape shape) {
  return std::array{"cut", "round", "tapered", "unclear"}.at(static_cast<std::size_t>(shape));
}

std::string headline(const Verdict& verdict) {
  const Fit& fit = verdict.fit;
  const long angle_deg = std::lround(line_angle_deg(std::round(fit.angle_deg())));
  switch (verdict.model) {
    case Model::kNib:
      return fmt::format("An oriented nib, {:.1f} × {:.1f} px at {}°", fit.long_px, fit.short_px, angle_deg);
    case Model::kRound:
      return fmt::format("A round pen, {:.1f} px wide", fit.long_px);
    case Model::kDirectionWidth:
      return fmt::format("A round pen that follows direction, {:.1f} to {:.1f} px, thinnest at {}°", fit.short_px,
                         fit.long_px, angle_deg);
    case Model::kPressure:
      return "A round pen that follows pressure";
    case Model::kUnsure:
      break;
  }
  return "No pen could be read";
}

std::vector<FitRow> fit_rows(const Evidence& evidence, const Verdict& verdict) {
  if (verdict.model == Model::kUnsure) return {};
  return {{"law", "long, px", "short, px", "angle, deg", "residual, px"},
          row_of("ellipse", evidence.ellipse),
          row_of("power law", evidence.power),
          row_of("round", evidence.round)};
}

std::string end_counts(const Evidence& evidence) {
  std::string text;
  for (const EndShape shape : {EndShape::kCut, EndShape::kRound, EndShape::kTapered, EndShape::kUnclear}) {
    const std::ptrdiff_t count = std::ranges::count(evidence.ends, shape, &StrokeEnd::shape);
    if (count > 0) text += fmt::format("{}{} {}", text.empty() ? "" : ", ", count, name_of(shape));
  }
  return text.empty() ? "none found" : text;
}

}  // namespace boru::measure
