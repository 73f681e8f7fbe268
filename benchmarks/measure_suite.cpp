// `boru measure` on a photograph of a page, beside the time that it takes to decode it.
#include <fmt/core.h>

#include "bench.h"
#include "host/files.h"
#include "host/jpeg.h"
#include "host/picture_file.h"
#include "ink/registry.h"
#include "measure/specimen.h"
#include "measure/verdict.h"
#include "measure_study/flaws.h"
#include "render/cpu/cpu_renderer.h"

namespace boru::bench {
namespace {

/// A JPEG file of ruled paper full of writing, blurred, noisy and unevenly lit.
std::string photograph(int width_px, int height_px) {
  constexpr double kPxPerPt = 5;
  std::vector<Ink> inks;
  for (int top_pt = 0; top_pt * kPxPerPt < height_px; top_pt += 50) {
    for (int left_pt = 0; left_pt * kPxPerPt < width_px; left_pt += 180) {
      for (Stroke stroke : measure::specimen(default_brush())) {
        stroke.transform = Transform::move({left_pt + 0.0, top_pt + 0.0});
        inks.push_back(ink_of(stroke));
      }
    }
  }
  Image clean(width_px, height_px);
  CpuRenderer().draw(inks, kWhite, {{}, kPxPerPt, width_px, height_px}, clean);
  study::Flaws flaws = study::study_flaws().back();
  flaws.jpeg_quality = 0;
  return encode_jpeg(study::flawed(clean, flaws, 1), 85);
}

}  // namespace

void measure_suite(const Report& report) {
  for (const int width_px : {2000, 4000, 8000}) {
    const int height_px = width_px * 3 / 4;
    const std::filesystem::path file = scratch_folder() / "photograph.jpg";
    const std::string bytes = photograph(width_px, height_px);
    write_file(file, bytes);
    const Image image = decode_picture(bytes);
    Finished command;
    const std::vector<Contender> contenders{
        {"decode", [&] { decode_picture(bytes); }},
        {"measure-pixels", [&] { judge(gather_evidence(picture_of(image))); }},
        {"whole-command", [&] { command = run_program({BORU_COMMAND, "measure", file}); }},
    };
    std::vector<Result> results = race(contenders, 5);
    if (command.output.find("Verdict: nib") == std::string::npos) throw Error("the photograph's nib was not found");
    results.back().figures["peak_mb"] = command.peak_mb;
    report({fmt::format("boru measure, {} megapixels", width_px * height_px / 1'000'000), 0, results});
  }
}

}  // namespace boru::bench
