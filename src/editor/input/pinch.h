#pragma once

#include <deque>
#include <span>

#include "editor/input/navigator.h"

namespace boru::editor {

/// Keeps the desk under a set of fingers. One pans; two or more also zoom, once they have clearly spread or closed.
class Pinch {
 public:
  Pinch(const Viewport& viewport, std::span<const Point> fingers_px);

  void follow(Navigator& navigator, std::span<const Point> fingers_px, double time_ms);
  /// How fast the fingers were panning just before `time_ms`.
  Point velocity_px_per_ms(double time_ms) const;

 private:
  struct Passing {
    Point at_px;
    double time_ms = 0;
  };

  Point desk_pt_;
  double zoom_;
  double spread_px_;
  bool zooms_ = false;
  std::deque<Passing> trail_;
};

}  // namespace boru::editor
