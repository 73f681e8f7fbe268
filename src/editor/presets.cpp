#include "editor/presets.h"

namespace boru::editor {

std::vector<Preset> presets_of(const BrushKind& kind) {
  std::vector<Preset> presets{{"Default", kind.defaults}};
  if (kind.name != "fountain") return presets;

  const auto add = [&](std::string_view title, float long_pt, float short_pt, float angle_deg, float sensitivity) {
    Brush& brush = presets.emplace_back(Preset{title, kind.defaults}).brush;
    brush.long_pt = long_pt;
    brush.short_pt = short_pt;
    brush.angle_deg = angle_deg;
    brush.sensitivity = sensitivity;
  };
  // An edged pen, whose hairline rises to the right.
  add("Italic", 3.6F, 0.8F, 40, 0.25F);
  // The reed is cut the other way, so the hairline falls to the right and the headline is broad.
  add("Devanagari", 3.6F, 0.9F, -45, 0.25F);
  // A left hand leans the nib the other way, and pushes where a right hand pulls, so its pressure counts for less.
  add("Left-handed", 2.8F, 1.1F, -20, 0.3F);
  return presets;
}

}  // namespace boru::editor
