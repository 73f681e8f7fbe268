#pragma once

#include <string_view>

#include "formats/imported.h"

namespace boru {

bool is_pencilkit(std::string_view bytes);

/// Reads a PKDrawing as one page that fits its ink. The host has unpacked the older form's gzip. Throws Error.
Imported read_pencilkit(std::string_view bytes);

}  // namespace boru
