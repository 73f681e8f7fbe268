// Coverage of the swept nib. Included once for each SIMD target, as Highway's toggled guard allows.
#if defined(BORU_RENDER_CPU_SWEEP_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BORU_RENDER_CPU_SWEEP_INL_H
#undef BORU_RENDER_CPU_SWEEP_INL_H
#else
#define BORU_RENDER_CPU_SWEEP_INL_H
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <limits>

#include "render/cpu/band.h"

HWY_BEFORE_NAMESPACE();
namespace boru::cpu::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Floats = hn::CappedTag<float, kBlockPixels>;
using Ints = hn::RebindToSigned<Floats>;
using Vector = hn::Vec<Floats>;
inline constexpr int kLanes = static_cast<int>(hn::MaxLanes(Floats()));

HWY_INLINE Vector all(float value) { return hn::Set(Floats(), value); }

/// The blocks of a band, and the span of columns that the current pass has reached.
struct Coverage {
  CoverageBlock* blocks;
  std::uint8_t* touched;
  int columns;
  int rows;
  /// Blocks from one row to the next.
  int stride;
  int first_column = std::numeric_limits<int>::max();
  int end_column = 0;
};

/// A batch's sweeps in the nib's frame: x along its long axis, y across, from each sweep's first placement.
struct alignas(64) Sweeps {
  using Column = Batch::Column;
  using IntColumn = std::array<std::int32_t, Batch::kCapacity>;

  /// The blocks that the sweep may reach, and the centre of the first one's first pixel.
  IntColumn column, row, end_column, end_row;
  Column corner_x, corner_y;
  Column travel_x, travel_y;
  /// A pixel's product with this is the share of the way at which the nib is nearest, were it a circle.
  Column nearest_x, nearest_y;
  /// One over each radius at the start, and its change by the end.
  Column per_long, per_long_change, per_short, per_short_change;
  /// The unit normal of the travel, half the line's width along it, and that half width's change.
  Column normal_x, normal_y, half_width, half_width_change;
  /// On the centre line the edge has no direction; this tips it toward the line's sides.
  Column tie_break;
};

inline constexpr float kTiny = 1e-6F;

HWY_INLINE Vector hypotenuse(Vector x, Vector y) { return hn::Sqrt(hn::MulAdd(x, x, hn::Mul(y, y))); }

/// Stores the range of blocks holding the pixels whose centres lie in (low, high), and returns the first.
HWY_INLINE Vector store_block_range(Vector low_px, Vector high_px, int limit, std::int32_t* first, std::int32_t* end) {
  const auto whole = [&](Vector px) {
    const Vector blocks = hn::Mul(px, all(1.0F / kBlockPx));
    return hn::ConvertTo(Ints(), hn::Min(hn::Max(blocks, all(0)), all(static_cast<float>(limit))));
  };
  const auto first_block = whole(hn::Add(low_px, all(0.5F)));
  hn::Store(first_block, Ints(), first);
  hn::Store(whole(hn::Add(high_px, all(kBlockPx - 0.5F))), Ints(), end);
  return hn::MulAdd(hn::ConvertTo(Floats(), first_block), all(kBlockPx), all(0.5F));
}

