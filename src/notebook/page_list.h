#pragma once

#include <span>
#include <unordered_map>
#include <vector>

#include "notebook/changes.h"

namespace boru {

struct ListedPage {
  PageId id = 0;
  PageRecord record;
  /// Changes with the page's look.
  std::uint32_t revision = 0;

  const PageFormat& format() const { return record.format; }
};

/// A notebook's pages in order, and after them a fresh one, which has no record until it is used.
class PageList {
 public:
  explicit PageList(const PageChanges& records);

  std::span<const ListedPage> all() const { return pages_; }
  std::size_t size() const { return pages_.size(); }
  const ListedPage& operator[](std::size_t index) const { return pages_[index]; }
  const ListedPage& fresh() const { return pages_.back(); }

  const ListedPage* find(PageId id) const;
  /// The page must be in the list.
  std::size_t index_of(PageId id) const { return indexes_.at(id); }
  /// None for the fresh page.
  std::optional<PageRecord> record(PageId id) const;

  /// The changes that make `id` the page at `index`, or the last if that is further. A new page takes the fresh
  /// page's id.
  PageChanges placing(PageId id, const PageFormat& format, std::size_t index) const;

  void apply(const PageChanges& changes);
  /// Notes that the page's ink has changed.
  void touch(PageId id);

  /// Changes with any page's look.
  std::uint32_t revision() const { return revision_; }
  /// Changes with any page's record.
  std::uint32_t layout_revision() const { return layout_revision_; }

 private:
  void append_fresh(PageId id);

  std::vector<ListedPage> pages_;
  std::unordered_map<PageId, std::size_t> indexes_;
  std::uint32_t revision_ = 0;
  std::uint32_t layout_revision_ = 0;
};

}  // namespace boru
