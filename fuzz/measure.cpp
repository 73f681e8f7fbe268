// A picture file, or else raw pixels, through the whole of a measurement.
#include "host/picture_file.h"
#include "measure/figures.h"
#include "measure/pen.h"
#include "measure/width_table.h"
#include "measure/wording.h"
#include "target.h"

namespace boru {
namespace {

/// Most changes break a compressed file, so any other input is a width, a magnification and then grey levels.
Image image_of(std::string_view bytes) {
  if (bytes.size() < 3 || bytes.starts_with("\x89PNG") || bytes.starts_with("\xFF\xD8")) return decode_picture(bytes);
  const int columns = 1 + static_cast<std::uint8_t>(bytes[0]);
  const int zoom = 1 + static_cast<std::uint8_t>(bytes[1]) % 4;
  const std::string_view levels = bytes.substr(2);
  Image image(columns * zoom, static_cast<int>(1 + std::min<std::size_t>(levels.size() / columns, 255)) * zoom);
  for (int y = 0; y < image.height_px(); ++y) {
    for (int x = 0; x < image.width_px(); ++x) {
      const auto level = static_cast<std::uint8_t>(levels[(y / zoom * columns + x / zoom) % levels.size()]);
      image.row(y)[x] = {level, level, level, 255};
    }
  }
  return image;
}

}  // namespace

void fuzz(std::string_view bytes) {
  constexpr std::size_t kMostPixels = 1'000'000;
  const std::optional<Image> image = unless_refused([&] { return image_of(bytes); });
  if (!image || image->pixels().size() > kMostPixels) return;
  unless_refused([&] {
    const measure::Evidence evidence = gather_evidence(picture_of(*image));
    const measure::Verdict verdict = judge(evidence);
    headline(verdict);
    width_table(evidence, verdict);
    width_chart(evidence, verdict);
    places_overlay(evidence, verdict);
    end_overlays(evidence, verdict);
    return brush_for(evidence, verdict);
  });
}

}  // namespace boru
