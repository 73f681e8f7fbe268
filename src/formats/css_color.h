#pragma once

#include <string>
#include <string_view>

#include "boru/color.h"

namespace boru {

/// A colour as CSS spells it, in any case: a name, hex of 3, 4, 6 or 8 digits (the # may be left out), rgb(),
/// rgba(), hsl() or hsla(). Throws Error.
Color parse_css_color(std::string_view text);

/// "#rrggbb", or "#rrggbbaa" if translucent.
std::string css_color(Color color);

}  // namespace boru
