#include "render/cpu/cpu_renderer.h"

#include <atomic>
#include <future>

#include "render/segments.h"

namespace boru {
namespace {

/// How fine a bend may be straightened. That shifts edges by a few parts in 255, which counts for more in a
/// line so thin that it is all edge.
double merge_px(const Ink& ink, const View& view) {
  if (ink.pieces.empty()) return 0;
  const double thinnest_px = 2 * ink.nib.at(ink.pieces.front().front()).short_radius * view.px_per_pt;
  return 0.08 * std::clamp(thinnest_px * thinnest_px, 0.25, 1.0);
}

/// Files each sweep under the bands that it reaches.
struct BandSorter {
  std::span<std::vector<cpu::Batch>> bands;
  /// An empty batch with the current nib and paint.
  const cpu::Batch& blank;

  void operator()(const Placement& from, const Placement& to) const {
    const double reach_px = std::max(from.long_radius_px, to.long_radius_px) + 0.5;
    const auto band_at = [&](double y_px) {
      return std::clamp(static_cast<int>(y_px * (1.0 / cpu::kBandPx)), 0, static_cast<int>(bands.size()) - 1);
    };
    const int last = band_at(std::max(from.centre_px.y, to.centre_px.y) + reach_px);
    for (int band = band_at(std::min(from.centre_px.y, to.centre_px.y) - reach_px); band <= last; ++band) {
      std::vector<cpu::Batch>& batches = bands[band];
      if (batches.empty() || batches.back().count == cpu::Batch::kCapacity || batches.back().run != blank.run) {
        batches.push_back(blank);
      }
      cpu::Batch& batch = batches.back();
      const int at = batch.count++;
      batch.from_x[at] = static_cast<float>(from.centre_px.x);
      batch.from_y[at] = static_cast<float>(from.centre_px.y - band * cpu::kBandPx);
      batch.from_radius[at] = static_cast<float>(from.long_radius_px);
      batch.to_x[at] = static_cast<float>(to.centre_px.x);
      batch.to_y[at] = static_cast<float>(to.centre_px.y - band * cpu::kBandPx);
      batch.to_radius[at] = static_cast<float>(to.long_radius_px);
    }
  }
};

}  // namespace

CpuRenderer::CpuRenderer(int threads) : scratch_(std::max(threads, 1)) {}

void CpuRenderer::sort_into_bands(std::span<const Ink> inks, Color paper, const View& view) {
  bands_.resize((view.height_px + cpu::kBandPx - 1) / cpu::kBandPx);
  for (std::vector<cpu::Batch>& band : bands_) band.clear();

  cpu::Batch blank{};
  // Unused lanes are computed too, and must not divide by zero.
  blank.from_radius.fill(1);
  blank.to_radius.fill(1);
  Nib nib;
  for (const Ink& ink : inks) {
    const Paint paint = Paint::of(ink, paper);
    const bool new_pass = !blank.paint.shares_pass_with(paint);
    blank.pass += new_pass ? 1 : 0;
    blank.run += new_pass || ink.nib != nib ? 1 : 0;
    nib = ink.nib;
    blank.paint = paint;
    blank.axis_x = static_cast<float>(nib.axis.x);
    blank.axis_y = static_cast<float>(nib.axis.y);
    blank.short_radius = nib.round ? 0 : static_cast<float>(nib.short_pt * view.px_per_pt / 2);
    Segmenter(view, nib, merge_px(ink, view), BandSorter{bands_, blank}).add(ink);
  }
}

void CpuRenderer::draw(std::span<const Ink> inks, Color paper, const View& view, Image& image) {
  sort_into_bands(inks, paper, view);

  std::atomic<std::size_t> next_band = 0;
  const auto draw_bands = [&](std::size_t thread) {
    for (std::size_t band = next_band++; band < bands_.size(); band = next_band++) {
      cpu::draw_band(bands_[band], premultiplied(paper), static_cast<int>(band) * cpu::kBandPx, image,
                     scratch_[thread]);
    }
  };
  std::vector<std::future<void>> others;
#ifndef __EMSCRIPTEN__
  for (std::size_t thread = 1; thread < std::min(scratch_.size(), bands_.size()); ++thread) {
    others.push_back(std::async(std::launch::async, draw_bands, thread));
  }
#endif
  draw_bands(0);
  for (std::future<void>& other : others) other.get();
}

}  // namespace boru
