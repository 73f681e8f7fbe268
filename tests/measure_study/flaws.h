#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "render/image.h"

namespace boru::study {

/// What comes between a clean drawing and the picture that a user has of it.
struct Flaws {
  std::string_view name;
  Color ink = kBlack;
  Color paper = kWhite;
  bool ruled = false;
  bool linear_light = false;
  /// The standard deviation of a Gaussian.
  double blur_px = 0;
  /// The share of the light that is lost from one corner to the other.
  double shade = 0;
  /// A standard deviation, in levels of 255.
  double noise = 0;
  /// 0 for no JPEG.
  int jpeg_quality = 0;
};

/// Each flaw alone, then a photograph that has most of them together.
std::span<const Flaws> study_flaws();

/// `clean` is black ink on white.
Image flawed(const Image& clean, const Flaws& flaws, std::uint32_t seed);

}  // namespace boru::study
