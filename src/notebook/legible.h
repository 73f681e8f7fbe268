#pragma once

#include "ink/brush.h"

namespace boru {

/// The colour in which a brush shows on `paper`. On dark paper a dark colour turns light and keeps its hue, so
/// black ink writes white. The stroke keeps its own colour, which comes back on light paper. Another program's ink
/// stays as its writer saw it, unless it would vanish.
Color legible(const Brush& brush, Color paper);

}  // namespace boru
