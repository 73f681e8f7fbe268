#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "geometry/box.h"
#include "ink/ink.h"
#include "notebook/notebook.h"

namespace boru {

/// A page, ready to draw.
struct Scene {
  /// The page's edges.
  Box area_pt;
  /// The colour under the ink, and of whiteout.
  Color paper = kWhite;
  /// In the order of painting, starting with the paper's ruling.
  std::vector<Ink> inks;
  /// How many of the inks are the ruling.
  std::size_t ruling_count = 0;
};

Scene scene_of(const Page& page);

/// Turns the strokes into stamped ink. Throws Error if that would take more than 20 million stamps.
void restamp(Scene& scene, double spacing_pt);

/// A page that fits `ink_bounds_pt` with a margin, its edges on whole points.
Box fitted_area(const Box& ink_bounds_pt);

/// Puts strokes, oldest first, in the order of painting: each highlight sinks under the ink before it, but
/// not under a whiteout.
template <class Item, class RoleOf>
void sort_for_painting(std::span<Item> items, RoleOf role_of) {
  for (auto start = items.begin(); start != items.end();) {
    const auto end =
        std::find_if(start, items.end(), [&](const Item& item) { return role_of(item) == Role::kWhiteout; });
    std::stable_partition(start, end, [&](const Item& item) { return role_of(item) == Role::kHighlight; });
    start = end == items.end() ? end : std::next(end);
  }
}

}  // namespace boru
