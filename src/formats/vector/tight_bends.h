#pragma once

#include "render/outline/path.h"

namespace boru {

/// The same contour, with the curves round tight bends cut in halves.
///
/// Poppler draws a piece of a curve as a straight line once its handles are within a pixel of that line's middle,
/// whatever flatness the file asks for, and it fattens what it fills. In print that clogs the eye of an "e", and
/// blunts the tip of a fine stroke.
Contour with_tight_bends_split(const Contour& contour);

}  // namespace boru
