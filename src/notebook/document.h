#pragma once

#include <span>
#include <vector>

#include "notebook/outbox.h"
#include "notebook/page_cache.h"
#include "notebook/page_list.h"

namespace boru {

/// A part of a page that no longer looks as it did.
struct Damage {
  PageId page = 0;
  Box area_pt;
  /// Set if all that happened is that this stroke was laid on top of its layer.
  std::optional<StrokeKey> added;
};

/// A notebook under edit, of which only the page list and a few pages are in memory.
///
///     Document document(page_records, first_key);
///     for (PageId id : document.need(ids)) ...       // read it from storage, then document.loaded(id, strokes)
///     document.commit(changes);
///     if (auto* batch = document.outbox().send()) ...  // store it, then document.outbox().done()
///
/// Adding a stroke, undo and redo work on any page. Changing or removing a stroke, or a page, needs the page's ink.
class Document {
 public:
  /// `first_key` should be above every stored key, as a clock in microseconds is. That lets a stroke go on a page
  /// that has not come yet.
  explicit Document(const PageChanges& pages = {}, StrokeKey first_key = 1) : pages_(pages), next_key_(first_key) {}

  const PageList& pages() const { return pages_; }
  const PageCache& cache() const { return cache_; }
  Outbox& outbox() { return outbox_; }
  const Outbox& outbox() const { return outbox_; }

  /// Null unless the page is in memory. The fresh page never is.
  const PageInk* ink(PageId id) const { return cache_.find(id); }
  /// Whether all that is on the page is known.
  bool is_ready(PageId id) const { return id == pages_.fresh().id || ink(id) != nullptr; }

  /// See PageCache::need.
  std::vector<PageId> need(std::vector<PageId> ids);
  /// A stored stroke that could not be read is given as null.
  void loaded(PageId id, StrokeChanges stored);
  void load_failed(PageId id);

  StrokeKey new_key() { return next_key_++; }

  /// Makes one step of the history. A stroke on the fresh page gives it a record; a page takes its strokes with it.
  void commit(Changes changes);
  /// Adds to the last step.
  void amend(Changes changes);
  /// Takes the last step back as if it had never been made, so what could be redone before it still can.
  void retract();

  bool can_undo() const { return !done_.empty(); }
  bool can_redo() const { return !undone_.empty(); }

  struct Step {
    Changes before;
    Changes after;
  };
  /// Each returns the step, or null if there is none.
  const Step* undo();
  const Step* redo();
  /// Counts commits, undos and redos, so a caller can tell whether its step is still the last.
  std::uint64_t moves() const { return moves_; }

  /// Takes strokes off the page, or puts them back, to the eye only.
  void set_lifted(PageId id, std::span<const StrokeKey> keys, bool lifted);

  /// What has changed since the last call.
  std::vector<Damage> take_damage() { return std::exchange(damage_, {}); }
  bool has_damage() const { return !damage_.empty(); }

 private:
  Step step_for(Changes changes) const;
  void apply(const Changes& changes);
  void apply_pages(const PageChanges& changes);
  void apply_strokes(const ListedPage& page, const StrokeChanges& changes);
  void damage_whole(const ListedPage& page) { damage_.push_back({page.id, page.format().area_pt()}); }

  PageList pages_;
  PageCache cache_;
  Outbox outbox_;
  StrokeKey next_key_;
  std::vector<Step> done_;
  std::vector<Step> undone_;
  /// What the last commit took from `undone_`.
  std::vector<Step> displaced_;
  std::uint64_t moves_ = 0;
  std::vector<Damage> damage_;
};

}  // namespace boru
