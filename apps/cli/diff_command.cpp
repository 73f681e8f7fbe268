#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "cli/command.h"
#include "host/files.h"
#include "host/png.h"
#include "render/diff.h"

namespace boru::cli {
namespace {

Image read_png(const std::string& path) {
  const std::string bytes = read_file(path);
  return naming(path, [&] { return decode_png(bytes); });
}

void print_difference_json(const Difference& difference, const std::string& failures) {
  const nlohmann::ordered_json report{{"pass", failures.empty()},
                                      {"failures", failures},
                                      {"structural_pixels", difference.structural_pixels},
                                      {"ink_excess", difference.ink_excess()},
                                      {"mean_difference", difference.mean},
                                      {"largest_difference", difference.largest},
                                      {"inked_pixels", difference.inked_pixels}};
  fmt::print("{}\n", report.dump(2));
}

void print_difference(const Difference& difference, const std::string& failures) {
  fmt::print("structural pixels   {}\n", difference.structural_pixels);
  fmt::print("total ink           {:+.2f}%\n", 100 * difference.ink_excess());
  fmt::print("mean difference     {:.2f} of 255, over {} inked pixels\n", difference.mean, difference.inked_pixels);
  fmt::print("largest difference  {} of 255\n", difference.largest);
  fmt::print("{}\n", failures.empty() ? "The gate holds." : "The gate fails: " + failures + ".");
}

ExitStatus run_diff(const Arguments& arguments) {
  const Image image = read_png(arguments.text("A"));
  const Image reference = read_png(arguments.text("B"));
  const Difference difference =
      naming(arguments.text("A") + " and " + arguments.text("B"), [&] { return compare(image, reference); });
  if (arguments.has("--output")) write_file(arguments.text("--output"), encode_png(heat_map(image, reference)));
  const std::string failures = gate_failures(difference);
  (arguments.has("--json") ? print_difference_json : print_difference)(difference, failures);
  return failures.empty() ? kSuccess : kCheckFailed;
}

}  // namespace

Command diff_command() {
  return {.name = "diff",
          .summary = "Compare two pictures; exit 1 if they fail the gate",
          .options = {{.names = "A", .value = "PNG", .help = "The picture to judge", .required = true},
                      {.names = "B", .value = "PNG", .help = "The reference, of the same size", .required = true},
                      {"-o,--output", "HEAT.png", "Write a heat map: red where A has more ink, blue where less"},
                      {"--json", "", "Print JSON"}},
          .examples =
              "The gate: no pixel differs by more than 160 of 255, total ink is within 3%, and the mean\n"
              "difference over inked pixels is at most 8.",
          .run = run_diff};
}

}  // namespace boru::cli
