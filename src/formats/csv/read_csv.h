#pragma once

#include <string_view>

#include "formats/imported.h"

namespace boru {

/// Reads a table of stroke, x, y and optionally pressure, t and page. Throws Error.
Imported read_csv(std::string_view text);

}  // namespace boru
