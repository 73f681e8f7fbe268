#include <fmt/core.h>

#include <mutex>
#include <shared_mutex>
#include <thread>

#include "cli/command.h"
#include "cli/page_jobs.h"
#include "cli/page_range.h"
#include "cli/pen_options.h"
#include "formats/css_color.h"
#include "formats/text.h"
#include "formats/vector/pdf.h"
#include "formats/vector/svg.h"
#include "host/files.h"
#include "host/gzip.h"
#include "host/notebook_file.h"
#include "host/png.h"
#include "render/cpu/cpu_renderer.h"
#include "render/egl/egl_renderer.h"
#include "render/reference/reference_renderer.h"

namespace boru::cli {
namespace {

constexpr double kDefaultPxPerPt = 2;
/// Each page under way holds a picture, so more than this takes --threads.
constexpr std::size_t kDefaultPagesAtOnce = 4;
/// Larger pictures are made one at a time.
constexpr double kMostPixelsSideBySide = 40e6;
constexpr int kPdfDeflateLevel = 6;

std::optional<Color> chosen_background(const Arguments& arguments) {
  if (!arguments.has("--background")) return std::nullopt;
  const std::string text = lower_case(arguments.text("--background"));
  return text == "none" ? kTransparent : naming("--background", [&] { return parse_css_color(text); });
}

std::string chosen_renderer(const Arguments& arguments) {
  std::string name = arguments.has("--renderer") ? lower_case(arguments.text("--renderer")) : "cpu";
  if (name == "cpu" || name == "gpu" || name == "reference") return name;
  throw Error(fmt::format("--renderer: \"{}\" is not cpu, gpu or reference", name));
}

/// The chosen pages of the input, drawn as the options say.
class Rendering {
 public:
  explicit Rendering(const Arguments& arguments)
      : input_(arguments.text("IN")),
        output_(arguments.text("--output")),
        pen_(arguments),
        px_per_pt_(arguments.number("--scale", kMinPxPerPt, kMaxPxPerPt).value_or(kDefaultPxPerPt)),
        area_pt_(arguments.rectangle("--area")),
        spacing_pt_(arguments.number("--stamps", 0.01, 1000)),
        background_(chosen_background(arguments)),
        renderer_(chosen_renderer(arguments)),
        threads_(arguments.whole_number("--threads", 1, kMostThreads)),
        file_(input_),
        pages_(naming("--page", [&] {
          return parse_pages(arguments.has("--page") ? arguments.text("--page") : "1-", file_.page_count());
        })) {}

  void write_pngs() {
    // A GL context belongs to one thread.
    const std::size_t at_once = renderer_ == "gpu" ? 1 : pages_at_once();
    std::vector<std::unique_ptr<Renderer>> renderers(at_once);
    for (std::unique_ptr<Renderer>& renderer : renderers) renderer = make_renderer(thread_count() / at_once);
    std::shared_mutex memory;
    write_each(at_once, [&](const Scene& scene, const Box& area_pt, std::size_t thread) {
      const View view = view_of(area_pt, px_per_pt_);
      const auto draw = [&](auto /*lock*/) { return encode_png(renderers[thread]->render(scene, view), px_per_pt_); };
      const bool is_huge = static_cast<double>(view.width_px) * view.height_px > kMostPixelsSideBySide;
      return is_huge ? draw(std::unique_lock(memory)) : draw(std::shared_lock(memory));
    });
  }

  void write_svgs() {
    write_each(pages_at_once(), [&](const Scene& scene, const Box& area_pt, std::size_t /*thread*/) {
      return write_svg(scene, area_pt, file_.title());
    });
  }

  void write_one_pdf() {
    std::vector<PdfPage> made(pages_.size());
    run_page_jobs(pages_.size(), pages_at_once(), [&](std::size_t job, std::size_t /*thread*/) {
      made[job] = draw_page(job, [](const Scene& scene, const Box& area_pt) {
        return pdf_page(scene, area_pt,
                        [](std::string_view content) { return zlib_packed(content, kPdfDeflateLevel); });
      });
    });
    write_file(output_, write_pdf(made, file_.title()));
  }

  const std::vector<std::string>& warnings() const { return file_.warnings(); }

 private:
  std::size_t thread_count() const { return threads_.value_or(std::max(1U, std::thread::hardware_concurrency())); }

  std::size_t pages_at_once() const {
    return std::min({pages_.size(), thread_count(), threads_ ? thread_count() : kDefaultPagesAtOnce});
  }

