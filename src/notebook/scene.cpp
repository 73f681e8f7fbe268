#include "notebook/scene.h"

#include <iterator>

namespace boru {
namespace {

constexpr double kMarginPt = 12;

Box page_area(const Page& page, std::span<const Ink> inks) {
  if (page.size) return Box::at({}, page.size->width_pt, page.size->height_pt);
  Box all;
  for (const Ink& ink : inks) all.add(bounds(ink));
  return fitted_area(all);
}

}  // namespace

Box fitted_area(const Box& ink_bounds_pt) {
  if (ink_bounds_pt.empty()) return Box::at({}, kA4.width_pt, kA4.height_pt);
  const Box area = ink_bounds_pt.grown(kMarginPt);
  return {std::floor(area.left), std::floor(area.top), std::ceil(area.right), std::ceil(area.bottom)};
}

Scene scene_of(const Page& page) {
  Scene scene{.paper = page.paper.color};
  scene.inks.reserve(page.strokes.size());
  for (const Stroke& stroke : page.strokes) scene.inks.push_back(ink_of(stroke));
  sort_for_painting(std::span(scene.inks), [](const Ink& ink) { return ink.role; });
  scene.area_pt = page_area(page, scene.inks);

  std::vector<Ink> ruling = ruling_ink(page.paper, scene.area_pt);
  scene.inks.insert(scene.inks.begin(), std::make_move_iterator(ruling.begin()), std::make_move_iterator(ruling.end()));
  return scene;
}

}  // namespace boru
