#pragma once

#include "ink/ink.h"
#include "render/image.h"

namespace boru {

/// How coverage c changes a pixel: pixel (1 - c hiding / 255) + c color.
struct Paint {
  Pixel color{};
  /// The colour's alpha, but for whiteout, which hides all even when the paper is clear.
  std::uint8_t hiding = 0;

  static Paint of(const Ink& ink, Color paper) {
    if (ink.role == Role::kWhiteout) return {premultiplied(paper), 255};
    return {premultiplied(ink.color), ink.color.alpha};
  }

  /// Whether `next` may take its coverage in one pass with this. Translucent strokes darken each other.
  bool shares_pass_with(const Paint& next) const { return hiding == 255 && *this == next; }

  friend bool operator==(const Paint&, const Paint&) = default;
};

}  // namespace boru
