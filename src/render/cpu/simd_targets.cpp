#include "render/cpu/simd_targets.h"

#include <hwy/targets.h>

namespace boru {

std::vector<SimdTarget> simd_targets() {
  std::vector<SimdTarget> targets;
  for (const std::int64_t bit : hwy::SupportedAndGeneratedTargets()) targets.push_back({hwy::TargetName(bit), bit});
  return targets;
}

ForcedSimdTarget::ForcedSimdTarget(const SimdTarget& target) { hwy::SetSupportedTargetsForTest(target.highway_bit); }

ForcedSimdTarget::~ForcedSimdTarget() { hwy::SetSupportedTargetsForTest(0); }

}  // namespace boru
