#include "formats/inkml/pens.h"

#include <algorithm>
#include <cmath>

#include "formats/css_color.h"
#include "formats/pen_file.h"
#include "formats/text.h"
#include "formats/units.h"
#include "ink/registry.h"
#include "ink/sample.h"

namespace boru::inkml {
namespace {

/// Office draws a highlighter by masking the page with an opaque colour.
constexpr std::uint8_t kMaskAlpha = 128;

/// A length with no unit counts as points, like the coordinates beside it.
std::optional<double> length_pt(xml::Element property) {
  const double length = property.number("value").value_or(0);
  if (length <= 0) return std::nullopt;
  const double pt = length * pt_per(lower_case(property.attribute("units"))).value_or(1);
  return std::clamp<double>(pt, kMinNibPt, kMaxNibPt);
}

Color color_with_alpha(std::string_view text, std::uint8_t alpha) {
  Color color = parse_css_color(text.substr(text.starts_with('\\') ? 1 : 0));
  if (color.opaque()) color.alpha = alpha;
  return color;
}

void read_property(BrushProperties& properties, xml::Element property) {
  const std::string_view name = property.attribute("name");
  const std::string_view value = property.attribute("value");
  if (value.empty()) return;
  if (name == "width") properties.width_pt = length_pt(property);
  if (name == "height") properties.height_pt = length_pt(property);
  if (name == "color") properties.color = color_with_alpha(value, properties.color.alpha);
  if (name == "transparency") {
    properties.color.alpha = static_cast<std::uint8_t>(255 - std::clamp(*property.number("value"), 0.0, 255.0));
  }
  if (name == "tip") properties.rectangular = value == "rectangle";
  if (name == "ignorePressure") properties.ignores_pressure = value == "1" || lower_case(value) == "true";
  if (name == "rasterOp") properties.role = value == "maskPen" ? Role::kHighlight : Role::kInk;
  if (name == kPenProperty) properties.exact = read_pen(value).brush;
}

}  // namespace

void BrushProperties::read(xml::Element brush) {
  exact.reset();
  for (const xml::Element property : brush.children()) {
    if (property.name() == "brushProperty") read_property(*this, property);
  }
  // InkML has no eraser. Wacom's is a white brush that is named one.
  if (color == kWhite && lower_case(brush.attribute("id")).find("eraser") != std::string::npos) role = Role::kWhiteout;
}

Brush BrushProperties::brush() const {
  if (exact) return *exact;
  const bool highlights = role == Role::kHighlight;
  Brush result = default_brush(highlights ? "highlighter" : "fountain");
  if (width_pt || height_pt) {
    const auto across_pt = static_cast<float>(width_pt ? *width_pt : *height_pt);
    const auto down_pt = static_cast<float>(height_pt ? *height_pt : *width_pt);
    if (across_pt == down_pt && !highlights) result = default_brush("pen");
    result.long_pt = std::max(across_pt, down_pt);
    result.short_pt = std::min(across_pt, down_pt);
    result.angle_deg = down_pt > across_pt ? 90 : 0;
  }
  if (ignores_pressure) result.sensitivity = 0;
  result.color = color;
  if (highlights && color.opaque()) result.color.alpha = kMaskAlpha;
  return result;
}

}  // namespace boru::inkml
