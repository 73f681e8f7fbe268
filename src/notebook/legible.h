#pragma once

#include "ink/color.h"

namespace boru {

/// The colour in which a stroke shows on `paper`. On dark paper a dark colour turns light and keeps its hue, so
/// black ink writes white. The stroke keeps its own colour, which comes back on light paper.
Color legible(Color color, Color paper);

}  // namespace boru
