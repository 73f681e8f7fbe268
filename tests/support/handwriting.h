#pragma once

#include <optional>
#include <vector>

#include "notebook/notebook.h"

namespace boru::test {

std::vector<Sample> samples_at(const std::vector<Point>& points, std::optional<double> pressure = std::nullopt);

/// A stroke in the role of its brush.
Stroke stroke_through(const std::vector<Point>& points, const Brush& brush,
                      std::optional<double> pressure = std::nullopt);

/// The page of real handwriting among the samples. Call SKIP_WITHOUT_SAMPLES first.
const Page& apple_pencil_page();

}  // namespace boru::test