HWY_INLINE void prepare(const Batch& batch, int at, const Coverage& coverage, Sweeps& sweeps) {
  const auto load = [at](const Batch::Column& column) { return hn::Load(Floats(), &column[at]); };
  const auto store = [at](Vector value, Batch::Column& column) { hn::Store(value, Floats(), &column[at]); };
  const Vector cosine = all(batch.axis_x);
  const Vector sine = all(batch.axis_y);
  const auto along = [&](Vector x, Vector y) { return hn::MulAdd(x, cosine, hn::Mul(y, sine)); };
  const auto across = [&](Vector x, Vector y) { return hn::NegMulAdd(x, sine, hn::Mul(y, cosine)); };

  const Vector x0 = load(batch.from_x), y0 = load(batch.from_y), long0 = load(batch.from_radius);
  const Vector x1 = load(batch.to_x), y1 = load(batch.to_y), long1 = load(batch.to_radius);
  const Vector short0 = batch.short_radius > 0 ? all(batch.short_radius) : long0;
  const Vector short1 = batch.short_radius > 0 ? all(batch.short_radius) : long1;

  const Vector longest = hn::Max(long0, long1), widest = hn::Max(short0, short1);
  const Vector reach_x = hn::Add(hypotenuse(hn::Mul(longest, cosine), hn::Mul(widest, sine)), all(0.5F));
  const Vector reach_y = hn::Add(hypotenuse(hn::Mul(longest, sine), hn::Mul(widest, cosine)), all(0.5F));
  const Vector corner_x = store_block_range(hn::Sub(hn::Min(x0, x1), reach_x), hn::Add(hn::Max(x0, x1), reach_x),
                                            coverage.columns, &sweeps.column[at], &sweeps.end_column[at]);
  const Vector corner_y = store_block_range(hn::Sub(hn::Min(y0, y1), reach_y), hn::Add(hn::Max(y0, y1), reach_y),
                                            coverage.rows, &sweeps.row[at], &sweeps.end_row[at]);
  store(along(hn::Sub(corner_x, x0), hn::Sub(corner_y, y0)), sweeps.corner_x);
  store(across(hn::Sub(corner_x, x0), hn::Sub(corner_y, y0)), sweeps.corner_y);

  // A sweep of length zero is given a trace of travel along the long axis, so that it has a direction.
  const Vector travel_x = hn::Add(along(hn::Sub(x1, x0), hn::Sub(y1, y0)), all(kTiny));
  const Vector travel_y = across(hn::Sub(x1, x0), hn::Sub(y1, y0));
  store(travel_x, sweeps.travel_x);
  store(travel_y, sweeps.travel_y);

  const Vector per_long = hn::Div(all(1), long0), per_short = hn::Div(all(1), short0);
  store(per_long, sweeps.per_long);
  store(per_short, sweeps.per_short);
  store(hn::Sub(hn::Div(all(1), long1), per_long), sweeps.per_long_change);
  store(hn::Sub(hn::Div(all(1), short1), per_short), sweeps.per_short_change);

  const Vector ratio = hn::Div(hn::Add(short0, short1), hn::Add(long0, long1));
  const Vector weighed_x = hn::Mul(travel_x, hn::Mul(ratio, ratio));
  const Vector per_span = hn::Div(all(1), hn::MulAdd(weighed_x, travel_x, hn::MulAdd(travel_y, travel_y, all(1e-30F))));
  store(hn::Mul(weighed_x, per_span), sweeps.nearest_x);
  store(hn::Mul(travel_y, per_span), sweeps.nearest_y);

  const Vector per_length = hn::Div(all(1), hn::Max(hypotenuse(travel_x, travel_y), all(1e-15F)));
  const Vector normal_x = hn::Neg(hn::Mul(travel_y, per_length)), normal_y = hn::Mul(travel_x, per_length);
  const Vector half_width = hypotenuse(hn::Mul(long0, normal_x), hn::Mul(short0, normal_y));
  store(normal_x, sweeps.normal_x);
  store(normal_y, sweeps.normal_y);
  store(half_width, sweeps.half_width);
  store(hn::Sub(hypotenuse(hn::Mul(long1, normal_x), hn::Mul(short1, normal_y)), half_width), sweeps.half_width_change);
  store(hn::Div(all(kTiny), hn::MulAdd(half_width, half_width, all(1e-12F))), sweeps.tie_break);
}

/// One sweep, its values spread over all lanes. render/gpu/shaders/sweep.frag is the same sum in plain form.
///
/// Where the nib is a unit circle the sweep is a capsule. A pixel r units from its spine, where one unit is
/// h pixels across the edge, lies h (1 - r) pixels inside. That is exact along the sides, but too kind
/// beyond the tips of a nib that is sharp at the scale of a pixel; `Sharp` holds such a nib within its sides.
template <bool Sharp>
class Sweep {
 public:
  HWY_INLINE Sweep(const Sweeps& sweeps, int index) : sweeps_(sweeps), index_(index) {}

