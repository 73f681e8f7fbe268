#include "measure/width_table.h"

#include <array>

#include "measure/statistics.h"

namespace boru::measure {

std::vector<WidthRow> width_table(const Evidence& evidence, const Verdict& verdict) {
  constexpr int kRowDeg = 5;
  constexpr int kRows = 180 / kRowDeg;
  constexpr std::size_t kLeastCount = 4;
  std::array<std::vector<Chord>, kRows> groups;
  for (const Chord& chord : chords_for(evidence, verdict.fit)) {
    if (counts(verdict, chord)) groups[std::lround((chord.heading.degrees() + 180) / kRowDeg) % kRows].push_back(chord);
  }
  std::vector<WidthRow> rows;
  for (int row = 0; row < kRows; ++row) {
    const std::vector<Chord>& group = groups[row];
    if (group.size() < kLeastCount) continue;
    const auto off_deg = [&](const Chord& chord) { return line_angle_deg(chord.heading.degrees() - row * kRowDeg); };
    rows.push_back({static_cast<int>(line_angle_deg(row * kRowDeg + std::round(median(each(group, off_deg))))),
                    median(each(group, &Chord::width_px)), group.size()});
  }
  std::ranges::sort(rows, {}, &WidthRow::direction_deg);
  return rows;
}

}  // namespace boru::measure
