#pragma once

#include <string_view>

#include "measure/picture.h"
#include "render/image.h"

namespace boru {

/// A PNG or JPEG file, told apart by content, and turned upright as its EXIF says. Throws Error, at once if
/// it is too large to measure.
Image decode_picture(std::string_view bytes);

/// A view of `image`, to measure.
measure::Picture picture_of(const Image& image);

}  // namespace boru
