#include "ink/stroke.h"

#include <algorithm>

#include "ink/registry.h"

namespace boru {

void erase(Stroke& stroke, Stretch stretch) {
  std::vector<Stretch>& erased = stroke.erased;
  const auto first = std::ranges::lower_bound(erased, stretch.from, {}, &Stretch::to);
  const auto last = std::ranges::upper_bound(erased, stretch.to, {}, &Stretch::from);
  if (first < last) stretch = {std::min(stretch.from, first->from), std::max(stretch.to, std::prev(last)->to)};
  erased.insert(erased.erase(first, last), stretch);
}

void reink(Stroke& stroke, const Brush& brush) {
  if (stroke.role != Role::kInk) return;
  const Color color = stroke.brush.color;
  stroke.brush = brush;
  stroke.role = brush_kind(brush.kind).role;
  // Black would make a poor highlight, so a stroke that becomes one takes the highlighter's colour.
  if (stroke.role == Role::kInk) stroke.brush.color = color;
}

}  // namespace boru
