#include <cairo.h>

#include <memory>
#include <numbers>

#include "peers/peer.h"

namespace boru::bench {
namespace {

std::shared_ptr<cairo_t> cairo_on(Image& image) {
  cairo_surface_t* surface =
      cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(image.pixels().data()), CAIRO_FORMAT_ARGB32,
                                          image.width_px(), image.height_px(), image.width_px() * 4);
  std::shared_ptr<cairo_t> cairo(cairo_create(surface), cairo_destroy);
  cairo_surface_destroy(surface);
  return cairo;
}

void start_page(cairo_t* cairo) {
  cairo_set_source_rgb(cairo, 1, 1, 1);
  cairo_paint(cairo);
  cairo_set_source_rgb(cairo, 0, 0, 0);
}

}  // namespace

Drawing cairo_stamps(std::span<const Ink> stamped_inks, const View& view, Image& image) {
  std::vector<cairo_matrix_t> circle_to_stamp;
  for (const Ink& ink : stamped_inks) {
    for (const std::vector<Stamp>& piece : ink.pieces) {
      for (const Stamp& stamp : piece) {
        const Ellipse nib = ink.nib.at(stamp);
        const Point along = nib.axis * (nib.long_radius * view.px_per_pt);
        const Point across = nib.across() * (nib.short_radius * view.px_per_pt);
        const Point centre = view.to_px(nib.centre);
        circle_to_stamp.push_back({along.x, along.y, across.x, across.y, centre.x, centre.y});
      }
    }
  }
  return [cairo = cairo_on(image), circle_to_stamp] {
    start_page(cairo.get());
    for (const cairo_matrix_t& matrix : circle_to_stamp) {
      cairo_set_matrix(cairo.get(), &matrix);
      cairo_arc(cairo.get(), 0, 0, 1, 0, 2 * std::numbers::pi);
      cairo_fill(cairo.get());
    }
  };
}

Drawing cairo_outlines(std::span<const Shape> shapes, Image& image) {
  const std::shared_ptr<cairo_t> cairo = cairo_on(image);
  std::vector<std::shared_ptr<cairo_path_t>> paths;
  for (const Shape& shape : shapes) {
    for (const Polygon& polygon : shape) {
      for (const Point vertex : polygon) cairo_line_to(cairo.get(), vertex.x, vertex.y);
      cairo_close_path(cairo.get());
      cairo_new_sub_path(cairo.get());
    }
    paths.emplace_back(cairo_copy_path(cairo.get()), cairo_path_destroy);
    cairo_new_path(cairo.get());
  }
  return [cairo, paths] {
    start_page(cairo.get());
    for (const std::shared_ptr<cairo_path_t>& path : paths) {
      cairo_append_path(cairo.get(), path.get());
      cairo_fill(cairo.get());
    }
  };
}

}  // namespace boru::bench
