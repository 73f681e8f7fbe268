#pragma once

#include <vector>

#include "ink/stroke.h"

namespace boru::measure {

/// The synthetic word "hello" and the character 木, in about 170 × 50 pt. Downstrokes are pressed harder.
std::vector<Stroke> specimen(const Brush& brush);

}  // namespace boru::measure
