#include <agg_pixfmt_rgba.h>
#include <agg_rasterizer_scanline_aa.h>
#include <agg_renderer_base.h>
#include <agg_renderer_scanline.h>
#include <agg_scanline_u.h>

#include <cstring>
#include <memory>

#include "peers/peer.h"

namespace boru::bench {

Drawing agg_outlines(std::span<const Shape> shapes, Image& image) {
  return [shapes, &image, rasterizer = std::make_shared<agg::rasterizer_scanline_aa<>>()] {
    agg::rendering_buffer rows(reinterpret_cast<agg::int8u*>(image.pixels().data()), image.width_px(),
                               image.height_px(), image.width_px() * 4);
    agg::pixfmt_rgba32_pre pixels(rows);
    agg::renderer_base<agg::pixfmt_rgba32_pre> canvas(pixels);
    agg::scanline_u8 scanline;
    // Faster than AGG's own clear, which goes pixel by pixel.
    std::memset(image.pixels().data(), 255, image.pixels().size_bytes());
    for (const Shape& shape : shapes) {
      rasterizer->reset();
      for (const Polygon& polygon : shape) {
        rasterizer->move_to_d(polygon.back().x, polygon.back().y);
        for (const Point vertex : polygon) rasterizer->line_to_d(vertex.x, vertex.y);
      }
      agg::render_scanlines_aa_solid(*rasterizer, scanline, canvas, agg::rgba8(0, 0, 0));
    }
  };
}

}  // namespace boru::bench
