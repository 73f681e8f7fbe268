#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "geometry/point.h"
#include "render/image.h"
#include "render/paint.h"

// What the CPU renderer hands to its SIMD code.
namespace boru::cpu {

/// Coverage is worked out in square blocks of pixels: one vector with AVX-512, four with WebAssembly.
inline constexpr int kBlockPx = 4;
inline constexpr int kBlockPixels = kBlockPx * kBlockPx;
/// A tile is a band across the picture, low enough for its pixels and coverage to stay in cache.
inline constexpr int kBandPx = 32;

/// Sweeps of one nib in one coverage pass, laid out for vectors. In pixels from the band's top left corner.
struct alignas(64) Batch {
  static constexpr int kCapacity = 16;
  using Column = std::array<float, kCapacity>;

  Column from_x, from_y, from_radius;
  Column to_x, to_y, to_radius;
  int count;
  /// Numbers the runs of strokes that have one nib and one pass.
  int run;
  int pass;
  Paint paint;
  float axis_x, axis_y;
  /// 0 for a round nib.
  float short_radius;
};

struct alignas(64) CoverageBlock {
  std::array<float, kBlockPixels> pixels{};
};

/// A thread's working memory. Between bands it is all zero.
struct Scratch {
  std::vector<CoverageBlock> blocks;
  /// A byte for each block: whether the current pass has covered any of it.
  std::vector<std::uint8_t> touched;
};

/// Fills the band's rows of `image` with `paper`, and paints `batches` on them in order.
void draw_band(std::span<const Batch> batches, Pixel paper, int top_px, Image& image, Scratch& scratch);

}  // namespace boru::cpu
