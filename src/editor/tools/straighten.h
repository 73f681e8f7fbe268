#pragma once

#include <span>

#include "ink/sample.h"

namespace boru::editor {

/// Whether the samples were meant as a line at least `least_length_pt` long. A letter or a loop is not.
bool looks_like_a_line(std::span<const Sample> samples, double least_length_pt);

/// The pressure that most of the stroke was written with.
std::optional<float> median_pressure(std::span<const Sample> samples);

/// `heading`, or the nearest multiple of 45° at the same length if that is within 3°.
Point snapped_to_compass(Point heading);

}  // namespace boru::editor
