#pragma once

#include <optional>

#include "ink/brush.h"
#include "measure/verdict.h"

namespace boru::measure {

/// The brush that writes as the picture shows, unless the verdict is unsure. Without `px_per_pt` it keeps the
/// shape and has its kind's usual size. Throws Error if that scale makes a size that no brush can have.
std::optional<Brush> brush_for(const Evidence& evidence, const Verdict& verdict,
                               std::optional<double> px_per_pt = std::nullopt);

}  // namespace boru::measure
