#include "editor/selection_edits.h"

#include <algorithm>

namespace boru::editor {
namespace {

// A copy lands this far from its original.
constexpr Point kCopyOffsetPt{12, 12};

Changes selection_removed(const Selection& selection) {
  Changes changes;
  for (const StrokeKey key : selection.keys) changes.strokes[selection.page][key] = nullptr;
  return changes;
}

template <class Change>
void change_selected(Workbench& bench, Change change) {
  if (!bench.selection()) return;
  const Selection selection = *bench.selection();
  Changes changes;
  for (const StrokeKey key : selection.keys) {
    const Stroke& old = *bench.document.ink(selection.page)->find(key)->stroke;
    auto stroke = std::make_shared<Stroke>(old);
    change(*stroke);
    if (*stroke != old) changes.strokes[selection.page][key] = std::move(stroke);
  }
  bench.commit(std::move(changes));
  bench.select(selection.page, selection.keys);
}

/// `by`, and then whatever move keeps `centre_pt` on the page.
Transform kept_on_page(const Workbench& bench, PageId page, Point centre_pt, const Transform& by) {
  const Box area_pt = bench.pages().find(page)->format().area_pt();
  const Point lands = by(centre_pt);
  const Point kept{std::clamp(lands.x, area_pt.left, area_pt.right), std::clamp(lands.y, area_pt.top, area_pt.bottom)};
  return by.then(Transform::move(kept - lands));
}

/// Lays transformed copies on top of the page, in one step with `changes`, and selects them.
void lay_down(Workbench& bench, PageId page, std::span<const StrokePtr> strokes, const Transform& by, Changes changes) {
  std::vector<StrokeKey> keys;
  for (const StrokePtr& original : strokes) {
    auto stroke = std::make_shared<Stroke>(*original);
    stroke->transform = stroke->transform.then(by);
    changes.strokes[page][keys.emplace_back(bench.document.new_key())] = std::move(stroke);
  }
  bench.commit(std::move(changes));
  bench.select(page, std::move(keys));
}

/// Whether the page has a stroke exactly where `ink_pt` is.
bool is_taken(const PageInk* page, const Box& ink_pt) {
  return page != nullptr && std::ranges::any_of(page->touching(ink_pt), [&](const InkedStroke* inked) {
           return distance(inked->bounds.corner(), ink_pt.corner()) +
                      distance(inked->bounds.centre(), ink_pt.centre()) <
                  0.01;
         });
}

}  // namespace

std::vector<StrokePtr> selected_strokes(const Workbench& bench) {
  std::vector<StrokePtr> strokes;
  if (!bench.selection()) return strokes;
  const PageInk& page = *bench.document.ink(bench.selection()->page);
  for (const StrokeKey key : bench.selection()->keys) strokes.push_back(page.find(key)->stroke);
  return strokes;
}

void select_all(Workbench& bench, PageId page) {
  std::vector<StrokeKey> keys;
  if (const PageInk* ink = bench.document.ink(page)) {
    for (const auto& [key, inked] : ink->strokes()) keys.push_back(key);
  }
  bench.select(page, std::move(keys));
}

void transform_selection(Workbench& bench, const Transform& by) {
  if (!bench.selection()) return;
  const Transform kept = kept_on_page(bench, bench.selection()->page, bench.selection()->bounds_pt.centre(), by);
  change_selected(bench, [&](Stroke& stroke) { stroke.transform = stroke.transform.then(kept); });
}

void move_selection_to(Workbench& bench, PageId page, const Transform& by) {
  if (!bench.selection()) return;
  const Selection& selection = *bench.selection();
  lay_down(bench, page, selected_strokes(bench), kept_on_page(bench, page, selection.bounds_pt.centre(), by),
           selection_removed(selection));
}

void recolor_selection(Workbench& bench, Color color) {
  const bool has_ink =
      std::ranges::any_of(selected_strokes(bench), [](const StrokePtr& stroke) { return stroke->role == Role::kInk; });
  change_selected(bench, [&](Stroke& stroke) {
    Color& own = stroke.brush.color;
    if (stroke.role == Role::kInk) own = color;
    if (stroke.role == Role::kHighlight && !has_ink) own = {color.red, color.green, color.blue, own.alpha};
  });
}

void reink_selection(Workbench& bench, const Brush& brush) {
  change_selected(bench, [&](Stroke& stroke) { reink(stroke, brush); });
}

void delete_selection(Workbench& bench) {
  if (!bench.selection()) return;
  bench.commit(selection_removed(*bench.selection()));
  bench.deselect();
}

void duplicate_selection(Workbench& bench) {
  if (!bench.selection()) return;
  const PageId page = bench.selection()->page;
  const Transform aside =
      kept_on_page(bench, page, bench.selection()->bounds_pt.centre(), Transform::move(kCopyOffsetPt));
  lay_down(bench, page, selected_strokes(bench), aside, {});
}

void copy_selection(Workbench& bench) {
  if (bench.selection()) bench.clipboard = selected_strokes(bench);
}

void cut_selection(Workbench& bench) {
  copy_selection(bench);
  delete_selection(bench);
}

void paste(Workbench& bench, PageId page) {
  Box all_pt;
  for (const StrokePtr& stroke : bench.clipboard) all_pt.add(bounds(ink_of(*stroke)));
  if (all_pt.empty()) return;

  const Box shown_pt = mapped(bench.viewport.clear_px(), bench.to_canvas(page).inverse())
                           .intersection(bench.pages().find(page)->format().area_pt());
  Transform by;
  if (!shown_pt.empty() && !shown_pt.contains(all_pt.centre()))
    by = Transform::move(shown_pt.centre() - all_pt.centre());
  const Box first_pt = bounds(ink_of(*bench.clipboard.front()));
  while (is_taken(bench.document.ink(page), mapped(first_pt, by))) by = by.then(Transform::move(kCopyOffsetPt));
  lay_down(bench, page, bench.clipboard, kept_on_page(bench, page, all_pt.centre(), by), {});
}

}  // namespace boru::editor
