#pragma once

#include <string>
#include <string_view>

#include "notebook/scene.h"

namespace boru {

inline constexpr std::size_t kMostWhiteoutsOnClearPaper = 2000;

/// `area_pt` of the scene as an SVG file at true size, whose unit is the point. Throws Error past the limit above.
std::string write_svg(const Scene& scene, const Box& area_pt, std::string_view title = {});

}  // namespace boru
