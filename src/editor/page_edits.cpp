#include "editor/page_edits.h"

#include <algorithm>

#include "boru/error.h"

namespace boru::editor {

void add_page(Workbench& bench, std::size_t index) {
  const PageList& pages = bench.pages();
  const PageFormat& format = pages[std::clamp<std::size_t>(index, 1, pages.size()) - 1].format();
  bench.commit({.pages = pages.placing(pages.fresh().id, format, index)});
}

void move_page(Workbench& bench, PageId page, std::size_t index) {
  const PageList& pages = bench.pages();
  const std::optional<PageRecord> record = pages.record(page);
  if (record && std::min(index, pages.size() - 2) == pages.index_of(page)) return;
  if (!record && index >= pages.size() - 1) return;
  bench.commit({.pages = pages.placing(page, pages.find(page)->format(), index)});
}

void set_page_format(Workbench& bench, std::size_t first, std::size_t count, const PageFormat& format) {
  const auto fits = [](double side_pt) { return side_pt > 0 && side_pt <= 2 * kMaxCoordinatePt; };
  if (!fits(format.size.width_pt) || !fits(format.size.height_pt)) throw Error("the page's size is out of range");
  if (!std::isfinite(format.paper.spacing_pt) || !std::isfinite(format.paper.slant_deg)) {
    throw Error("the paper's ruling is out of range");
  }
  const PageList& pages = bench.pages();
  Changes changes;
  for (std::size_t index = first; index < pages.size() && index - first < count; ++index) {
    const ListedPage& page = pages[index];
    if (page.format() == format || (&page == &pages.fresh() && index != first)) continue;
    changes.pages[page.id] = {page.record.order, format};
  }
  bench.commit(std::move(changes));
}

void duplicate_page(Workbench& bench, PageId page) {
  const PageList& pages = bench.pages();
  const PageId copy = pages.fresh().id;
  Changes changes{.pages = pages.placing(copy, pages.find(page)->format(), pages.index_of(page) + 1)};
  if (const PageInk* ink = bench.document.ink(page)) {
    for (const auto& [key, inked] : ink->strokes()) changes.strokes[copy][key] = inked.stroke;
  }
  bench.commit(std::move(changes));
}

void delete_page(Workbench& bench, PageId page) {
  if (!bench.pages().record(page)) return;
  bench.deselect();
  bench.commit({.pages = {{page, std::nullopt}}});
}

}  // namespace boru::editor
