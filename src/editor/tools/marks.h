#pragma once

#include <span>
#include <vector>

#include "ink/ink.h"

// What the tools show over the pages. It is ink too, but measured in pixels, and shows on light and dark paper.
namespace boru::editor {

/// A hairline along the very edge of `shape`.
void add_outline(std::vector<Ink>& marks, const Ellipse& shape, double width_px);

/// Dashes that lie outside `shown_px` are left out.
void add_dashed_line(std::vector<Ink>& marks, std::span<const Point> points, const Box& shown_px);

void add_handle(std::vector<Ink>& marks, Point at_px, bool solid);

}  // namespace boru::editor
