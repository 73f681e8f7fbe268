#include "editor/tools/erasing.h"

#include <algorithm>

#include "editor/tools/marks.h"

namespace boru::editor {
namespace {

/// The stroke without those stretches, or null if that is all of it.
StrokePtr what_is_left(const InkedStroke& inked, std::span<const Stretch> stretches) {
  const bool all_gone = std::ranges::all_of(inked.ink.pieces, [&](const std::vector<Stamp>& piece) {
    return std::ranges::any_of(
        stretches, [&](Stretch gone) { return gone.from <= piece.front().along && piece.back().along <= gone.to; });
  });
  if (all_gone) return nullptr;
  auto stroke = std::make_shared<Stroke>(*inked.stroke);
  for (const Stretch stretch : stretches) erase(*stroke, stretch);
  return stroke;
}

}  // namespace

void Erasing::follow(const PointerEvent& event) {
  for (const Reading& reading : event.readings) rub_to(reading.at_px);
}

void Erasing::rub_to(Point to_px) {
  const Point from_px = std::exchange(at_px_, to_px);
  const double radius_px = bench_.settings.eraser_diameter_px / 2;
  Changes changes;
  for (const std::size_t index : bench_.viewport.pages_near(Swipe(from_px, to_px, radius_px).bounds())) {
    const PageId id = bench_.pages()[index].id;
    const PageInk* page = bench_.document.ink(id);
    if (page == nullptr) continue;
    const Transform to_page = bench_.viewport.to_canvas(index).inverse();
    StrokeChanges strokes;
    rub(*page, Swipe(to_page(from_px), to_page(to_px), radius_px * to_page.scale()), strokes);
    if (!strokes.empty()) changes.strokes[id] = std::move(strokes);
  }
  if (changes.empty()) return;
  std::exchange(has_erased_, true) ? bench_.document.amend(std::move(changes)) : bench_.commit(std::move(changes));
}

void Erasing::rub(const PageInk& page, const Swipe& swipe, StrokeChanges& changes) const {
  const Settings& settings = bench_.settings;
  for (const InkedStroke* inked : page.touching(swipe.bounds().intersection(page.format().area_pt()))) {
    // Rubbing out a whiteout would bring ink back.
    const Role role = inked->ink.role;
    if (role == Role::kWhiteout || (settings.erase_highlights_only && role != Role::kHighlight)) continue;
    const std::vector<Stretch> stretches = swipe.touched(inked->ink);
    if (stretches.empty()) continue;
    changes[inked->key] = settings.eraser == EraserMode::kParts ? what_is_left(*inked, stretches) : nullptr;
  }
}

void Erasing::finish() {
  if (bench_.settings.eraser_returns && bench_.tool == Tool::kEraser) bench_.tool = Tool::kBrush;
}

void Erasing::abandon() {
  if (has_erased_) bench_.retract();
}

void Erasing::add_marks(std::vector<Ink>& marks) const { add_eraser_outline(marks, at_px_, bench_.settings); }

void add_eraser_outline(std::vector<Ink>& marks, Point at_px, const Settings& settings) {
  const double radius_px = settings.eraser_diameter_px / 2;
  add_outline(marks, {.centre = at_px, .long_radius = radius_px, .short_radius = radius_px}, 1);
}

}  // namespace boru::editor
