#include "notebook/page_ink.h"

#include <limits>
#include <tuple>

#include "notebook/legible.h"

namespace boru {

void PageInk::set_format(const PageFormat& format) {
  format_ = format;
  index_ = SpatialIndex<InkedStroke>(format.area_pt());
  for (auto& [key, inked] : strokes_) {
    inked.ink.color = legible(inked.stroke->brush, format.paper.color);
    index_.insert(inked);
  }
}

Box PageInk::put(StrokeKey key, StrokePtr stroke) {
  Box changed;
  if (const auto old = strokes_.find(key); old != strokes_.end()) {
    changed = changed_by(old->second);
    index_.remove(old->second);
    whiteouts_.erase(key);
    strokes_.erase(old);
  }
  if (!stroke) return changed;

  Ink ink = ink_of(*stroke);
  ink.color = legible(stroke->brush, format_.paper.color);
  InkedStroke& inked = strokes_[key];
  inked = {.key = key, .stroke = std::move(stroke), .ink = std::move(ink)};
  inked.bounds = bounds(inked.ink);
  index_.insert(inked);
  if (inked.ink.role == Role::kWhiteout) whiteouts_.insert(key);
  changed.add(changed_by(inked));
  return changed;
}

Box PageInk::set_lifted(StrokeKey key, bool lifted) {
  InkedStroke& inked = strokes_.at(key);
  inked.lifted = lifted;
  return inked.bounds;
}

Box PageInk::changed_by(const InkedStroke& inked) const {
  // A whiteout sets how deep the highlights of the whole page sink.
  return inked.ink.role == Role::kWhiteout ? format_.area_pt() : inked.bounds;
}

const InkedStroke* PageInk::find(StrokeKey key) const {
  const auto found = strokes_.find(key);
  return found == strokes_.end() ? nullptr : &found->second;
}

Layers PageInk::layers(const Box& area_pt) const {
  constexpr StrokeKey kNone = std::numeric_limits<StrokeKey>::max();
  // The order of sort_for_painting, for a few strokes out of many: by the next whiteout, then highlights first.
  std::vector<std::tuple<StrokeKey, bool, StrokeKey, const Ink*>> order;
  for (const InkedStroke* inked : touching(area_pt)) {
    if (inked->lifted) continue;
    const auto whiteout = whiteouts_.lower_bound(inked->key);
    order.emplace_back(whiteout == whiteouts_.end() ? kNone : *whiteout, inked->ink.role != Role::kHighlight,
                       inked->key, &inked->ink);
  }
  std::ranges::sort(order);

  Layers layers;
  for (const auto& [whiteout, over_highlights, key, ink] : order) {
    (whiteout == kNone && over_highlights ? layers.upper : layers.lower).push_back(ink);
  }
  return layers;
}

}  // namespace boru
