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

/// Enough to reach 1 px/pt, where the picture stays small.
int enlargement_of(const View& view) {
  constexpr double kMostTimes = 4;
  constexpr double kLongestSidePx = 4096;
  const double room = kLongestSidePx / std::max(view.width_px, view.height_px);
  return std::max(1, static_cast<int>(std::min({1 / view.px_per_pt, kMostTimes, room})));
}

Image averaged_down(const Image& large, int times) {
  Image image(large.width_px() / times, large.height_px() / times);
  const auto mean = [count = times * times](int sum) { return static_cast<std::uint8_t>((sum + count / 2) / count); };
  for (int y = 0; y < image.height_px(); ++y) {
    for (int x = 0; x < image.width_px(); ++x) {
      int red = 0, green = 0, blue = 0, alpha = 0;
      for (int down = 0; down < times; ++down) {
        for (const Pixel pixel : large.row(y * times + down).subspan(std::size_t{1} * x * times, times)) {
          red += pixel.red, green += pixel.green, blue += pixel.blue, alpha += pixel.alpha;
        }
      }
      image.row(y)[x] = {mean(red), mean(green), mean(blue), mean(alpha)};
    }
  }
  return image;
}

}  // namespace

Image Renderer::render(std::span<const Ink> inks, Color paper, const View& view) {
  const int times = enlargement_of(view);
  const View enlarged{view.origin_pt, view.px_per_pt * times, view.width_px * times, view.height_px * times};
  Image image(enlarged.width_px, enlarged.height_px);
  draw(inks, paper, enlarged, image);
  if (times > 1) image = averaged_down(image, times);
  return image;
}

Image Renderer::render(const Scene& scene, const View& view) {
  Image image = render(scene.inks, scene.paper, view);
  clip_to_page(scene, view, image);
  return image;
}

}  // namespace boru
