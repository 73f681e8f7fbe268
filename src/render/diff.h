#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "render/image.h"

namespace boru {

/// A channel that differs by more than this is ink in one picture and paper in the other. It is above one
/// half because two edges that just touch give half coverage by distance and full coverage in a union.
inline constexpr int kStructuralDifference = 160;

struct Difference {
  /// Pixels that differ structurally.
  std::int64_t structural_pixels = 0;
  /// Pixels that either picture inks.
  std::int64_t inked_pixels = 0;
  /// A pixel's difference is that of its most different channel, 0 to 255. The mean is over inked pixels.
  double mean = 0;
  int largest = 0;
  /// Each picture's total ink: its pixels' differences from the paper, with 255 counted as one.
  double ink_px = 0;
  double reference_ink_px = 0;

  /// How much more ink there is than in the reference, as a share of the reference's. 1 if that has none.
  double ink_excess() const;
};

/// Compares two pictures; throws Error if their sizes differ. Unless it is known, the paper is taken to be
/// the commonest colour round the reference's border.
Difference compare(const Image& image, const Image& reference, std::optional<Color> known_paper = std::nullopt);

/// The reference in pale grey, with red where `image` has more ink and blue where it has less.
Image heat_map(const Image& image, const Image& reference);

/// Which of the gate's three tests apply.
enum class Gate : std::uint8_t {
  /// Structure, total ink within 3%, and a mean difference of at most 8.
  kFull,
  /// For dots and stamped ink below 10 px/pt, whose features are smaller than a pixel.
  kStructureOnly,
  /// Total ink within 10%, for pictures below 1 px/pt.
  kThumbnail,
};

/// The tests that `difference` fails, in words. Empty if it passes.
std::string gate_failures(const Difference& difference, Gate gate = Gate::kFull);

}  // namespace boru
