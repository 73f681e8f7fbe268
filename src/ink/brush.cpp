#include "ink/brush.h"

#include <fmt/core.h>

#include "geometry/portable_math.h"
#include "ink/range.h"
#include "ink/registry.h"
#include "ink/sample.h"

namespace boru {
namespace {

void validate_extras(const Brush& brush, const BrushKind& kind) {
  for (const ExtraSetting& setting : kind.extras) {
    const auto found = brush.extras.find(setting.name);
    if (found == brush.extras.end()) throw Error(fmt::format("the setting {} is missing", setting.name));
    require_within(setting.name, found->second, setting.least, setting.most);
  }
  if (brush.extras.size() > kind.extras.size()) {
    throw Error(fmt::format("the brush has a setting that {} does not take", kind.name));
  }
}

}  // namespace

void validate(const Brush& brush) {
  const BrushKind& kind = brush_kind(brush.kind);
  if (brush.version < 1 || brush.version > kind.defaults.version) {
    throw Error(fmt::format("version {} of the brush {} is unknown to this Boru; a newer one may draw it",
                            brush.version, kind.name));
  }
  require_within("the long diameter", brush.long_pt, kMinNibPt, kMaxNibPt);
  require_within("the short diameter", brush.short_pt, kMinNibPt, brush.long_pt);
  require_within("the angle", brush.angle_deg, -360, 360);
  require_within("the sensitivity", brush.sensitivity, 0, kMaxSensitivity);
  require_within("the smoothing", brush.smoothing, 0, 1);
  validate_extras(brush, kind);
}

Nib nib_of(const Brush& brush) {
  if (brush_kind(brush.kind).shape != NibShape::kEllipse) return {};
  return {.axis = direction(brush.angle_deg), .short_pt = brush.short_pt, .round = false};
}

Brush recorded_width_brush(float width_pt, Color color) {
  Brush brush = default_brush("pen");
  brush.long_pt = brush.short_pt = std::clamp(width_pt, kMinNibPt, kMaxNibPt);
  brush.sensitivity = 0;
  brush.smoothing = 0;
  brush.color = color;
  brush.recorded_widths = true;
  return brush;
}

}  // namespace boru
