#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "formats/limits.h"
#include "ink/sample.h"

namespace boru::pencilkit {

/// A stroke's control points, as its record holds them.
struct PackedPoints {
  std::uint64_t count = 0;
  /// Each has a bit for a channel: those that every point has, and those given once for the stroke.
  std::uint64_t varying_channels = 0;
  std::uint64_t constant_channels = 0;
  std::string_view varying;
  std::string_view constant;
};

struct ControlPoints {
  /// Not yet transformed or captured.
  std::vector<Sample> samples;
  /// The highest that any point has.
  float opacity = 1;
};

// These throw Error unless the bytes hold just as many points as the record says.
ControlPoints unpack(const PackedPoints& packed, Budget& budget);
/// The older form, in which all points have the same channels.
ControlPoints unpack_legacy(std::uint64_t count, std::string_view bytes, Budget& budget);

}  // namespace boru::pencilkit
