#include <emscripten/bind.h>

#include <algorithm>
#include <bit>

#include "formats/boru/boru_file.h"
#include "formats/vector/pdf.h"
#include "formats/vector/svg.h"
#include "recorded_notebook.h"
#include "render/cpu/cpu_renderer.h"

namespace boru::js {
namespace {

constexpr double kPicturePxPerPt = 4;
// Safari refuses a canvas past 4096 x 4096 pixels in area, or four times that in one direction.
constexpr double kMostCanvasPixels = 16e6;
constexpr double kMostCanvasSidePx = 16'000;

val with_damage(const val& result, const RecordedNotebook& notebook) {
  return object({{"result", result}, {"damagedStrokes", notebook.damaged_strokes()}});
}

val entries_of_boru(const std::string& title, const val& records) {
  RecordedNotebook notebook(records);
  const std::vector<ArchiveEntry> entries =
      boru_entries({title, notebook.page_count()}, [&](std::size_t index) { return notebook.page(index); });
  const auto as_object = [](const ArchiveEntry& entry) {
    return object({{"name", entry.name}, {"bytes", to_js(entry.bytes)}, {"compress", entry.compress}});
  };
  return with_damage(array(entries, as_object), notebook);
}

/// Gives `draw` the scene of a Sheet of files.d.ts.
template <class Draw>
val drawn(const val& sheet, const Draw& draw) {
  RecordedNotebook notebook(sheet["records"]);
  Page page = notebook.page(0);
  if (sheet["fitted"].as<bool>()) {
    page.size.reset();
    page.paper.ruling = Ruling::kBlank;
  }
  if (!sheet["paper"].as<bool>()) page.paper = {.color = kTransparent};
  return with_damage(draw(scene_of(page)), notebook);
}

val sheet_to_svg(const val& sheet, const std::string& title) {
  return drawn(sheet, [&](const Scene& scene) { return to_js(write_svg(scene, scene.area_pt, title)); });
}

val sheet_to_pixels(const val& sheet) {
  return drawn(sheet, [](const Scene& scene) {
    const Box& area = scene.area_pt;
    const double px_per_pt = std::min({kPicturePxPerPt, std::sqrt(kMostCanvasPixels / (area.width() * area.height())),
                                       kMostCanvasSidePx / std::max(area.width(), area.height())});
    Image image = CpuRenderer().render(scene, view_of(area, px_per_pt));
    const std::span<Pixel> pixels = image.pixels();
    for (Pixel& pixel : pixels) {
      if (pixel.alpha != 255) pixel = std::bit_cast<Pixel>(straight(pixel));
    }
    return object({{"widthPx", image.width_px()},
                   {"heightPx", image.height_px()},
                   {"rgba", to_js({reinterpret_cast<const char*>(pixels.data()), pixels.size_bytes()})}});
  });
}

class PdfDraft {
 public:
  explicit PdfDraft(val deflate) : deflate_(std::move(deflate)) {}

  val add(const val& sheet) {
    const Deflate deflate = [&](std::string_view content) { return bytes_from(deflate_(to_js(content))); };
    return with_js_errors([&] {
      return drawn(sheet, [&](const Scene& scene) {
        pages_.push_back(pdf_page(scene, scene.area_pt, deflate));
        return val::undefined();
      });
    });
  }

  val finish(const std::string& title) const {
    return with_js_errors([&] { return to_js(write_pdf(pages_, title)); });
  }

 private:
  val deflate_;
  std::vector<PdfPage> pages_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(files_export) {
  emscripten::function("boruEntries", guarded<&entries_of_boru>);
  emscripten::function("toSvg", guarded<&sheet_to_svg>);
  emscripten::function("toPixels", guarded<&sheet_to_pixels>);
  emscripten::class_<PdfDraft>("PdfDraft")
      .constructor<val>()
      .function("add", &PdfDraft::add)
      .function("finish", &PdfDraft::finish);
}

}  // namespace boru::js
