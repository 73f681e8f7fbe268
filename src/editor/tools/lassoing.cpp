#include "editor/tools/lassoing.h"

#include "editor/tools/marks.h"
#include "notebook/hit_test.h"

namespace boru::editor {
namespace {

constexpr double kLoopStepPx = 3;
constexpr double kTapReachPx = 8;

Box bounds_of(std::span<const Point> points) {
  Box box;
  for (const Point point : points) box.add(point);
  return box;
}

std::vector<StrokeKey> enclosed(const PageInk& page, std::span<const Point> loop_pt) {
  std::vector<StrokeKey> keys;
  for (const InkedStroke* inked : page.touching(bounds_of(loop_pt).intersection(page.format().area_pt()))) {
    if (encloses(loop_pt, inked->ink)) keys.push_back(inked->key);
  }
  return keys;
}

std::vector<StrokeKey> tapped(const PageInk& page, const Swipe& tap) {
  std::optional<std::pair<bool, StrokeKey>> top;
  for (const InkedStroke* inked : page.touching(tap.bounds())) {
    if (inked->ink.role == Role::kWhiteout || tap.touched(inked->ink).empty()) continue;
    top = std::max(top, std::optional(std::pair(inked->ink.role == Role::kInk, inked->key)));
  }
  return top ? std::vector{top->second} : std::vector<StrokeKey>{};
}

}  // namespace

void Lassoing::follow(const PointerEvent& event) {
  const double step_pt = kLoopStepPx / bench_.viewport.px_per_pt();
  for (const Reading& reading : event.readings) {
    const Point at_pt = bench_.to_page(page_, reading.at_px);
    if (loop_pt_.empty() || distance(loop_pt_.back(), at_pt) >= step_pt) loop_pt_.push_back(at_pt);
  }
}

std::vector<Point> Lassoing::loop_through(const Transform& transform) const {
  std::vector<Point> loop = loop_pt_;
  for (Point& point : loop) point = transform(point);
  return loop;
}

void Lassoing::finish() {
  const Transform to_canvas = bench_.to_canvas(page_);
  const Box bounds_px = mapped(bounds_of(loop_pt_), to_canvas);
  const bool is_tap = std::max(bounds_px.width(), bounds_px.height()) < kTapReachPx;
  for (const std::size_t index : bench_.viewport.pages_near(bounds_px)) {
    const PageId id = bench_.pages()[index].id;
    const PageInk* page = bench_.document.ink(id);
    if (page == nullptr) continue;
    const std::vector<Point> loop = loop_through(to_canvas.then(bench_.to_canvas(id).inverse()));
    std::vector<StrokeKey> keys =
        is_tap ? tapped(*page, Swipe(loop[0], loop[0], kTapReachPx / to_canvas.scale())) : enclosed(*page, loop);
    if (!bench_.selection() || keys.size() > bench_.selection()->keys.size()) bench_.select(id, std::move(keys));
  }
}

void Lassoing::add_marks(std::vector<Ink>& marks) const {
  add_dashed_line(marks, loop_through(bench_.to_canvas(page_)), bench_.viewport.canvas_px());
}

}  // namespace boru::editor
