#include "editor/tools/toolbox.h"

#include "editor/tools/dragging.h"
#include "editor/tools/erasing.h"
#include "editor/tools/lassoing.h"
#include "editor/tools/marks.h"
#include "editor/tools/writing.h"

namespace boru::editor {

void Toolbox::begin(const PointerEvent& landing, Tool tool) {
  finish();
  end_hover();
  const Point at_px = landing.newest().at_px;
  if (bench_.read_only || bench_.document.cache().has_failed(bench_.pages()[bench_.viewport.page_nearest(at_px)].id)) {
    return;
  }
  const std::optional<Grip> grip =
      bench_.selection() && tool != Tool::kEraser ? Handles(bench_).grip_at(at_px) : std::nullopt;
  if (!grip) bench_.deselect();

  if (grip) {
    action_ = std::make_unique<Dragging>(bench_, landing, *grip);
  } else if (tool == Tool::kBrush) {
    action_ = std::make_unique<Writing>(bench_, landing);
  } else if (tool == Tool::kEraser) {
    action_ = std::make_unique<Erasing>(bench_, landing);
  } else {
    action_ = std::make_unique<Lassoing>(bench_, landing);
  }
  follow(landing);
}

void Toolbox::follow(const PointerEvent& event) {
  if (!action_) return;
  action_->follow(event);
  bench_.needs_drawing = true;
}

void Toolbox::finish() {
  if (!action_) return;
  bench_.needs_drawing = true;
  std::exchange(action_, nullptr)->finish();
}

void Toolbox::abandon() {
  if (!action_) return;
  bench_.needs_drawing = true;
  std::exchange(action_, nullptr)->abandon();
}

void Toolbox::hover(Point at_px, Tool tool) {
  if (tool == Tool::kLasso || bench_.read_only) {
    end_hover();
  } else if (!hover_ || hover_->at_px != at_px || hover_->tool != tool) {
    hover_ = {at_px, tool};
    bench_.needs_drawing = true;
  }
}

void Toolbox::end_hover() {
  if (std::exchange(hover_, std::nullopt)) bench_.needs_drawing = true;
}

std::vector<Ink> Toolbox::marks() const {
  std::vector<Ink> marks;
  if (action_) {
    action_->add_marks(marks);
    return marks;
  }
  if (bench_.selection()) Handles(bench_).add_marks(marks);
  if (hover_) add_hover_mark(marks);
  return marks;
}

void Toolbox::add_hover_mark(std::vector<Ink>& marks) const {
  if (hover_->tool == Tool::kEraser) {
    add_eraser_outline(marks, hover_->at_px, bench_.settings);
    return;
  }
  // The dot that this brush would leave here.
  Ink dot = ink_of({.samples = {Sample{}}, .brush = bench_.brush});
  transform(dot, {{bench_.viewport.px_per_pt(), 0}, hover_->at_px});
  add_outline(marks, dot.nib.at(dot.pieces[0][0]), 1 / bench_.viewport.pixel_ratio());
}

}  // namespace boru::editor
