#include "render/diff.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <unordered_map>

#include "boru/error.h"

namespace boru {
namespace {

constexpr double kMostMeanDifference = 8;
constexpr double kMostInkError = 0.03;
constexpr double kMostThumbnailInkError = 0.10;

/// Alpha stays, so that white ink on no paper is still seen.
Pixel on_white(Pixel pixel) {
  const auto lit = [&](int channel) { return static_cast<std::uint8_t>(channel + 255 - pixel.alpha); };
  return {lit(pixel.red), lit(pixel.green), lit(pixel.blue), pixel.alpha};
}

int difference_of(Pixel first, Pixel second) {
  const Pixel a = on_white(first);
  const Pixel b = on_white(second);
  return std::max(
      {std::abs(a.red - b.red), std::abs(a.green - b.green), std::abs(a.blue - b.blue), std::abs(a.alpha - b.alpha)});
}

Pixel commonest_on_border(const Image& image) {
  std::unordered_map<std::uint32_t, int> counts;
  const auto count = [&](Pixel pixel) { ++counts[std::bit_cast<std::uint32_t>(pixel)]; };
  std::ranges::for_each(image.row(0), count);
  std::ranges::for_each(image.row(image.height_px() - 1), count);
  for (int y = 0; y < image.height_px(); ++y) {
    count(image.row(y).front());
    count(image.row(y).back());
  }
  const auto rank = [](const auto& entry) { return std::pair(entry.second, entry.first); };
  return std::bit_cast<Pixel>(std::ranges::max_element(counts, {}, rank)->first);
}

void require_same_size(const Image& a, const Image& b) {
  if (a.width_px() == b.width_px() && a.height_px() == b.height_px()) return;
  throw Error(fmt::format("the pictures differ in size: {} x {} px and {} x {} px", a.width_px(), a.height_px(),
                          b.width_px(), b.height_px()));
}

}  // namespace

double Difference::ink_excess() const {
  if (reference_ink_px == 0) return ink_px > 0 ? 1 : 0;
  return ink_px / reference_ink_px - 1;
}

Difference compare(const Image& image, const Image& reference, std::optional<Color> known_paper) {
  require_same_size(image, reference);
  const Pixel paper = known_paper ? premultiplied(*known_paper) : commonest_on_border(reference);
  const std::span<const Pixel> ours = image.pixels();
  const std::span<const Pixel> theirs = reference.pixels();
  Difference result;
  std::int64_t sum = 0;
  for (std::size_t i = 0; i < ours.size(); ++i) {
    if (ours[i] == paper && theirs[i] == paper) continue;
    const int difference = difference_of(ours[i], theirs[i]);
    sum += difference;
    ++result.inked_pixels;
    result.structural_pixels += difference > kStructuralDifference ? 1 : 0;
    result.largest = std::max(result.largest, difference);
    result.ink_px += difference_of(ours[i], paper) / 255.0;
    result.reference_ink_px += difference_of(theirs[i], paper) / 255.0;
  }
  if (result.inked_pixels > 0) result.mean = static_cast<double>(sum) / static_cast<double>(result.inked_pixels);
  return result;
}

Image heat_map(const Image& image, const Image& reference) {
  require_same_size(image, reference);
  const Pixel paper = commonest_on_border(reference);
  Image heat(image.width_px(), image.height_px());
  std::ranges::transform(image.pixels(), reference.pixels(), heat.pixels().begin(), [paper](Pixel ours, Pixel theirs) {
    const int reference_ink = difference_of(theirs, paper);
    const auto pale = static_cast<std::uint8_t>(255 - reference_ink / 6);
    const auto hot = static_cast<std::uint8_t>(std::max(0, pale - 2 * difference_of(ours, theirs)));
    return difference_of(ours, paper) > reference_ink ? Pixel{pale, hot, hot, 255} : Pixel{hot, hot, pale, 255};
  });
  return heat;
}

std::string gate_failures(const Difference& difference, Gate gate) {
  std::string failures;
  const auto fail = [&](const std::string& why) { failures += (failures.empty() ? "" : "; ") + why; };
  if (gate != Gate::kThumbnail && difference.structural_pixels > 0) {
    fail(fmt::format("{} px differ structurally", difference.structural_pixels));
  }
  const double most_ink_error = gate == Gate::kThumbnail ? kMostThumbnailInkError : kMostInkError;
  if (gate != Gate::kStructureOnly && std::abs(difference.ink_excess()) > most_ink_error) {
    fail(fmt::format("total ink is {:+.1f}% off, past {:.0f}%", 100 * difference.ink_excess(), 100 * most_ink_error));
  }
  if (gate == Gate::kFull && difference.mean > kMostMeanDifference) {
    fail(fmt::format("the mean difference is {:.1f}, past {:.0f}", difference.mean, kMostMeanDifference));
  }
  return failures;
}

}  // namespace boru
