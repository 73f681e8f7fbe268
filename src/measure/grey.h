#pragma once

#include "measure/picture.h"
#include "measure/plane.h"

namespace boru::measure {

/// The grey that shows through where the picture is transparent: black behind light ink, otherwise white.
int backdrop_for(const Picture& picture);

/// The picture's luma, which is the one channel that JPEG keeps at full size.
Grey grey_of(const Picture& picture, int backdrop);

/// Whether the writing is lighter than its paper.
bool has_light_ink(const Grey& grey);

void invert(Grey& grey);

/// Smoothed by (1 2 1) each way.
Grey softened(const Grey& grey);

}  // namespace boru::measure
