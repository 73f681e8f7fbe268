#include <fmt/core.h>

#include <span>

#include "measure_study/study.h"
#include "render/cpu/cpu_renderer.h"
#include "render/reference/reference_renderer.h"
#include "support/handwriting.h"

// measure_study [PENS]         the study of docs/measure.md, by the reference renderer
// measure_study --tune [PENS]  the same on other seeds, by the fast renderer
int main(int argc, char** argv) try {
  using namespace boru;
  std::span arguments = std::span(argv, argc).subspan(1);
  const bool tuning = !arguments.empty() && arguments.front() == std::string_view("--tune");
  if (tuning) arguments = arguments.subspan(1);
  const int pens = arguments.empty() ? 200 : std::max(1, std::stoi(arguments.front()));

  CpuRenderer fast;
  ReferenceRenderer reference;
  Renderer& renderer = tuning ? static_cast<Renderer&>(fast) : reference;
  const std::vector<Stroke>& handwriting = test::apple_pencil_page().strokes;
  std::vector<study::Trial> trials;
  for (int pen = 0; pen < pens; ++pen) {
    for (const study::Trial& trial :
         study::trials_of(handwriting, (tuning ? 0 : study::kFirstReportedSeed) + pen, renderer)) {
      trials.push_back(trial);
      if (!trial.passes()) fmt::print(stderr, "{}\n", trial.description());
    }
  }
  fmt::print("{}", study::tables_of(trials));
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "measure_study: %s\n", error.what());
  return 2;
}
