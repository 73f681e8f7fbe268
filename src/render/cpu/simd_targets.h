#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace boru {

/// An instruction set that the CPU renderer was compiled for.
struct SimdTarget {
  std::string name;
  std::int64_t highway_bit = 0;
};

/// Those that this processor runs, best first.
std::vector<SimdTarget> simd_targets();

/// While this lives, every CPU renderer uses one target. For checks and benchmarks.
class ForcedSimdTarget {
 public:
  explicit ForcedSimdTarget(const SimdTarget& target);
  ForcedSimdTarget(const ForcedSimdTarget&) = delete;
  ForcedSimdTarget& operator=(const ForcedSimdTarget&) = delete;
  ~ForcedSimdTarget();
};

}  // namespace boru
