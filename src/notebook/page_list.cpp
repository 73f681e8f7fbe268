#include "notebook/page_list.h"

#include <algorithm>
#include <atomic>

namespace boru {
namespace {

/// Never the same twice, so what was made of one notebook is not taken for another's.
std::uint32_t next_revision() {
  static std::atomic<std::uint32_t> last = 0;
  return ++last;
}

/// Imported ink may come on a page cut to fit it, which is no pattern for the next.
bool suits_writing(PageSize size) {
  const auto [shorter_pt, longer_pt] = std::minmax(size.width_pt, size.height_pt);
  return shorter_pt >= 250 && longer_pt <= 2000;
}

}  // namespace

PageList::PageList(const PageChanges& records) : pages_{{.id = 1}} { apply(records); }

const ListedPage* PageList::find(PageId id) const {
  const auto found = indexes_.find(id);
  return found == indexes_.end() ? nullptr : &pages_[found->second];
}

std::optional<PageRecord> PageList::record(PageId id) const {
  const ListedPage* page = find(id);
  if (page == nullptr || page == &fresh()) return std::nullopt;
  return page->record;
}

PageChanges PageList::placing(PageId id, const PageFormat& format, std::size_t index) const {
  std::vector<ListedPage> others(pages_.begin(), pages_.end() - 1);
  std::erase_if(others, [id](const ListedPage& page) { return page.id == id; });
  if (others.empty()) return {{id, PageRecord{1, format}}};
  index = std::min(index, others.size());

  const double before = index > 0 ? others[index - 1].record.order : others.front().record.order - 2;
  const double after = index < others.size() ? others[index].record.order : before + 2;
  const double between = (before + after) / 2;
  if (before < between && between < after) return {{id, PageRecord{between, format}}};

  // After some fifty pages in one gap the fractions run out, and all are numbered anew.
  PageChanges changes{{id, PageRecord{static_cast<double>(index), format}}};
  for (std::size_t i = 0; i < others.size(); ++i) {
    changes[others[i].id] = {static_cast<double>(i < index ? i : i + 1), others[i].format()};
  }
  return changes;
}

void PageList::apply(const PageChanges& changes) {
  PageId fresh_id = fresh().id;
  pages_.pop_back();
  layout_revision_ = revision_ = next_revision();

  std::erase_if(pages_, [&](const ListedPage& page) { return changes.contains(page.id); });
  for (const auto& [id, record] : changes) {
    if (record) pages_.push_back({id, *record, revision_});
    fresh_id = std::max(fresh_id, id + 1);
  }
  std::ranges::sort(pages_, {}, [](const ListedPage& page) { return std::pair(page.record.order, page.id); });
  append_fresh(fresh_id);

  indexes_.clear();
  for (std::size_t i = 0; i < pages_.size(); ++i) indexes_[pages_[i].id] = i;
}

void PageList::append_fresh(PageId id) {
  PageRecord record = pages_.empty() ? PageRecord{} : pages_.back().record;
  record.order += 1;
  if (!suits_writing(record.format.size)) record.format.size = kA4;
  pages_.push_back({id, record, revision_});
}

void PageList::touch(PageId id) { pages_[index_of(id)].revision = revision_ = next_revision(); }

}  // namespace boru
