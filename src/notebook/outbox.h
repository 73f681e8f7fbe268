#pragma once

#include <utility>

#include "notebook/changes.h"

namespace boru {

/// Holds changes until storage says that it has them. One batch is under way at a time, so a batch that fails
/// can never be overtaken by a newer one.
class Outbox {
 public:
  void add(const Changes& changes) {
    waiting_.append(changes);
    stalled_ = false;
  }

  /// The next batch to store, if it is time for one. Answer with `done` or `failed`.
  const Changes* send() {
    if (stalled_ || waiting_.empty() || !sent_.empty()) return nullptr;
    sent_ = std::exchange(waiting_, {});
    return &sent_;
  }

  void done() { sent_ = {}; }

  /// The batch goes again with the next change, or after `retry`.
  void failed() {
    stalled_ = waiting_.empty();
    waiting_.prepend(std::exchange(sent_, {}));
  }

  void retry() { stalled_ = false; }

  bool empty() const { return waiting_.empty() && sent_.empty(); }

  Changes unsaved() const {
    Changes all = sent_;
    all.append(waiting_);
    return all;
  }

 private:
  Changes waiting_;
  Changes sent_;
  bool stalled_ = false;
};

}  // namespace boru
