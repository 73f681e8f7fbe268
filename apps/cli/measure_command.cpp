#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "cli/command.h"
#include "cli/measure_report.h"
#include "formats/css_color.h"
#include "formats/pen_file.h"
#include "formats/text.h"
#include "host/files.h"
#include "host/picture_file.h"
#include "measure/pen.h"
#include "measure/width_table.h"
#include "measure/wording.h"

namespace boru::cli {
namespace {

using measure::Evidence;
using measure::Verdict;
using Json = nlohmann::ordered_json;

std::optional<measure::HardHorizontal> hard_horizontal(const Arguments& arguments) {
  if (!arguments.has("--hard-horizontal")) return std::nullopt;
  const std::string answer = lower_case(arguments.text("--hard-horizontal"));
  if (answer == "thin") return measure::HardHorizontal::kThin;
  if (answer == "thick") return measure::HardHorizontal::kThick;
  throw Error(fmt::format("--hard-horizontal: {} is neither thin nor thick", in_quotes(answer)));
}

void require_different_files(const Arguments& arguments) {
  std::map<std::filesystem::path, std::string> names;
  for (const std::string name : {"PICTURE", "--output", "--report"}) {
    if (!arguments.has(name)) continue;
    std::error_code unreadable;
    const auto [other, is_new] = names.emplace(
        std::filesystem::weakly_canonical(std::filesystem::absolute(arguments.text(name), unreadable), unreadable),
        name);
    if (!is_new && !unreadable)
      throw Error(fmt::format("{}: {} and {} are the same file", arguments.text(name), other->second, name));
  }
}

double thousandths(double value) { return std::round(value * 1000) / 1000 + 0.0; }

nlohmann::ordered_json fit_json(const measure::Fit& fit) {
  return {{"long_px", thousandths(fit.long_px)},
          {"short_px", thousandths(fit.short_px)},
          {"angle_deg", thousandths(fit.angle_deg())},
          {"long_error_px", thousandths(fit.long_error_px)},
          {"short_error_px", thousandths(fit.short_error_px)},
          {"angle_error_deg", thousandths(fit.angle_error_deg)},
          {"residual_px", thousandths(fit.residual_px)}};
}

void print_measurement_json(const Evidence& evidence, const Verdict& verdict) {
  const auto if_sure = [&](const Json& value) { return verdict.model == measure::Model::kUnsure ? Json() : value; };
  Json widths = Json::array();
  for (const measure::WidthRow& row : width_table(evidence, verdict)) {
    widths.push_back(
        {{"direction_deg", row.direction_deg}, {"width_px", thousandths(row.width_px)}, {"count", row.count}});
  }
  const Json report{{"model", name_of(verdict.model)},
                    {"reason", verdict.reason},
                    {"question", verdict.has_question ? Json(measure::kQuestion) : Json()},
                    {"long_px", if_sure(thousandths(verdict.fit.long_px))},
                    {"short_px", if_sure(thousandths(verdict.fit.short_px))},
                    {"angle_deg", if_sure(thousandths(verdict.fit.angle_deg()))},
                    {"ratio", if_sure(thousandths(verdict.fit.ratio()))},
                    {"ends", name_of(verdict.ends)},
                    {"color", if_sure(css_color(evidence.color))},
                    {"fits", if_sure({{"ellipse", fit_json(evidence.ellipse)},
                                      {"power", fit_json(evidence.power)},
                                      {"round", fit_json(evidence.round)}})},
                    {"widths", widths}};
  fmt::print("{}\n", report.dump(2));
}

void print_widths(const std::vector<measure::WidthRow>& rows) {
  constexpr double kLongestBar = 40;
  if (rows.empty()) return;
  const double widest_px = std::ranges::max(rows, {}, &measure::WidthRow::width_px).width_px;
  fmt::print("direction  width, px  count\n");
  for (const auto& [direction_deg, width_px, count] : rows) {
    fmt::print("{:>8}°  {:>9.2f}  {:>5}  {}\n", direction_deg, width_px, count,
               std::string(std::lround(kLongestBar * width_px / widest_px), '#'));
  }
  fmt::print("\n");
}

void print_measurement(const Evidence& evidence, const Verdict& verdict) {
  print_widths(width_table(evidence, verdict));
  for (const measure::FitRow& row : fit_rows(evidence, verdict)) {
    fmt::print("{:<9}{:>16}{:>16}{:>16}{:>15}\n", row.law, row.long_px, row.short_px, row.angle_deg, row.residual_px);
  }
  if (verdict.model != measure::Model::kUnsure) {
    fmt::print("\nthick-to-thin ratio  {:.2f}\nends                 {}\ncolour               {}\n\n",
               verdict.fit.ratio(), end_counts(evidence), css_color(evidence.color));
  }
  fmt::print("Verdict: {}. {}.\n{}\n", name_of(verdict.model), headline(verdict), verdict.reason);
  if (verdict.has_question) {
    fmt::print("\n{}\n{} If so, add --hard-horizontal thick; if not, --hard-horizontal thin.\n", measure::kWhyAsk,
               measure::kQuestion);
  }
}

ExitStatus run_measure(const Arguments& arguments) {
  const std::filesystem::path path = arguments.text("PICTURE");
  const std::optional<Box> crop = arguments.rectangle("--crop");
  const std::optional<double> px_per_pt = arguments.number("--scale", 0.01, 1000);
  const std::optional<measure::HardHorizontal> answer = hard_horizontal(arguments);
  require_different_files(arguments);

  const Image image = [&] {
    const std::string bytes = read_file(path);
    return naming(path, [&] { return decode_picture(bytes); });
  }();
  const measure::Picture picture =
      naming(path, [&] { return crop ? picture_of(image).cropped(*crop) : picture_of(image); });
  const Evidence evidence = gather_evidence(picture);
  const Verdict verdict = judge(evidence, answer);
  const std::optional<Brush> brush = naming("--scale", [&] { return brush_for(evidence, verdict, px_per_pt); });

  if (arguments.has("--report")) {
    write_file(arguments.text("--report"), measure_report(path.filename().string(), picture, evidence, verdict, brush));
  }
  if (arguments.has("--output") && brush)
    write_file(arguments.text("--output"), write_pen({path.stem().string(), *brush}));
  (arguments.has("--json") ? print_measurement_json : print_measurement)(evidence, verdict);
  if (brush || !arguments.has("--output")) return kSuccess;
  warn("the verdict is unsure, so no pen was written");
  return kCheckFailed;
}

}  // namespace

Command measure_command() {
  return {.name = "measure",
          .summary = "Copy a pen from a picture of its writing",
          .options = {{.names = "PICTURE", .value = "FILE", .help = "A PNG or JPEG picture", .required = true},
                      {"--crop", "X,Y,W,H", "Measure only this part, in pixels of the upright picture"},
                      {"--scale", "PX_PER_PT", "The picture's scale; without it the pen gets an ordinary size"},
                      {"--hard-horizontal", "thin|thick", "What a hard-pressed horizontal should be"},
                      {"--json", "", "Print JSON"},
                      {"-o,--output", "PEN.json", "Write the pen; exit 1 if the verdict is unsure"},
                      {"--report", "REPORT.html", "Write a page that shows the evidence"}},
          .examples =
              "Example:\n  boru measure letter.jpg -o pen.json\n  boru render notes.csv --brush pen.json -o notes.png",
          .run = run_measure};
}

}  // namespace boru::cli
