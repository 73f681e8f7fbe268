#pragma once

#include <cstddef>

#include "notebook/notebook.h"

// What another program's file may hold; see docs/limits.md.
namespace boru {

inline constexpr std::size_t kMaxUnpackedBytes = std::size_t{256} << 20U;
inline constexpr std::size_t kMaxImportedPages = 10'000;
inline constexpr std::size_t kMaxImportedStrokes = 500'000;
inline constexpr std::size_t kMaxImportedSamples = 5'000'000;
inline constexpr std::size_t kMaxXmlParts = 3'000'000;
inline constexpr int kMaxNesting = 64;

/// Counts what a reader is about to build, and throws Error past a limit.
class Budget {
 public:
  void add_page();
  void add_stroke();
  void add_samples(std::size_t count);

 private:
  std::size_t pages_ = 0;
  std::size_t strokes_ = 0;
  std::size_t samples_ = 0;
};

/// Throws Error if `count` is past kMaxImportedSamples.
void require_few_samples(std::size_t count);

/// Throws Error if `depth` is past kMaxNesting.
void require_shallow(int depth);

/// Throws Error unless both sides are from 1 pt to the limit on coordinates.
PageSize checked_page_size(double width_pt, double height_pt);

/// `value` for a Sample. One too large for a float stays too large for `capture`.
float narrowed(double value);

}  // namespace boru
