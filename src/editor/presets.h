#pragma once

#include <string_view>
#include <vector>

#include "ink/brush_kind.h"

namespace boru::editor {

struct Preset {
  std::string_view title;
  Brush brush;
};

/// Settings to start from. The first is the kind's default.
std::vector<Preset> presets_of(const BrushKind& kind);

}  // namespace boru::editor
