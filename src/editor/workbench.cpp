#include "editor/workbench.h"

#include <algorithm>

namespace boru::editor {
namespace {

Box sample_bounds(const StrokeChanges& strokes) {
  Box bounds_pt;
  for (const auto& [key, stroke] : strokes) {
    if (!stroke) continue;
    for (const Sample& sample : stroke->samples) bounds_pt.add(stroke->transform(sample.position()));
  }
  return bounds_pt;
}

}  // namespace

void Workbench::commit(Changes changes) {
  document.commit(std::move(changes));
  viewport.lay_out(pages());
}

void Workbench::retract() {
  deselect();
  document.retract();
  viewport.lay_out(pages());
}

void Workbench::undo() { show(document.undo()); }

void Workbench::redo() { show(document.redo()); }

void Workbench::show(const Document::Step* step) {
  if (step == nullptr) return;
  deselect();
  viewport.lay_out(pages());

  std::vector<std::pair<std::size_t, Box>> changed;
  for (const Changes* side : {&step->before, &step->after}) {
    for (const auto& [id, strokes] : side->strokes) {
      const ListedPage* page = pages().find(id);
      if (page == nullptr) continue;
      const Box area_pt = sample_bounds(strokes).intersection(page->format().area_pt());
      if (!area_pt.empty()) changed.emplace_back(pages().index_of(id), area_pt);
    }
  }
  for (const auto& [id, record] : step->after.pages) {
    if (const ListedPage* page = pages().find(id)) changed.emplace_back(pages().index_of(id), page->format().area_pt());
  }
  const bool in_view = std::ranges::any_of(changed, [&](const auto& change) {
    return mapped(change.second, viewport.to_canvas(change.first)).touches(viewport.clear_px());
  });
  if (!in_view && !changed.empty()) viewport.reveal(changed.front().first, changed.front().second);
}

void Workbench::select(PageId page, std::vector<StrokeKey> keys) {
  deselect();
  if (keys.empty()) return;
  std::ranges::sort(keys);
  Box bounds_pt;
  for (const StrokeKey key : keys) bounds_pt.add(document.ink(page)->find(key)->bounds);
  if (bounds_pt.empty()) return;
  selection_ = {page, std::move(keys), bounds_pt};
  needs_drawing = true;
}

void Workbench::deselect() {
  if (selection_) needs_drawing = true;
  selection_.reset();
}

}  // namespace boru::editor
