#include <fmt/core.h>

#include <thread>

#include "cli/command.h"
#include "cli/pen_options.h"
#include "formats/css_color.h"
#include "formats/text.h"
#include "host/files.h"
#include "host/notebook_file.h"
#include "host/png.h"
#include "render/cpu/cpu_renderer.h"
#include "render/egl/egl_renderer.h"
#include "render/reference/reference_renderer.h"

namespace boru::cli {
namespace {

constexpr double kDefaultPxPerPt = 2;
constexpr int kMostThreads = 256;

std::unique_ptr<Renderer> chosen_renderer(const Arguments& arguments) {
  const int cores = static_cast<int>(std::thread::hardware_concurrency());
  const int threads = arguments.whole_number("--threads", 1, kMostThreads).value_or(std::min(cores, kMostThreads));
  const std::string name = arguments.has("--renderer") ? lower_case(arguments.text("--renderer")) : "cpu";
  if (name == "cpu") return std::make_unique<CpuRenderer>(threads);
  if (name == "gpu") return std::make_unique<EglRenderer>();
  if (name == "reference") return std::make_unique<ReferenceRenderer>();
  throw Error(fmt::format("--renderer: \"{}\" is not cpu, gpu or reference", name));
}

std::optional<Color> chosen_background(const Arguments& arguments) {
  if (!arguments.has("--background")) return std::nullopt;
  const std::string text = lower_case(arguments.text("--background"));
  return text == "none" ? kTransparent : naming("--background", [&] { return parse_css_color(text); });
}

ExitStatus run(const Arguments& arguments) {
  const std::string& input = arguments.text("IN");
  const std::string& output = arguments.text("--output");
  if (extension_of(output) != ".png") throw Error(output + ": the output's name must end in .png");
  const PenOptions pen(arguments);
  const double px_per_pt = arguments.number("--scale", kMinPxPerPt, kMaxPxPerPt).value_or(kDefaultPxPerPt);
  const std::optional<Box> area_pt = arguments.rectangle("--area");
  const std::optional<double> spacing_pt = arguments.number("--stamps", 0.01, 1000);
  const std::optional<Color> background = chosen_background(arguments);
  const std::unique_ptr<Renderer> renderer = chosen_renderer(arguments);

  Imported imported = read_notebook_file(input);
  std::vector<Page>& pages = imported.notebook.pages;
  Page& page = pages.at(arguments.whole_number("--page", 1, static_cast<int>(pages.size())).value_or(1) - 1);
  pen.apply(page);
  if (background) page.paper = {.color = *background};

  const Image image = naming(input, [&] {
    Scene scene = scene_of(page);
    const View view = view_of(area_pt.value_or(scene.area_pt), px_per_pt);
    if (spacing_pt) restamp(scene, *spacing_pt);
    return renderer->render(scene, view);
  });
  write_file(output, encode_png(image, px_per_pt));
  for (const std::string& warning : imported.warnings) warn(input + ": " + warning);
  return kSuccess;
}

}  // namespace

Command render_command() {
  return {.name = "render",
          .summary = "Draw a page of ink",
          .options = PenOptions::added_to({
              {.names = "IN", .value = "FILE", .help = "The ink to draw", .required = true},
              {.names = "-o,--output", .value = "OUT.png", .help = "The picture to write", .required = true},
              {"--page", "N", "Which page, from 1 (default 1)"},
              {"--scale", "PX_PER_PT", "Pixels to a point (default 2, which is 144 dpi)"},
              {"--area", "X,Y,W,H", "The part to draw, in page points (default the page, or the ink with a margin)"},
              {"--background", "CSS|none", "Plain paper of this colour, or none"},
              {"--stamps", "SPACING_PT", "Stamp the nib this far apart instead of sweeping it; 0.5 is classic"},
              {"--renderer", "cpu|gpu|reference", "Which renderer (default cpu)"},
              {"--threads", "N", "Threads for the cpu renderer (default one for each core)"},
          }),
          .examples =
              "Examples:\n"
              "  boru render notes.csv -o notes.png\n"
              "  boru render slide.inkml -o italic.png --nib 4x1@40 --color navy --scale 6",
          .run = run};
}

}  // namespace boru::cli
