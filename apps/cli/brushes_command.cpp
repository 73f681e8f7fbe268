#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "cli/command.h"
#include "formats/css_color.h"
#include "ink/registry.h"

namespace boru::cli {
namespace {

/// 2.8, where the float widened as it is would print as 2.799999952316284.
double as_typed(float value) { return parse_number(fmt::format("{}", value)); }

void print_json() {
  nlohmann::ordered_json list = nlohmann::ordered_json::array();
  for (const BrushKind& kind : brush_kinds()) {
    const Brush& brush = kind.defaults;
    list.push_back({{"name", kind.name},
                    {"title", kind.title},
                    {"summary", kind.summary},
                    {"experimental", kind.experimental},
                    {"long_pt", as_typed(brush.long_pt)},
                    {"short_pt", as_typed(brush.short_pt)},
                    {"angle_deg", as_typed(brush.angle_deg)},
                    {"sensitivity", as_typed(brush.sensitivity)},
                    {"smoothing", as_typed(brush.smoothing)},
                    {"color", css_color(brush.color)}});
    for (const auto& [name, value] : brush.extras) list.back()[name] = as_typed(value);
  }
  fmt::print("{}\n", list.dump(2));
}

void print_table() {
  for (const BrushKind& kind : brush_kinds()) {
    const Brush& brush = kind.defaults;
    const std::string nib = kind.shape == NibShape::kRound
                                ? fmt::format("{}", brush.long_pt)
                                : fmt::format("{}x{}@{}", brush.long_pt, brush.short_pt, brush.angle_deg);
    fmt::print("{:<17}{:<13}{}{}\n{:30}{}\n", kind.name, nib, kind.title, kind.experimental ? " (experimental)" : "",
               "", kind.summary);
  }
}

}  // namespace

Command brushes_command() {
  return {.name = "brushes",
          .summary = "List the brushes, with their nibs in points",
          .options = {{"--json", "", "Print JSON"}},
          .run = [](const Arguments& arguments) {
            (arguments.has("--json") ? print_json : print_table)();
            return kSuccess;
          }};
}

}  // namespace boru::cli
