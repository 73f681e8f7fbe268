#include "render/gpu/pass_plan.h"

#include <limits>

#include "render/cpu/thin.h"
#include "render/segments.h"

namespace boru::gpu {
namespace {

auto segmenter_into(std::vector<Sweep>& sweeps, const Nib& nib, const View& view) {
  const auto floats = [](Point point, double third) {
    return std::array{static_cast<float>(point.x), static_cast<float>(point.y), static_cast<float>(third)};
  };
  const std::array nib_px = floats(nib.axis, nib.round ? 0 : nib.short_pt * view.px_per_pt / 2);
  return Segmenter(view, nib, [&sweeps, floats, nib_px](const Placement& from, const Placement& to) {
    sweeps.push_back({floats(from.centre_px, from.long_radius_px), floats(to.centre_px, to.long_radius_px), nib_px});
  });
}

template <class Visit>
void for_each_cell(std::span<const Box> boxes, Visit visit) {
  for (const Box& cells : boxes) {
    for (int row = static_cast<int>(cells.top); row <= cells.bottom; ++row) {
      for (int column = static_cast<int>(cells.left); column <= cells.right; ++column) visit(column, row);
    }
  }
}

}  // namespace

void add_sweeps(const Nib& nib, std::span<const Stamp> stamps, const View& view, std::vector<Sweep>& sweeps) {
  segmenter_into(sweeps, nib, view).add(stamps, true);
}

void PassPlan::reset(const View& view) {
  view_ = view;
  columns_ = (view.width_px + kCellPx - 1) / kCellPx;
  rows_ = (view.height_px + kCellPx - 1) / kCellPx;
  cells_.assign(static_cast<std::size_t>(columns_) * rows_, {});
  for (Pass& pass : passes_) {
    pass.sweeps.clear();
    pass.patches.clear();
    pass.whiteout_patches.clear();
    pass.cells = {};
  }
  pass_count_ = 0;
}

Box PassPlan::cells_under(std::span<const Sweep> sweeps) const {
  constexpr float kFar = std::numeric_limits<float>::max();
  std::array<float, 3> least{kFar, kFar, kFar};
  std::array<float, 3> most{-kFar, -kFar, -kFar};
  for (const Sweep& sweep : sweeps) {
    for (std::size_t i = 0; i < 3; ++i) {
      least[i] = std::min({least[i], sweep.from[i], sweep.to[i]});
      most[i] = std::max({most[i], sweep.from[i], sweep.to[i]});
    }
  }
  // A quad's corners may carry a faint trace of coverage a little past the ramp.
  const Box px = Box{least[0], least[1], most[0], most[1]}.grown(most[2] + 2);
  const auto cell = [](double at_px) { return std::floor(at_px / kCellPx); };
  return Box{cell(px.left), cell(px.top), cell(px.right), cell(px.bottom)}.intersection(
      Box::at({}, columns_ - 1, rows_ - 1));
}

void PassPlan::add(const Ink& ink, Color paper, Detail detail) {
  stroke_.clear();
  Segmenter segmenter = segmenter_into(stroke_, ink.nib, view_);
  for (const std::vector<Stamp>& piece : ink.pieces) {
    const bool thins = ink.swept && detail == Detail::kThinned;
    if (thins) cpu::thin_stamps(ink.nib, piece, view_.px_per_pt, thinned_);
    segmenter.add(thins ? thinned_ : piece, ink.swept);
  }
  constexpr std::size_t kSweepsInBox = 8;
  stroke_cells_.clear();
  for (std::size_t first = 0; first < stroke_.size(); first += kSweepsInBox) {
    const Box cells = cells_under(std::span(stroke_).subspan(first, std::min(kSweepsInBox, stroke_.size() - first)));
    if (!cells.empty()) stroke_cells_.push_back(cells);
  }
  if (stroke_cells_.empty()) return;
  const Paint paint = Paint::of(ink, paper);

  int index = 0;
  for_each_cell(stroke_cells_, [&](int column, int row) {
    const Cell& cell = cells_[row * columns_ + column];
    index = std::max(index, cell.pass + (cell.pass >= 0 && cell.paint.shares_pass_with(paint) ? 0 : 1));
  });
  pass_count_ = std::max<std::size_t>(pass_count_, index + 1);
  passes_.resize(std::max(passes_.size(), pass_count_));

  Pass& pass = passes_[index];
  pass.sweeps.insert(pass.sweeps.end(), stroke_.begin(), stroke_.end());
  for (const Box& cells : stroke_cells_) pass.cells.add(cells);
  std::vector<Patch>& patches = paint.hiding == paint.color.alpha ? pass.patches : pass.whiteout_patches;
  for_each_cell(stroke_cells_, [&](int column, int row) {
    Cell& cell = cells_[row * columns_ + column];
    if (cell.pass == index) return;
    cell = {index, paint};
    const auto edge = [](int cell_index) { return static_cast<std::uint16_t>(cell_index * kCellPx); };
    patches.push_back({{edge(column), edge(row), edge(column + 1), edge(row + 1)},
                       {paint.color.red, paint.color.green, paint.color.blue, paint.hiding}});
  });
}

}  // namespace boru::gpu
