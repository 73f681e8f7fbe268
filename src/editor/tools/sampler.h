#pragma once

#include <optional>

#include "editor/input/events.h"
#include "ink/recent.h"
#include "ink/sample.h"

namespace boru::editor {

/// Turns one stroke's readings into samples, and leaves out what the browser made up.
class Sampler {
 public:
  /// `hand` is the pressure curve of Settings.
  Sampler(Device device, double hand, double start_ms) : device_(device), hand_(hand), start_ms_(start_ms) {}

  /// None for a reading that has come before.
  std::optional<Sample> take(const Reading& reading, Point at_pt);
  /// For a predicted reading, which is not remembered.
  Sample guess(const Reading& reading, Point at_pt) const;

 private:
  static constexpr std::size_t kRemembered = 32;

  Device device_;
  double hand_;
  double start_ms_;
  Recent<Reading, kRemembered> readings_;
  Sample last_;
};

}  // namespace boru::editor
