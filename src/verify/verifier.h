#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "notebook/scene.h"
#include "render/diff.h"
#include "render/view.h"

namespace boru {

/// The scales at which the gate must hold, in px/pt.
inline constexpr std::array kGateScales{0.25, 1.0, 2.0, 4.0, 10.0};
inline constexpr double kClassicStampSpacingPt = 0.5;

/// One picture for every renderer to draw.
struct Trial {
  Scene scene;
  View view;
  Gate gate = Gate::kFull;
};

/// The page's strokes in opaque black on white, with the gate that applies to them. From 4 px/pt up a large
/// page is cropped to a part with ink. Nothing if the gate says nothing of such a picture.
std::optional<Trial> trial_of(const Page& page, double px_per_pt, bool as_stamps);

struct GateResult {
  std::string renderer;
  Difference difference;
  /// Empty if the gate holds.
  std::string failures;
};

/// Holds the fast renderers to the reference: the CPU's on every SIMD target that runs here, and the GPU's.
class Verifier {
 public:
  Verifier();

  /// Why the GPU renderer is left out, if it is.
  const std::optional<std::string>& missing_gpu() const { return missing_gpu_; }

  std::vector<GateResult> judge(const Trial& trial) const;

 private:
  struct Contender {
    std::string name;
    std::function<Image(const Trial&)> render;
  };

  std::vector<Contender> contenders_;
  std::optional<std::string> missing_gpu_;
};

}  // namespace boru
