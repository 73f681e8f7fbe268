#pragma once

#include <map>
#include <set>
#include <span>
#include <vector>

#include "notebook/outbox.h"
#include "notebook/page_ink.h"

namespace boru {

/// Which pages are in memory, and which are on their way from storage.
///
/// Any page may be dropped at any time. What storage lacks of it is in the outbox, and is laid over the page
/// when it comes back, with all that changed in the meantime.
class PageCache {
 public:
  PageInk* find(PageId id);
  const PageInk* find(PageId id) const;
  bool has_failed(PageId id) const { return failed_.contains(id); }

  /// Starts an empty page, in place of any that has this id.
  PageInk& create(PageId id, const PageFormat& format);
  void drop(PageId id) { pages_.erase(id); }

  /// Notes which pages are needed now, most urgent first, and drops those not needed for longest.
  /// Returns the ones to ask storage for.
  std::vector<PageId> need(std::span<const PageId> ids, const Outbox& outbox);

  /// Notes changes that a page on its way may or may not have.
  void note(PageId id, const StrokeChanges& changes);
  /// Brings what storage gave up to date. Returns false if it was not asked for.
  bool arrive(PageId id, StrokeChanges& stored);
  /// The page is not asked for again until it has stopped being needed.
  void fail(PageId id);

  std::size_t page_count() const { return pages_.size(); }
  std::size_t stroke_count() const;

 private:
  struct Cached {
    explicit Cached(const PageFormat& format) : ink(format) {}

    PageInk ink;
    std::uint64_t last_needed = 0;
  };

  void drop_spares();

  std::map<PageId, Cached> pages_;
  /// For each page on its way, the changes that storage may not have had when it was read.
  std::map<PageId, StrokeChanges> coming_;
  std::set<PageId> failed_;
  std::uint64_t clock_ = 0;
};

}  // namespace boru
