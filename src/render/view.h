#pragma once

#include "geometry/box.h"

namespace boru {

inline constexpr double kMinPxPerPt = 0.001;
inline constexpr double kMaxPxPerPt = 1000;

/// Which part of a page a picture shows, and how large.
struct View {
  /// The page point at the picture's top left corner.
  Point origin_pt;
  double px_per_pt = 1;
  int width_px = 0;
  int height_px = 0;

  Point to_px(Point on_page_pt) const { return (on_page_pt - origin_pt) * px_per_pt; }
  Point to_pt(Point in_picture_px) const { return origin_pt + in_picture_px / px_per_pt; }
  Box area_pt() const { return Box::at(origin_pt, width_px / px_per_pt, height_px / px_per_pt); }

  /// The view of a rectangle of this one's pixels.
  View part(int left_px, int top_px, int part_width_px, int part_height_px) const {
    return {to_pt({static_cast<double>(left_px), static_cast<double>(top_px)}), px_per_pt, part_width_px,
            part_height_px};
  }
};

/// The smallest view that holds `area_pt`. Throws Error if its picture would be too large.
View view_of(const Box& area_pt, double px_per_pt);

}  // namespace boru
