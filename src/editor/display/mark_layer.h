#pragma once

#include "editor/display/screen.h"
#include "render/gpu/ink_painter.h"

namespace boru::editor {

/// A clear sheet over the canvas, for what the tools show.
class MarkLayer {
 public:
  /// Replaces the marks. Returns the pixels that have changed.
  Box update(std::span<const Ink> marks, const View& view);
  void show(const Screen& screen, const Box& clip) const;

 private:
  /// Its own, because a painter's scratch texture grows to its largest target, and tiles are fastest with a small one.
  std::optional<gpu::InkPainter> painter_;
  gl::Target sheet_;
  Box marked_px_;
};

}  // namespace boru::editor
