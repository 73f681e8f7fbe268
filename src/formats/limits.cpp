#include "formats/limits.h"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

#include "boru/error.h"

namespace boru {
namespace {

void spend(std::size_t& spent, std::size_t count, std::size_t limit, const char* things) {
  if (count > limit - spent) throw Error(fmt::format("there are more than the limit of {} {}", limit, things));
  spent += count;
}

}  // namespace

void Budget::add_page() { spend(pages_, 1, kMaxImportedPages, "pages"); }
void Budget::add_stroke() { spend(strokes_, 1, kMaxImportedStrokes, "strokes"); }
void Budget::add_samples(std::size_t count) { spend(samples_, count, kMaxImportedSamples, "samples"); }

void require_few_samples(std::size_t count) { Budget().add_samples(count); }

void require_shallow(int depth) {
  if (depth > kMaxNesting) throw Error(fmt::format("nested deeper than the limit of {} levels", kMaxNesting));
}

PageSize checked_page_size(double width_pt, double height_pt) {
  const auto fits = [](double side_pt) { return side_pt >= 1 && side_pt <= kMaxCoordinatePt; };
  if (fits(width_pt) && fits(height_pt)) return {width_pt, height_pt};
  throw Error(fmt::format("the page is {} by {} pt, but each side must be from 1 to {:.0f}", width_pt, height_pt,
                          kMaxCoordinatePt));
}

float narrowed(double value) {
  constexpr double kLargest = std::numeric_limits<float>::max();
  return static_cast<float>(std::isfinite(value) ? std::clamp(value, -kLargest, kLargest) : value);
}

}  // namespace boru
