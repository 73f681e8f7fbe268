#pragma once

#include <functional>
#include <span>
#include <vector>

#include "ink/ink.h"
#include "render/image.h"
#include "render/outline/path.h"
#include "render/view.h"

// Other renderers, drawing the same ink in black on white, on one thread. Each makes its paths beforehand, and
// gives a function that clears `image` and fills them. The image must outlive that function.
namespace boru::bench {

/// One stroke's outline, in pixels.
using Shape = std::vector<Polygon>;
using Drawing = std::function<void()>;

Drawing cairo_stamps(std::span<const Ink> stamped_inks, const View& view, Image& image);
Drawing cairo_outlines(std::span<const Shape> shapes, Image& image);
Drawing agg_outlines(std::span<const Shape> shapes, Image& image);
Drawing blend2d_outlines(std::span<const Shape> shapes, Image& image);

/// Skia runs under Node.js, so it times itself. Leaves its picture in `image`.
double skia_outlines_median_ms(std::span<const Shape> shapes, Image& image);

}  // namespace boru::bench
