#include "render/view.h"

#include "render/image.h"

namespace boru {

View view_of(const Box& area_pt, double px_per_pt) {
  // A size that is whole but for rounding must not gain a pixel.
  const auto whole_px = [&](double length_pt) { return std::max(1.0, std::ceil(length_pt * px_per_pt - 1e-4)); };
  const double width_px = whole_px(area_pt.width());
  const double height_px = whole_px(area_pt.height());
  check_image_size(width_px, height_px);
  return {area_pt.corner(), px_per_pt, static_cast<int>(width_px), static_cast<int>(height_px)};
}

}  // namespace boru
