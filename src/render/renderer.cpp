#include "render/renderer.h"

#include <algorithm>

namespace boru {
namespace {

/// Paints over the pixels that lie wholly off the page.
void clip_to_page(const Scene& scene, const View& view, Image& image) {
  const auto within = [](double px, int limit) { return static_cast<int>(std::clamp<double>(px, 0, limit)); };
  const Point first_px = view.to_px(scene.area_pt.corner());
  const Point last_px = view.to_px({scene.area_pt.right, scene.area_pt.bottom});
  const int left = within(std::floor(first_px.x), view.width_px);
  const int right = within(std::ceil(last_px.x), view.width_px);
  const int top = within(std::floor(first_px.y), view.height_px);
  const int bottom = within(std::ceil(last_px.y), view.height_px);

  const Pixel paper = premultiplied(scene.paper);
  for (int y = 0; y < view.height_px; ++y) {
    const std::span<Pixel> row = image.row(y);
    const bool on_page = y >= top && y < bottom;
    std::fill(row.begin(), on_page ? row.begin() + left : row.end(), paper);
    std::fill(row.begin() + right, row.end(), paper);
  }
}

}  // namespace

Image Renderer::render(const Scene& scene, const View& view) {
  Image image(view.width_px, view.height_px);
  draw(scene.inks, scene.paper, view, image);
  clip_to_page(scene, view, image);
  return image;
}

}  // namespace boru
