#include <fmt/format.h>

#include "bench.h"
#include "host/files.h"
#include "host/png.h"
#include "peers/peer.h"

namespace boru::bench {

double skia_outlines_median_ms(std::span<const Shape> shapes, Image& image) {
  std::string path_data;
  for (const Shape& shape : shapes) {
    for (const Polygon& polygon : shape) {
      path_data += 'M';
      for (const Point vertex : polygon) path_data += fmt::format("{:.3f} {:.3f} ", vertex.x, vertex.y);
      path_data += 'Z';
    }
    path_data += '\n';
  }
  const std::string paths = scratch_folder() / "paths.txt";
  const std::string picture = scratch_folder() / "skia.png";
  write_file(paths, path_data);
  const std::string script = BORU_SOURCE_DIR "/benchmarks/js/skia.js";
  const Finished skia = run_program(
      {"node", script, paths, std::to_string(image.width_px()), std::to_string(image.height_px()), picture});
  image = decode_png(read_file(picture));
  return std::stod(skia.output);
}

}  // namespace boru::bench
