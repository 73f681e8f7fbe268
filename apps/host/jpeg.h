#pragma once

#include <string>
#include <string_view>

#include "render/image.h"

namespace boru {

/// A JPEG file's bytes, at a `quality` from 1 to 100. Alpha is ignored.
std::string encode_jpeg(const Image& image, int quality);

/// The pixels as they are stored, not turned by EXIF. Throws Error if the bytes are not a whole JPEG file, or
/// the picture is too large to measure.
Image decode_jpeg(std::string_view bytes);

}  // namespace boru
