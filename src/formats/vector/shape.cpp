#include "formats/vector/shape.h"

#include <fmt/format.h>

#include "formats/vector/tight_bends.h"
#include "render/outline/outline.h"

namespace boru {
namespace {

/// Rounding to 0.01 pt would show in the weight of ink whose outline is finer than this.
constexpr double kHairlineTolerancePt = 0.015;

class Grid {
 public:
  Grid(Point corner_pt, int decimals) : corner_pt_(corner_pt), steps_per_pt_(std::pow(10, decimals)) {}

  GridPoint nearest(Point on_page_pt) const {
    const Point steps = (on_page_pt - corner_pt_) * steps_per_pt_;
    return {std::llrint(steps.x), std::llrint(steps.y)};
  }

 private:
  Point corner_pt_;
  double steps_per_pt_;
};

Subpath rounded(const Contour& contour, const Grid& grid) {
  Subpath subpath{.start = grid.nearest(contour.back().to)};
  subpath.segments.reserve(contour.size());
  GridPoint at = subpath.start;
  for (const auto& [to, handles] : contour) {
    GridSegment segment{.to = grid.nearest(to)};
    if (handles) segment.handles = {grid.nearest(handles->first), grid.nearest(handles->second)};
    if (handles || segment.to != at) subpath.segments.push_back(segment);
    at = segment.to;
  }
  // Closing the path draws this line.
  if (!subpath.segments.empty() && !subpath.segments.back().handles) subpath.segments.pop_back();
  return subpath;
}

Shape filled_shape(const Ink& ink, Point corner_pt) {
  const Outline outline = outline_of(ink);
  Shape shape{.decimals = outline.tolerance_pt < kHairlineTolerancePt ? 3 : 2};
  const Grid grid(corner_pt, shape.decimals);
  for (const Contour& contour : outline.contours)
    shape.subpaths.push_back(rounded(with_tight_bends_split(contour), grid));
  return shape;
}

/// Each piece of a ruling is a dot or one straight line, all of one width.
Shape ruling_shape(const Ink& ink, Point corner_pt) {
  Shape shape{.line_width_pt = ink.pieces.front().front().long_pt};
  const Grid grid(corner_pt, shape.decimals);
  for (const std::vector<Stamp>& piece : ink.pieces) {
    shape.subpaths.push_back({grid.nearest(piece.front().position()), {{grid.nearest(piece.back().position())}}});
  }
  return shape;
}

}  // namespace

Shape shape_of(const Scene& scene, std::size_t index, const Box& area_pt) {
  const Ink& ink = scene.inks[index];
  if (!bounds(ink).touches(area_pt.intersection(scene.area_pt))) return {};
  return index < scene.ruling_count ? ruling_shape(ink, area_pt.corner()) : filled_shape(ink, area_pt.corner());
}

std::optional<Box> clip_for(const Scene& scene, const Box& area_pt) {
  if (area_pt.intersection(scene.area_pt) == area_pt) return std::nullopt;
  return Box::at(scene.area_pt.corner() - area_pt.corner(), scene.area_pt.width(), scene.area_pt.height());
}

void append_steps(std::string& text, std::int64_t steps, int decimals) {
  for (; decimals > 0 && steps % 10 == 0; --decimals) steps /= 10;
  if (steps < 0) text += '-';
  const fmt::format_int digits(std::abs(steps));
  const std::string_view all(digits.data(), digits.size());
  const auto fraction = static_cast<std::size_t>(decimals);
  const std::size_t whole = all.size() - std::min(all.size(), fraction);
  text += all.substr(0, whole);
  if (fraction > 0) text.append(1, '.').append(fraction + whole - all.size(), '0').append(all.substr(whole));
}

std::string short_number(double value) {
  std::string text;
  append_steps(text, std::llrint(value * 1000), 3);
  return text;
}

}  // namespace boru
