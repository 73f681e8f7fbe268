#pragma once

#include "editor/tools/action.h"
#include "editor/workbench.h"

namespace boru::editor {

/// Selects the strokes that lie mostly inside a loop, on the page that has most of them. A tap selects the
/// stroke on top.
class Lassoing final : public Action {
 public:
  explicit Lassoing(Workbench& bench, const PointerEvent& landing)
      : bench_(bench), page_(bench.pages()[bench.viewport.page_nearest(landing.newest().at_px)].id) {}

  void follow(const PointerEvent& event) override;
  void finish() override;
  void add_marks(std::vector<Ink>& marks) const override;

 private:
  std::vector<Point> loop_through(const Transform& transform) const;

  Workbench& bench_;
  /// The loop is kept on the page where it started, so that it scrolls with the ink.
  PageId page_;
  std::vector<Point> loop_pt_;
};

}  // namespace boru::editor
