#pragma once

#include <memory>

#include "editor/tools/action.h"
#include "editor/workbench.h"

namespace boru::editor {

/// Runs one action at a time, and shows what a hovering pointer would do.
class Toolbox {
 public:
  explicit Toolbox(Workbench& bench) : bench_(bench) {}

  /// Starts `tool`, or a drag if the pointer lands on the selection. Nothing starts where nothing can be edited.
  void begin(const PointerEvent& landing, Tool tool);

  // These do nothing if no action is under way.
  void follow(const PointerEvent& event);
  void finish();
  void abandon();

  Action* action() const { return action_.get(); }
  bool is_dragging() const { return action_ && bench_.selection(); }

  void hover(Point at_px, Tool tool);
  void end_hover();

  /// All that lies over the pages, in pixels.
  std::vector<Ink> marks() const;

 private:
  struct Hover {
    Point at_px;
    Tool tool;
  };

  void add_hover_mark(std::vector<Ink>& marks) const;

  Workbench& bench_;
  std::unique_ptr<Action> action_;
  std::optional<Hover> hover_;
};

}  // namespace boru::editor
