#include "editor/display/mark_layer.h"

namespace boru::editor {

Box MarkLayer::update(std::span<const Ink> marks, const View& view) {
  Box changed = std::exchange(marked_px_, {});
  wipe(sheet_, changed);
  if (marks.empty()) return changed;

  if (!painter_) painter_.emplace();
  if (sheet_.width_px() != view.width_px || sheet_.height_px() != view.height_px) {
    sheet_ = gl::Target(view.width_px, view.height_px, GL_RGBA8);
    gpu::InkPainter::clear(sheet_, kTransparent);
  }
  std::vector<const Ink*> in_order;
  in_order.reserve(marks.size());
  for (const Ink& mark : marks) {
    in_order.push_back(&mark);
    marked_px_.add(whole_pixels(mapped(bounds(mark), {{view.px_per_pt, 0}}).grown(2)));
  }
  painter_->paint(in_order, kTransparent, view, sheet_);
  changed.add(marked_px_);
  return changed;
}

void MarkLayer::show(const Screen& screen, const Box& clip) const {
  if (marked_px_.empty()) return;
  screen.show(clip.intersection(marked_px_), sheet_, Box::at({}, sheet_.width_px(), sheet_.height_px()));
}

}  // namespace boru::editor
