#pragma once

#include "editor/tools/action.h"
#include "editor/workbench.h"
#include "notebook/hit_test.h"

namespace boru::editor {

/// Rubs out strokes, or parts of them, on every page that it crosses. Each move is stored as it is made, and
/// all are one step of the history.
class Erasing final : public Action {
 public:
  Erasing(Workbench& bench, const PointerEvent& landing) : bench_(bench), at_px_(landing.readings.front().at_px) {}

  void follow(const PointerEvent& event) override;
  void finish() override;
  void abandon() override;
  void add_marks(std::vector<Ink>& marks) const override;

 private:
  void rub_to(Point to_px);
  void rub(const PageInk& page, const Swipe& swipe, StrokeChanges& changes) const;

  Workbench& bench_;
  Point at_px_;
  bool has_erased_ = false;
};

void add_eraser_outline(std::vector<Ink>& marks, Point at_px, const Settings& settings);

}  // namespace boru::editor
