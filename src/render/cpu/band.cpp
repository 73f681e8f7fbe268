#include "render/cpu/band.h"

#include <bit>
#include <cstring>

// Highway compiles the rest of this file once for each SIMD target.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/cpu/band.cpp"
#include <hwy/foreach_target.h>  // must come before highway.h
#include <hwy/highway.h>

#include "render/cpu/sweep-inl.h"

HWY_BEFORE_NAMESPACE();
namespace boru::cpu::HWY_NAMESPACE {
namespace {

using Words = hn::RebindToUnsigned<Floats>;
constexpr int kFlagsPerWord = 8;

/// A vector's worth of a block's pixels, whose rows lie `stride` apart.
/// Combine and UpperHalf go unqualified, as the one-lane target has neither.
template <class Tag>
HWY_INLINE hn::Vec<Tag> load_rows(Tag tag, const Pixel* first, std::ptrdiff_t stride) {
  if constexpr (hn::MaxLanes(Tag()) <= kBlockPx) {
    return hn::LoadU(tag, reinterpret_cast<const std::uint32_t*>(first));
  } else {
    constexpr int kHalfRows = hn::MaxLanes(Tag()) / kBlockPx / 2;
    const hn::Half<Tag> half;
    return Combine(tag, load_rows(half, first + kHalfRows * stride, stride), load_rows(half, first, stride));
  }
}

template <class Tag>
HWY_INLINE void store_rows(hn::Vec<Tag> pixels, Tag tag, Pixel* first, std::ptrdiff_t stride) {
  if constexpr (hn::MaxLanes(Tag()) <= kBlockPx) {
    hn::StoreU(pixels, tag, reinterpret_cast<std::uint32_t*>(first));
  } else {
    constexpr int kHalfRows = hn::MaxLanes(Tag()) / kBlockPx / 2;
    const hn::Half<Tag> half;
    store_rows(hn::LowerHalf(half, pixels), half, first, stride);
    store_rows(UpperHalf(half, pixels), half, first + kHalfRows * stride, stride);
  }
}

/// Paints a block's pixels by its coverage, and clears that. Two channels share each 32-bit product.
HWY_INLINE void blend_block(CoverageBlock& block, Paint paint, Pixel* corner, std::ptrdiff_t stride) {
  const Words words;
  const auto pairs = hn::Set(words, 0x00FF00FFU);
  const auto color = hn::Set(words, std::bit_cast<std::uint32_t>(paint.color));
  for (int lane = 0; lane < kBlockPixels; lane += kLanes) {
    const auto share = hn::NearestInt(hn::Mul(hn::Min(hn::Load(Floats(), &block.pixels[lane]), all(1)), all(256)));
    hn::Store(all(0), Floats(), &block.pixels[lane]);
    const auto hidden = hn::NearestInt(hn::Mul(hn::ConvertTo(Floats(), share), all(paint.hiding / 255.0F)));
    const auto kept = hn::Sub(hn::Set(words, 256), hn::BitCast(words, hidden));
    const auto mixed = [&](hn::Vec<Words> under, hn::Vec<Words> over) {
      const auto sum =
          hn::Add(hn::Mul(hn::And(under, pairs), kept), hn::Mul(hn::And(over, pairs), hn::BitCast(words, share)));
      return hn::AndNot(pairs, hn::Add(sum, hn::Set(words, 0x00800080U)));
    };
    Pixel* first = corner + (lane / kBlockPx) * stride + lane % kBlockPx;
    const auto under = load_rows(words, first, stride);
    const auto green_alpha = mixed(hn::ShiftRight<8>(under), hn::ShiftRight<8>(color));
    store_rows(hn::Or(green_alpha, hn::ShiftRight<8>(mixed(under, color))), words, first, stride);
  }
}

/// As `blend_block`, for a block that the picture's right or bottom edge cuts.
HWY_NOINLINE void blend_cut_block(CoverageBlock& block, Paint paint, Image& image, int left_px, int top_px) {
  const int width_px = std::min(kBlockPx, image.width_px() - left_px);
  const int height_px = std::min(kBlockPx, image.height_px() - top_px);
  std::array<Pixel, kBlockPixels> whole{};
  for (int y = 0; y < height_px; ++y) std::copy_n(&image.row(top_px + y)[left_px], width_px, &whole[y * kBlockPx]);
  blend_block(block, paint, whole.data(), kBlockPx);
  for (int y = 0; y < height_px; ++y) std::copy_n(&whole[y * kBlockPx], width_px, &image.row(top_px + y)[left_px]);
}

/// Ends a pass: paints the blocks that it touched, and leaves the coverage clear.
void blend_pass(Coverage& coverage, Paint paint, int band_top_px, Image& image) {
  const int width_px = image.width_px();
  for (int row = 0; row < coverage.rows; ++row) {
    const int top_px = band_top_px + row * kBlockPx;
    Pixel* pixels = image.row(top_px).data();
    const int whole_columns = top_px + kBlockPx <= image.height_px() ? width_px / kBlockPx : 0;
    for (int start = coverage.first_column & -kFlagsPerWord; start < coverage.end_column; start += kFlagsPerWord) {
      std::uint8_t* flags = &coverage.touched[row * coverage.stride + start];
      std::uint64_t touched = 0;
      std::memcpy(&touched, flags, kFlagsPerWord);
      std::memset(flags, 0, kFlagsPerWord);
      for (; touched != 0; touched &= touched - 1) {
        const int column = start + std::countr_zero(touched) / 8;
        CoverageBlock& block = coverage.blocks[row * coverage.stride + column];
        if (column < whole_columns) {
          blend_block(block, paint, pixels + column * kBlockPx, width_px);
        } else {
          blend_cut_block(block, paint, image, column * kBlockPx, top_px);
        }
      }
    }
  }
  coverage.first_column = coverage.columns;
  coverage.end_column = 0;
}

void fill(std::span<Pixel> pixels, Pixel paper) {
  // White, black and clear paper can use memset, which need not read the old pixels in first.
  if (paper == Pixel{paper.red, paper.red, paper.red, paper.red}) {
    std::memset(pixels.data(), paper.red, pixels.size_bytes());
  } else {
    std::ranges::fill(pixels, paper);
  }
}

/// Whether any nib in the batch is thinner than a pixel, or has a tip much sharper than one.
bool is_sharp(const Batch& batch) {
  float least = batch.from_radius[0];
  float most = least;
  for (int i = 0; i < batch.count; ++i) {
    least = std::min({least, batch.from_radius[i], batch.to_radius[i]});
    most = std::max({most, batch.from_radius[i], batch.to_radius[i]});
  }
  if (batch.short_radius == 0) return least < 0.5F;
  return batch.short_radius < 0.5F || batch.short_radius * batch.short_radius < 0.15F * most;
}

}  // namespace

void draw_band_with_target(std::span<const Batch> batches, Pixel paper, int top_px, Image& image, Scratch& scratch) {
  const int height_px = std::min(kBandPx, image.height_px() - top_px);
  fill({image.row(top_px).data(), static_cast<std::size_t>(height_px) * image.width_px()}, paper);

  const int columns = (image.width_px() + kBlockPx - 1) / kBlockPx;
  const int stride = (columns + kFlagsPerWord - 1) & -kFlagsPerWord;
  scratch.blocks.resize(static_cast<std::size_t>(stride) * (kBandPx / kBlockPx));
  scratch.touched.resize(scratch.blocks.size());
  Coverage coverage{scratch.blocks.data(), scratch.touched.data(), columns, (height_px + kBlockPx - 1) / kBlockPx,
                    stride};

  for (std::size_t i = 0; i < batches.size(); ++i) {
    const Batch& batch = batches[i];
    (is_sharp(batch) ? cover<true> : cover<false>)(batch, coverage);
    if (i + 1 == batches.size() || batches[i + 1].pass != batch.pass) blend_pass(coverage, batch.paint, top_px, image);
  }
}

}  // namespace boru::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace boru::cpu {

HWY_EXPORT(draw_band_with_target);

void draw_band(std::span<const Batch> batches, Pixel paper, int top_px, Image& image, Scratch& scratch) {
  HWY_DYNAMIC_DISPATCH(draw_band_with_target)(batches, paper, top_px, image, scratch);
}

}  // namespace boru::cpu
#endif
