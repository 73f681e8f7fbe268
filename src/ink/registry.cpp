#include "ink/registry.h"

#include <fmt/core.h>

#include "ink/error.h"

namespace boru {

namespace brushes {
#define BORU_BRUSH(describe) BrushKind describe();
#include "ink/brushes/kinds.inc"
#undef BORU_BRUSH
}  // namespace brushes

namespace {

BrushKind with_named_defaults(BrushKind kind) {
  kind.defaults.kind = kind.name;
  return kind;
}

}  // namespace

std::span<const BrushKind> brush_kinds() {
  static const std::vector<BrushKind> kinds = {
#define BORU_BRUSH(describe) with_named_defaults(brushes::describe()),
#include "ink/brushes/kinds.inc"
#undef BORU_BRUSH
  };
  return kinds;
}

const BrushKind& brush_kind(std::string_view name) {
  for (const BrushKind& kind : brush_kinds()) {
    if (kind.name == name) return kind;
  }
  std::string known;
  for (const BrushKind& kind : brush_kinds()) {
    known += fmt::format("{}{}", known.empty() ? "" : ", ", kind.name);
  }
  throw Error(fmt::format("there is no brush \"{}\"; the brushes are {}", name, known));
}

Brush default_brush(std::string_view kind_name) { return brush_kind(kind_name).defaults; }

}  // namespace boru
