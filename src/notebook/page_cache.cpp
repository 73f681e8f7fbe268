#include "notebook/page_cache.h"

#include <algorithm>

namespace boru {
namespace {

// Few, so that a fling through the notebook leaves no queue in front of the page where it stops.
constexpr std::size_t kMostComing = 2;
// Kept though not needed, for the reader who turns back.
constexpr std::size_t kSparePages = 4;

}  // namespace

PageInk* PageCache::find(PageId id) { return const_cast<PageInk*>(std::as_const(*this).find(id)); }

const PageInk* PageCache::find(PageId id) const {
  const auto found = pages_.find(id);
  return found == pages_.end() ? nullptr : &found->second.ink;
}

PageInk& PageCache::create(PageId id, const PageFormat& format) {
  drop(id);
  failed_.erase(id);
  Cached& cached = pages_.try_emplace(id, format).first->second;
  cached.last_needed = clock_;
  return cached.ink;
}

std::vector<PageId> PageCache::need(std::span<const PageId> ids, const Outbox& outbox) {
  ++clock_;
  std::erase_if(failed_, [&](PageId id) { return std::ranges::find(ids, id) == ids.end(); });
  std::vector<PageId> to_ask;
  for (const PageId id : ids) {
    if (const auto found = pages_.find(id); found != pages_.end()) {
      found->second.last_needed = clock_;
    } else if (!coming_.contains(id) && !failed_.contains(id) && coming_.size() < kMostComing) {
      coming_[id] = std::move(outbox.unsaved().strokes[id]);
      to_ask.push_back(id);
    }
  }
  drop_spares();
  return to_ask;
}

void PageCache::drop_spares() {
  std::vector<std::pair<std::uint64_t, PageId>> spares;
  for (const auto& [id, cached] : pages_) {
    if (cached.last_needed < clock_) spares.emplace_back(cached.last_needed, id);
  }
  std::ranges::sort(spares);
  for (std::size_t i = 0; i + kSparePages < spares.size(); ++i) drop(spares[i].second);
}

void PageCache::note(PageId id, const StrokeChanges& changes) {
  const auto coming = coming_.find(id);
  if (coming == coming_.end()) return;
  for (const auto& [key, stroke] : changes) coming->second[key] = stroke;
}

bool PageCache::arrive(PageId id, StrokeChanges& stored) {
  const auto coming = coming_.extract(id);
  if (coming.empty()) return false;
  for (const auto& [key, stroke] : coming.mapped()) stored[key] = stroke;
  return true;
}

void PageCache::fail(PageId id) {
  if (coming_.erase(id) > 0 && !pages_.contains(id)) failed_.insert(id);
}

std::size_t PageCache::stroke_count() const {
  std::size_t count = 0;
  for (const auto& [id, cached] : pages_) count += cached.ink.strokes().size();
  return count;
}

}  // namespace boru
