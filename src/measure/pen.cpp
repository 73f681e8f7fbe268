#include "measure/pen.h"

#include "ink/registry.h"

namespace boru::measure {
namespace {

// A flatter nib's hairlines would vanish.
constexpr double kFlattestRatio = 20;

std::string_view kind_for(Model model) {
  if (model == Model::kNib) return "fountain";
  return model == Model::kDirectionWidth ? "leaky-ballpoint" : "pen";
}

/// Chalk from a blackboard would not show on white paper.
bool is_pale(Color color) { return std::min({color.red, color.green, color.blue}) > 170; }

float rounded(double value, double steps_per_unit) {
  return static_cast<float>(std::round(value * steps_per_unit) / steps_per_unit);
}

}  // namespace

std::optional<Brush> brush_for(const Evidence& evidence, const Verdict& verdict, std::optional<double> px_per_pt) {
  if (verdict.model == Model::kUnsure) return std::nullopt;
  Brush brush = default_brush(kind_for(verdict.model));
  double long_px = verdict.fit.long_px;
  double short_px = std::max(verdict.fit.short_px, long_px / kFlattestRatio);
  if (verdict.model == Model::kPressure) {
    // The lightest touch gives the thinnest line of the picture, and the hardest its thickest.
    brush.sensitivity = std::max(brush.sensitivity, rounded(2 * (long_px - short_px) / (long_px + short_px), 100));
    long_px = short_px = (long_px + short_px) / 2;
  } else if (verdict.model == Model::kRound) {
    if (verdict.fit.residual_px < 0.03 * long_px) brush.sensitivity = 0;
  } else {
    brush.angle_deg = rounded(verdict.fit.angle_deg(), 10);
  }
  const double scale = px_per_pt.value_or(long_px / brush.long_pt);
  brush.long_pt = rounded(long_px / scale, 1000);
  brush.short_pt = rounded(short_px / scale, 1000);
  if (!is_pale(evidence.color)) brush.color = evidence.color;
  validate(brush);
  return brush;
}

}  // namespace boru::measure
