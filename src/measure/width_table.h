#pragma once

#include <vector>

#include "measure/verdict.h"

namespace boru::measure {

/// The median of the widths read within 5° of direction.
struct WidthRow {
  /// Above -90 and up to 90.
  int direction_deg = 0;
  double width_px = 0;
  std::size_t count = 0;
};

/// In order of direction. Unless the verdict is unsure, chords that disagree with its pen are left out.
std::vector<WidthRow> width_table(const Evidence& evidence, const Verdict& verdict);

}  // namespace boru::measure
