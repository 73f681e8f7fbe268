#pragma once

#include "editor/workbench.h"

// Each is at most one step of the history, and does nothing if it needs a selection and there is none.
namespace boru::editor {

/// Oldest first.
std::vector<StrokePtr> selected_strokes(const Workbench& bench);

/// The page must be ready.
void select_all(Workbench& bench, PageId page);

/// The middle of the selection stays on the page, so that ink cannot be lost over the edge.
void transform_selection(Workbench& bench, const Transform& by);
/// `by` leads from the selection's page to `page`, which must be ready.
void move_selection_to(Workbench& bench, PageId page, const Transform& by);

/// Colours the ink, or the highlights if there is no ink. A highlight stays as translucent as it was.
void recolor_selection(Workbench& bench, Color color);
void reink_selection(Workbench& bench, const Brush& brush);
void delete_selection(Workbench& bench);
void duplicate_selection(Workbench& bench);

void copy_selection(Workbench& bench);
void cut_selection(Workbench& bench);
/// Ink lands where it was on its own page if that place is in view, and else in the middle of the view. The page
/// must be ready.
void paste(Workbench& bench, PageId page);

}  // namespace boru::editor
