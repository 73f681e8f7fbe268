#include "editor/tools/dragging.h"

#include <algorithm>

#include "editor/selection_edits.h"
#include "editor/tools/straighten.h"
#include "notebook/scene.h"

namespace boru::editor {
namespace {

constexpr double kDragSlopPx = 2;
// Of a stroke as it was written.
constexpr double kMostStrokeScale = 32;

}  // namespace

Dragging::Dragging(Workbench& bench, const PointerEvent& landing, const Grip& grip)
    : bench_(bench),
      selection_(*bench.selection()),
      grip_(grip),
      start_pt_(bench.to_page(selection_.page, landing.newest().at_px)) {
  for (const StrokeKey key : selection_.keys) {
    const double scale = bench.document.ink(selection_.page)->find(key)->stroke->transform.scale();
    least_scale_ = std::max(least_scale_, std::min(1.0, 1 / (kMostStrokeScale * scale)));
    most_scale_ = std::min(most_scale_, std::max(1.0, kMostStrokeScale / scale));
  }
}

void Dragging::follow(const PointerEvent& event) {
  const Point at_pt = bench_.to_page(selection_.page, event.newest().at_px);
  if (!transform_) {
    if (distance(at_pt, start_pt_) * bench_.viewport.px_per_pt() < kDragSlopPx) return;
    bench_.document.set_lifted(selection_.page, selection_.keys, true);
  }
  transform_ = transform_to(at_pt);
}

Transform Dragging::transform_to(Point at_pt) const {
  if (grip_.kind == Grip::Kind::kMove) return Transform::move(at_pt - start_pt_);
  const Point from = start_pt_ - grip_.pivot_pt;
  const Point to = at_pt - grip_.pivot_pt;
  const Point ratio = Point{dot(from, to), cross(from, to)} / dot(from, from);
  const Point x_axis = grip_.kind == Grip::Kind::kScale ? Point{std::clamp(ratio.x, least_scale_, most_scale_), 0}
                                                        : snapped_to_compass(unit(ratio));
  // On the pivot itself the pointer has no direction.
  if (!(length(x_axis) > 0)) return {};
  return Transform::move(Point{} - grip_.pivot_pt).then({x_axis, grip_.pivot_pt});
}

void Dragging::abandon() {
  if (transform_) bench_.document.set_lifted(selection_.page, selection_.keys, false);
}

void Dragging::finish() {
  abandon();
  if (!transform_) return;
  const Transform to_canvas = bench_.to_canvas(selection_.page);
  const Point centre_px = to_canvas((*transform_)(selection_.bounds_pt.centre()));
  const PageId target = bench_.pages()[bench_.viewport.page_nearest(centre_px)].id;
  if (target == selection_.page || grip_.kind != Grip::Kind::kMove || !bench_.document.is_ready(target)) {
    transform_selection(bench_, *transform_);
  } else {
    move_selection_to(bench_, target, transform_->then(to_canvas).then(bench_.to_canvas(target).inverse()));
  }
}

void Dragging::add_marks(std::vector<Ink>& marks) const {
  const Transform to_canvas = bench_.to_canvas(selection_.page);
  const Transform shown = transform_.value_or(Transform{}).then(to_canvas);
  if (transform_) {
    const std::size_t first = marks.size();
    for (const StrokeKey key : selection_.keys) {
      transform(marks.emplace_back(bench_.document.ink(selection_.page)->find(key)->ink), shown);
    }
    sort_for_painting(std::span(marks).subspan(first), [](const Ink& ink) { return ink.role; });
  }
  Handles(bench_).add_marks(marks, to_canvas.inverse().then(shown));
}

}  // namespace boru::editor