  std::unique_ptr<Renderer> make_renderer(std::size_t threads) const {
    if (renderer_ == "gpu") return std::make_unique<EglRenderer>();
    if (renderer_ == "reference") return std::make_unique<ReferenceRenderer>();
    return std::make_unique<CpuRenderer>(static_cast<int>(threads));
  }

  template <class Draw>
  std::invoke_result_t<Draw, Scene, Box> draw_page(std::size_t job, const Draw& draw) {
    Page page = file_.page(pages_[job]);
    return naming(file_.page_count() == 1 ? input_ : fmt::format("{}: page {}", input_, pages_[job] + 1), [&] {
      pen_.apply(page);
      // On a background that was asked for, the ink keeps its own colours however dark that is.
      if (background_) page.paper = {.color = kTransparent};
      Scene scene = scene_of(page);
      if (background_) scene.paper = *background_;
      if (spacing_pt_) restamp(scene, *spacing_pt_);
      return draw(scene, area_pt_.value_or(scene.area_pt));
    });
  }

  /// Several pages get their numbers, padded so that the names sort: notes-07.png.
  std::filesystem::path output_for(std::size_t job) const {
    if (pages_.size() == 1) return output_;
    const std::string name = fmt::format("{}-{:0{}}{}", output_.stem().string(), pages_[job] + 1,
                                         std::to_string(file_.page_count()).size(), output_.extension().string());
    return output_.parent_path() / name;
  }

  template <class Encode>
  void write_each(std::size_t at_once, const Encode& encode) {
    run_page_jobs(pages_.size(), at_once, [&](std::size_t job, std::size_t thread) {
      write_file(output_for(job), draw_page(job, [&](const Scene& scene, const Box& area_pt) {
                   return encode(scene, area_pt, thread);
                 }));
    });
    if (pages_.size() == 1) return;
    fmt::print("Wrote {} pages: {} to {}\n", pages_.size(), output_for(0).string(),
               output_for(pages_.size() - 1).string());
  }

  std::string input_;
  std::filesystem::path output_;
  PenOptions pen_;
  double px_per_pt_;
  std::optional<Box> area_pt_;
  std::optional<double> spacing_pt_;
  std::optional<Color> background_;
  std::string renderer_;
  std::optional<int> threads_;
  NotebookFile file_;
  std::vector<std::size_t> pages_;
};

ExitStatus run_render(const Arguments& arguments) {
  const std::string& output = arguments.text("--output");
  const std::string extension = extension_of(output);
  if (extension != ".png" && extension != ".svg" && extension != ".pdf") {
    throw Error(output + ": the output's name must end in .png, .svg or .pdf");
  }
  Rendering rendering(arguments);
  if (extension == ".png") rendering.write_pngs();
  if (extension == ".svg") rendering.write_svgs();
  if (extension == ".pdf") rendering.write_one_pdf();

  for (const char* option : {"--scale", "--renderer"}) {
    if (extension != ".png" && arguments.has(option)) warn(fmt::format("{} changes only PNG output", option));
  }
  for (const std::string& warning : rendering.warnings()) warn(arguments.text("IN") + ": " + warning);
  return kSuccess;
}

}  // namespace

Command render_command() {
  return {.name = "render",
          .summary = "Draw ink as PNG, SVG or PDF",
          .options = PenOptions::added_to({
              {.names = "IN", .value = "FILE", .help = "The ink to draw", .required = true},
              {.names = "-o,--output",
               .value = "OUT",
               .help = "A .png, .svg or .pdf. Several PNG or SVG pages go to OUT-1.png and so on",
               .required = true},
              {"--page", "PAGES", "Which pages, such as 2, 3-7 or 1,4- (default all)"},
              {"--scale", "PX_PER_PT", "Pixels to a point in a PNG (default 2, which is 144 dpi)"},
              {"--area", "X,Y,W,H", "The part to draw, in page points (default the page, or the ink with a margin)"},
              {"--background", "CSS|none", "Plain paper of this colour, or none to leave the paper out"},
              {"--stamps", "SPACING_PT", "Stamp the nib this far apart instead of sweeping it; 0.5 is classic"},
              {"--renderer", "cpu|gpu|reference", "Which renderer (default cpu)"},
              {"--threads", "N", "How many threads (default one for each core, on at most 4 pages at once)"},
          }),
          .examples =
              "Examples:\n"
              "  boru render notes.csv -o notes.png\n"
              "  boru render lectures.xopp -o week2.pdf --page 3-7 --brush fountain\n"
              "  boru render slide.inkml -o italic.png --nib 4x1@40 --color navy --scale 6",
          .run = run_render};
}

}  // namespace boru::cli
