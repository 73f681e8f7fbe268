#pragma once

#include <optional>
#include <vector>

#include "editor/settings.h"
#include "editor/viewport.h"
#include "ink/registry.h"
#include "notebook/document.h"

namespace boru::editor {

/// Strokes of one page, which stays in memory while they are selected.
struct Selection {
  PageId page = 0;
  /// Rising, and never empty.
  std::vector<StrokeKey> keys;
  Box bounds_pt;
};

/// What the tools and commands work on.
class Workbench {
 public:
  Workbench() { viewport.lay_out(document.pages()); }

  Document document;
  Viewport viewport;
  Settings settings;
  Tool tool = Tool::kBrush;
  Brush brush = default_brush();
  std::vector<StrokePtr> clipboard;
  bool read_only = false;
  /// Set by whatever changes the picture in a way that neither the document nor the viewport knows of.
  bool needs_drawing = true;

  const PageList& pages() const { return document.pages(); }
  Transform to_canvas(PageId page) const { return viewport.to_canvas(pages().index_of(page)); }
  Point to_page(PageId page, Point at_px) const { return to_canvas(page).inverse()(at_px); }

  /// As Document's, and the viewport follows.
  void commit(Changes changes);
  void retract();
  /// These also bring what changed into view.
  void undo();
  void redo();

  const std::optional<Selection>& selection() const { return selection_; }
  /// With no keys, nothing is selected.
  void select(PageId page, std::vector<StrokeKey> keys);
  void deselect();

 private:
  void show(const Document::Step* step);

  std::optional<Selection> selection_;
};

}  // namespace boru::editor
