#pragma once

#include <string_view>

namespace boru::xml {

/// Throws Error if the text is nested too deeply or has too many parts. The parser has no limits of its own:
/// it recurses, and takes some 100 bytes for each part. Other faults are left for it to find.
void require_within_limits(std::string_view text);

}  // namespace boru::xml
