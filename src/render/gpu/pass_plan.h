#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "ink/ink.h"
#include "render/paint.h"
#include "render/view.h"

namespace boru::gpu {

/// An instance of sweep.vert.
struct Sweep {
  std::array<float, 3> from;
  std::array<float, 3> to;
  std::array<float, 3> nib;
};

/// An instance of patch.vert.
struct Patch {
  std::array<std::uint16_t, 4> edges_px;
  Pixel color;
};

/// One draw that takes coverage, and then the draws that paint it.
struct Pass {
  std::vector<Sweep> sweeps;
  std::vector<Patch> patches;
  /// Whiteout needs its own blending: it leaves the paper's alpha, whatever it hides.
  std::vector<Patch> whiteout_patches;
  /// In cells.
  Box cells;
};

enum class Detail : std::uint8_t {
  /// A sweep from each stamp to the next, so that a stroke has just the pixels that it had when drawn live.
  kEveryStamp,
  /// As the CPU renderer: without the stamps that the scale cannot tell apart, which for writing is most.
  kThinned,
};

/// Appends the sweeps of `stamps` that reach the view.
void add_sweeps(const Nib& nib, std::span<const Stamp> stamps, const View& view, std::vector<Sweep>& sweeps);

/// Sorts strokes into as few passes as keep the paint order. The picture is divided into cells, each of
/// which takes one paint in a pass. Strokes that share no cell go in one pass whatever their colours, so the
/// number of passes follows how deep the ink lies, not how many strokes there are.
class PassPlan {
 public:
  static constexpr int kCellPx = 16;

  /// Starts a new plan, keeping the memory of the last.
  void reset(const View& view);
  /// Strokes come in the order of painting.
  void add(const Ink& ink, Color paper, Detail detail);

  std::span<const Pass> passes() const { return std::span(passes_).first(pass_count_); }

 private:
  struct Cell {
    /// The last pass to paint here, or -1.
    int pass = -1;
    Paint paint;
  };

  Box cells_under(std::span<const Sweep> sweeps) const;

  View view_;
  int columns_ = 0;
  int rows_ = 0;
  std::vector<Cell> cells_;
  std::vector<Pass> passes_;
  std::size_t pass_count_ = 0;
  std::vector<Stamp> thinned_;
  std::vector<Sweep> stroke_;
  /// The cells under each few sweeps of `stroke_`. One box for them all would be mostly paper.
  std::vector<Box> stroke_cells_;
};

}  // namespace boru::gpu
