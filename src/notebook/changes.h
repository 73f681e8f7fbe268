#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>

#include "notebook/page_format.h"

// A notebook under edit is a set of records: one for each page, and one for each stroke. An edit, a step of the
// history and a batch for storage are all the same thing, a Changes.
namespace boru {

using PageId = std::int64_t;
/// Names a stroke within its page. Newer strokes have higher keys.
using StrokeKey = std::int64_t;
/// Shared by the page, the history and the clipboard, so never changed.
using StrokePtr = std::shared_ptr<const Stroke>;

struct PageRecord {
  /// Pages are listed by rising order. It is a fraction, so that one can move without touching the others.
  double order = 0;
  PageFormat format;

  friend bool operator==(const PageRecord&, const PageRecord&) = default;
};

using PageChanges = std::map<PageId, std::optional<PageRecord>>;
using StrokeChanges = std::map<StrokeKey, StrokePtr>;

/// The new value of each record that changes. A record that goes has none.
struct Changes {
  PageChanges pages;
  std::map<PageId, StrokeChanges> strokes;

  bool empty() const { return pages.empty() && strokes.empty(); }

  /// Makes this the one change that does what this and then `later` do.
  void append(const Changes& later);
  /// Likewise for `earlier` and then this.
  void prepend(const Changes& earlier);
};

}  // namespace boru
