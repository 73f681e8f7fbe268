#pragma once

#include <string>
#include <string_view>

#include "notebook/notebook.h"

// Strokes and pages as bytes, exactly: what is decoded equals what was encoded. The app's database and the
// .boru file both store these, so the layout is permanent; docs/file-format.md describes it.
//
// Each function throws Error for a value past a limit, so nothing is written that could not be read back.
// Decoding also throws for bytes that are malformed, and NewerVersion for those of a later release.
namespace boru {

inline constexpr std::size_t kMostStrokesInStoredPage = 500'000;
inline constexpr std::size_t kMostSamplesInStoredPage = 5'000'000;
inline constexpr double kMostStoredPageSidePt = 2'000'000;

std::string encode_stroke(const Stroke& stroke);
Stroke decode_stroke(std::string_view bytes);

/// A page's size, paper and strokes. To store its settings alone, give a page with no strokes.
std::string encode_page(const Page& page);
Page decode_page(std::string_view bytes);

}  // namespace boru
