#include "notebook/changes.h"

namespace boru {

void Changes::append(const Changes& later) {
  for (const auto& [id, record] : later.pages) pages[id] = record;
  for (const auto& [id, changes] : later.strokes) {
    StrokeChanges& own = strokes[id];
    for (const auto& [key, stroke] : changes) own[key] = stroke;
  }
}

void Changes::prepend(const Changes& earlier) {
  pages.insert(earlier.pages.begin(), earlier.pages.end());
  for (const auto& [id, changes] : earlier.strokes) strokes[id].insert(changes.begin(), changes.end());
}

}  // namespace boru
