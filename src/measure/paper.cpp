#include "measure/paper.h"

#include <array>

#include "measure/statistics.h"

namespace boru::measure {
namespace {

// Paper is read in blocks of pixels, which are gathered in cells.
constexpr int kBlockPx = 4;
constexpr int kBridgedCells = 6;
constexpr double kLeastContrast = 0.08;

Point centre_of_block(int x, int y) { return Point{x + 0.5, y + 0.5} * kBlockPx; }

Plane<float> block_means(const Grey& grey) {
  Plane<float> blocks((grey.width() + kBlockPx - 1) / kBlockPx, (grey.height() + kBlockPx - 1) / kBlockPx);
  const int width = grey.width();
  std::vector<std::uint16_t> sums(static_cast<std::size_t>(blocks.width()) * kBlockPx);
  for (int y = 0; y < blocks.height(); ++y) {
    std::ranges::fill(sums, 0);
    for (int down = 0; down < kBlockPx; ++down) {
      const std::uint8_t* row = grey.row(std::min(y * kBlockPx + down, grey.height() - 1));
      for (int x = 0; x < width; ++x) sums[x] += row[x];
    }
    std::fill(sums.begin() + width, sums.end(), sums[width - 1]);
    for (int x = 0; x < blocks.width(); ++x) {
      int sum = 0;
      for (int across = 0; across < kBlockPx; ++across) sum += sums[x * kBlockPx + across];
      blocks(x, y) = static_cast<float>(sum) / (kBlockPx * kBlockPx);
    }
  }
  return blocks;
}

/// Each cell becomes the best, by `pick`, of those near it in its row. The result is transposed, so a second
/// call does the columns.
template <class Pick>
Plane<float> spread(const Plane<float>& cells, Pick pick) {
  Plane<float> transposed(cells.height(), cells.width());
  for (int y = 0; y < cells.height(); ++y) {
    for (int x = 0; x < cells.width(); ++x) {
      float best = cells(x, y);
      for (int step = -kBridgedCells; step <= kBridgedCells; ++step) best = pick(best, cells.nearest(x + step, y));
      transposed(y, x) = best;
    }
  }
  return transposed;
}

/// A morphological closing: it bridges strokes, and follows shadows and the edge of a surround.
LevelField brightest_surface(const Plane<float>& blocks, int cell_blocks) {
  Plane<float> cells((blocks.width() + cell_blocks - 1) / cell_blocks,
                     (blocks.height() + cell_blocks - 1) / cell_blocks);
  for (int y = 0; y < blocks.height(); ++y) {
    for (int x = 0; x < blocks.width(); ++x) {
      float& cell = cells(x / cell_blocks, y / cell_blocks);
      cell = std::max(cell, blocks(x, y));
    }
  }
  const auto lighter = [](float a, float b) { return std::max(a, b); };
  const auto darker = [](float a, float b) { return std::min(a, b); };
  return {spread(spread(spread(spread(cells, lighter), lighter), darker), darker),
          static_cast<double>(cell_blocks * kBlockPx)};
}

/// The depth of a typical dip along the rows. Each dip counts once however wide it is, so the many strokes
/// outvote a surround, and deep dips count for more, so they outvote the paper's grain.
double ink_contrast(const Grey& soft, const LevelField& surface) {
  constexpr int kBins = 100;
  std::array<double, kBins + 1> depths{};
  for (int y = 0; y < soft.height(); y += std::max(2, soft.height() / 400)) {
    double paper = 0;
    double deepest = 0;
    for (int x = 0; x < soft.width(); ++x) {
      if (x % kBlockPx == 0) paper = surface.at({x + kBlockPx / 2.0, y + 0.5});
      const double depth = (paper - soft(x, y)) / full_light(paper);
      deepest = std::max(deepest, depth);
      if (depth > deepest / 2 && x + 1 < soft.width()) continue;
      if (deepest > kLeastContrast) depths[std::lround(deepest * kBins)] += squared(deepest);
      deepest = 0;
    }
  }
  return std::max(kLeastContrast, static_cast<double>(quantile_bin(depths, 0.6)) / kBins);
}

/// The level of the blocks that neither hold ink nor lie beside it.
LevelField bare_level(const Plane<float>& blocks, const LevelField& surface, double contrast, int cell_px) {
  Grey bare(blocks.width(), blocks.height());
  for (int y = 0; y < blocks.height(); ++y) {
    for (int x = 0; x < blocks.width(); ++x) {
      const double paper = surface.at(centre_of_block(x, y));
      bare(x, y) = paper - blocks(x, y) < 0.3 * contrast * full_light(paper) ? 1 : 0;
    }
  }
  LevelReadings readings(blocks.width() * kBlockPx, blocks.height() * kBlockPx, cell_px);
  for (int y = 0; y < blocks.height(); ++y) {
    for (int x = y % 2; x < blocks.width(); x += 2) {
      const int around =
          bare.nearest(x - 1, y) + bare.nearest(x + 1, y) + bare.nearest(x, y - 1) + bare.nearest(x, y + 1);
      if (bare(x, y) + around == 5) readings.add(centre_of_block(x, y), blocks(x, y));
    }
  }
  return readings.field(5, surface.at({}));
}

}  // namespace

Paper find_paper(const Grey& soft) {
  const int cell_blocks = std::max(5, std::max(soft.width(), soft.height()) / 512);
  const int cell_px = cell_blocks * kBlockPx;
  const Plane<float> blocks = block_means(soft);
  const LevelField surface = brightest_surface(blocks, cell_blocks);
  const double contrast = ink_contrast(soft, surface);
  return {.level = bare_level(blocks, surface, contrast, cell_px),
          .ink_contrast = contrast,
          .widest_stroke_px = 2.0 * kBridgedCells * cell_px};
}

}  // namespace boru::measure
