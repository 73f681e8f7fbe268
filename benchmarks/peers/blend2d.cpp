#include <blend2d/blend2d.h>

#include "peers/peer.h"

namespace boru::bench {

Drawing blend2d_outlines(std::span<const Shape> shapes, Image& image) {
  std::vector<BLPath> paths;
  for (const Shape& shape : shapes) {
    BLPath& path = paths.emplace_back();
    for (const Polygon& polygon : shape) {
      path.move_to(polygon.back().x, polygon.back().y);
      for (const Point vertex : polygon) path.line_to(vertex.x, vertex.y);
    }
  }
  BLImage target;
  target.create_from_data(image.width_px(), image.height_px(), BL_FORMAT_PRGB32, image.pixels().data(),
                          image.width_px() * 4);
  return [context = BLContext(target), paths]() mutable {
    context.fill_all(BLRgba32(0xFFFFFFFF));
    context.set_fill_style(BLRgba32(0xFF000000));
    for (const BLPath& path : paths) context.fill_path(path);
    context.flush(BL_CONTEXT_FLUSH_SYNC);
  };
}

}  // namespace boru::bench
