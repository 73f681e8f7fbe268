#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "measure/verdict.h"

// What the command line, the report and the app all say of a measurement.
namespace boru::measure {

inline constexpr std::string_view kQuestion = "Should a hard-pressed horizontal get thicker?";
inline constexpr std::string_view kWhyAsk =
    "A still picture cannot show whether the thin horizontals come from the pen or from a light hand. Both fit this "
    "one.";

/// As in JSON.
std::string_view name_of(Model model);
std::string_view name_of(EndShape shape);

/// Such as "An oriented nib, 28.0 × 11.0 px at 0°".
std::string headline(const Verdict& verdict);

/// One law's fit as text, each figure with its standard error.
struct FitRow {
  std::string law;
  std::string long_px;
  std::string short_px;
  std::string angle_deg;
  std::string residual_px;
};

/// The headings, then the three laws. Empty if the verdict is unsure.
std::vector<FitRow> fit_rows(const Evidence& evidence, const Verdict& verdict);

/// Such as "24 cut, 1 round, 3 unclear".
std::string end_counts(const Evidence& evidence);

}  // namespace boru::measure
