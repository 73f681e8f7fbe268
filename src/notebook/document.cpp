#include "notebook/document.h"

#include <algorithm>

namespace boru {

std::vector<PageId> Document::need(std::vector<PageId> ids) {
  std::erase_if(ids, [&](PageId id) { return !pages_.record(id); });
  return cache_.need(ids, outbox_);
}

void Document::loaded(PageId id, StrokeChanges stored) {
  // An undo may have removed the page while it was on its way, and a redo made it anew.
  if (!cache_.arrive(id, stored) || !pages_.record(id) || ink(id) != nullptr) return;
  const ListedPage& page = *pages_.find(id);
  PageInk& page_ink = cache_.create(id, page.format());
  for (const auto& [key, stroke] : stored) {
    page_ink.put(key, stroke);
    next_key_ = std::max(next_key_, key + 1);
  }
  damage_whole(page);
}

void Document::load_failed(PageId id) {
  cache_.fail(id);
  if (const ListedPage* page = pages_.find(id)) damage_whole(*page);
}

Document::Step Document::step_for(Changes changes) const {
  const ListedPage& fresh = pages_.fresh();
  if (changes.strokes.contains(fresh.id)) changes.pages.try_emplace(fresh.id, fresh.record);

  Changes before;
  for (const auto& [id, record] : changes.pages) {
    before.pages[id] = pages_.record(id);
    if (record || ink(id) == nullptr) continue;
    for (const auto& [key, inked] : ink(id)->strokes()) changes.strokes[id][key] = nullptr;
  }
  for (const auto& [id, strokes] : changes.strokes) {
    const PageInk* page_ink = ink(id);
    for (const auto& [key, stroke] : strokes) {
      const InkedStroke* old = page_ink != nullptr ? page_ink->find(key) : nullptr;
      before.strokes[id][key] = old != nullptr ? old->stroke : nullptr;
    }
  }
  return {std::move(before), std::move(changes)};
}

void Document::commit(Changes changes) {
  if (changes.empty()) return;
  done_.push_back(step_for(std::move(changes)));
  displaced_ = std::exchange(undone_, {});
  ++moves_;
  apply(done_.back().after);
}

void Document::amend(Changes changes) {
  const Step step = step_for(std::move(changes));
  // Undoing runs backwards, so where both have a record, the earlier one's is what must be left.
  done_.back().before.prepend(step.before);
  done_.back().after.append(step.after);
  apply(step.after);
}

void Document::retract() {
  if (undo() != nullptr) undone_ = std::exchange(displaced_, {});
}

const Document::Step* Document::undo() {
  if (done_.empty()) return nullptr;
  undone_.push_back(std::move(done_.back()));
  done_.pop_back();
  ++moves_;
  apply(undone_.back().before);
  return &undone_.back();
}

const Document::Step* Document::redo() {
  if (undone_.empty()) return nullptr;
  done_.push_back(std::move(undone_.back()));
  undone_.pop_back();
  ++moves_;
  apply(done_.back().after);
  return &done_.back();
}

void Document::apply(const Changes& changes) {
  outbox_.add(changes);
  if (!changes.pages.empty()) apply_pages(changes.pages);
  for (const auto& [id, strokes] : changes.strokes) {
    cache_.note(id, strokes);
    if (const ListedPage* page = pages_.find(id)) apply_strokes(*page, strokes);
  }
}

void Document::apply_pages(const PageChanges& changes) {
  for (const auto& [id, record] : changes) {
    PageInk* page_ink = cache_.find(id);
    if (!record) {
      damage_whole(*pages_.find(id));
      cache_.drop(id);
    } else if (!pages_.record(id)) {
      cache_.create(id, record->format);
    } else if (page_ink != nullptr && page_ink->format() != record->format) {
      page_ink->set_format(record->format);
    }
  }
  pages_.apply(changes);
}

void Document::apply_strokes(const ListedPage& page, const StrokeChanges& changes) {
  pages_.touch(page.id);
  PageInk* page_ink = cache_.find(page.id);
  if (page_ink == nullptr) {
    damage_whole(page);
    return;
  }
  for (const auto& [key, stroke] : changes) {
    const bool newest = page_ink->strokes().empty() || key > page_ink->strokes().rbegin()->first;
    const bool on_top = changes.size() == 1 && newest && stroke && stroke->role != Role::kWhiteout;
    damage_.push_back({page.id, page_ink->put(key, stroke), on_top ? std::optional(key) : std::nullopt});
  }
}

void Document::set_lifted(PageId id, std::span<const StrokeKey> keys, bool lifted) {
  Box area_pt;
  for (const StrokeKey key : keys) area_pt.add(cache_.find(id)->set_lifted(key, lifted));
  damage_.push_back({id, area_pt});
}

}  // namespace boru