  /// Coverage at (x, y), not yet clamped to 0..1.
  HWY_INLINE Vector coverage(Vector x, Vector y) const {
    const Vector nearest = hn::MulAdd(x, get(sweeps_.nearest_x), hn::Mul(y, get(sweeps_.nearest_y)));
    const Vector t = hn::Min(hn::Max(nearest, all(0)), all(1));
    const Vector per_long = hn::MulAdd(t, get(sweeps_.per_long_change), get(sweeps_.per_long));
    const Vector per_short = hn::MulAdd(t, get(sweeps_.per_short_change), get(sweeps_.per_short));
    const Vector u = hn::Mul(hn::NegMulAdd(t, get(sweeps_.travel_x), x), per_long);
    const Vector v = hn::Mul(hn::NegMulAdd(t, get(sweeps_.travel_y), y), per_short);
    const Vector r = hn::Sqrt(hn::MulAdd(u, u, hn::MulAdd(v, v, all(kTiny))));

    const Vector slope_x = hn::Mul(u, per_long), slope_y = hn::Mul(v, per_short);
    const Vector slope_squared = hn::MulAdd(slope_x, slope_x, hn::MulAdd(slope_y, slope_y, get(sweeps_.tie_break)));
    const Vector h = hn::Mul(r, hn::ApproximateReciprocalSqrt(slope_squared));
    const Vector ramp = hn::NegMulAdd(h, r, hn::Add(h, all(0.5F)));
    if constexpr (!Sharp) return ramp;

    // A line thinner than a pixel covers no more of one than its own width.
    const Vector half_width = hn::MulAdd(t, get(sweeps_.half_width_change), get(sweeps_.half_width));
    const Vector off_centre = hn::Abs(hn::MulAdd(x, get(sweeps_.normal_x), hn::Mul(y, get(sweeps_.normal_y))));
    const Vector between_sides = hn::Add(half_width, hn::Min(hn::Sub(all(0.5F), off_centre), half_width));
    // Past the ends it is the nib's own thickness, 2h, with half as much again for the sweep behind it.
    return hn::Min(hn::Min(ramp, hn::Mul(h, all(3))), between_sides);
  }

 private:
  HWY_INLINE Vector get(const Batch::Column& column) const { return all(column[index_]); }

  const Sweeps& sweeps_;
  int index_;
};

/// Raises the band's coverage to that of each sweep in the batch.
template <bool Sharp>
HWY_NOINLINE void cover(const Batch& batch, Coverage& band) {
  const Coverage coverage = band;
  Sweeps sweeps;
  for (int at = 0; at < batch.count; at += kLanes) prepare(batch, at, coverage, sweeps);

  // Each pixel's place in its block, in the nib's frame.
  alignas(64) static constexpr Batch::Column kRight{0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3};
  alignas(64) static constexpr Batch::Column kDown{0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3};
  const Vector cosine = all(batch.axis_x), sine = all(batch.axis_y);
  const Vector block_cosine = all(kBlockPx * batch.axis_x), block_sine = all(kBlockPx * batch.axis_y);

  for (int index = 0; index < batch.count; ++index) {
    const Sweep<Sharp> sweep(sweeps, index);
    const int first_column = sweeps.column[index], end_column = sweeps.end_column[index];
    const int first_row = sweeps.row[index], end_row = sweeps.end_row[index];
    band.first_column = std::min(band.first_column, first_column);
    band.end_column = std::max(band.end_column, end_column);
    // A nib many blocks wide mostly moves over what it has just covered.
    const bool broad = batch.from_radius[index] > 3 * kBlockPx;

    for (int lane = 0; lane < kBlockPixels; lane += kLanes) {
      const Vector right = hn::Load(Floats(), &kRight[lane]), down = hn::Load(Floats(), &kDown[lane]);
      Vector row_x = hn::MulAdd(right, cosine, hn::MulAdd(down, sine, all(sweeps.corner_x[index])));
      Vector row_y = hn::NegMulAdd(right, sine, hn::MulAdd(down, cosine, all(sweeps.corner_y[index])));
      for (int row = first_row; row < end_row; ++row) {
        Vector x = row_x, y = row_y;
        for (int block = row * coverage.stride + first_column; block < row * coverage.stride + end_column; ++block) {
          float* pixels = &coverage.blocks[block].pixels[lane];
          const Vector before = hn::Load(Floats(), pixels);
          if (!broad || !hn::AllTrue(Floats(), hn::Ge(before, all(1)))) {
            hn::Store(hn::Max(before, sweep.coverage(x, y)), Floats(), pixels);
            coverage.touched[block] = 1;
          }
          x = hn::Add(x, block_cosine);
          y = hn::Sub(y, block_sine);
        }
        row_x = hn::Add(row_x, block_sine);
        row_y = hn::Add(row_y, block_cosine);
      }
    }
  }
}

}  // namespace boru::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
