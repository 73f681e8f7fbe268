#pragma once

#include <optional>
#include <span>
#include <vector>

#include "measure/chord.h"

namespace boru::measure {

/// Takes the slope from each edge that lies on a ruled line or a page's border, so that no chord starts there.
void silence_ruling(const InkMap& map, std::span<const Chord> chords, std::span<Edge> edges);

/// How much the width changes along a typical straight stretch, as a share of it. Absent if there are too few.
std::optional<double> width_drift(std::span<const Chord> chords, const WidthLaw& law);

}  // namespace boru::measure
