#include "measure/verdict.h"

#include <fmt/core.h>

#include <array>

namespace boru::measure {
namespace {

// Most of the edge of writing faces a parallel edge. In a photograph of something else, little does.
constexpr double kLeastStrokeShare = 0.08;
constexpr double kLeastAgreeingShare = 0.35;
constexpr double kOnePenShare = 0.65;
constexpr double kLeastLengthInWidths = 2.5;
constexpr double kLeastLongPx = 2.5;
// A round pen in a real hand reaches nearly this ratio, because pressure follows direction.
constexpr double kClearRatio = 1.4;
constexpr double kClearRatioIfCut = 1.25;
constexpr double kLeastRatio = 1.1;
// A straight stroke whose width changes by less than this share keeps one width.
constexpr double kEvenDrift = 0.03;

std::vector<Chord> agreeing(const WidthLaw& law, std::span<const Chord> chords) {
  std::vector<Chord> kept;
  std::ranges::copy_if(chords, std::back_inserter(kept), [&](const Chord& chord) { return agrees(law, chord); });
  return kept;
}

/// An ellipse has three unknowns, so it takes three directions, and they must not lie close together.
bool has_enough_directions(std::span<const Chord> chords) {
  constexpr int kBins = 36;
  constexpr int kBinsApart = 3;
  constexpr int kWidestGapBins = 25;
  std::array<std::size_t, kBins> bins{};
  for (const Chord& chord : chords) ++bins[chord.heading.bin(kBins)];
  std::vector<int> found;
  while (true) {
    const auto fullest = std::ranges::max_element(bins);
    if (*fullest < 4 + chords.size() / 200) break;
    found.push_back(static_cast<int>(fullest - bins.begin()));
    for (int step = 1 - kBinsApart; step < kBinsApart; ++step) bins[(found.back() + step + kBins) % kBins] = 0;
  }
  if (found.size() < 3) return false;
  std::ranges::sort(found);
  found.push_back(found.front() + kBins);
  return std::ranges::adjacent_find(found, [](int a, int b) { return b - a > kWidestGapBins; }) == found.end();
}

/// Why no pen can be read from this, and what picture would do.
std::optional<std::string> doubt_of(const Evidence& evidence) {
  const std::span<const Chord> chords = evidence.nib_chords;
  const Fit& fit = evidence.ellipse;
  if (evidence.edge_count == 0) {
    return "There is too little ink: no strokes were found, ruled lines aside. Use a picture of a few handwritten "
           "words.";
  }
  constexpr const char* kNotStrokes =
      "Too little of this looks like pen strokes. Use a sharp, close picture of a few words on plain paper, or crop to "
      "the writing.";
  constexpr const char* kFewDirections =
      "The strokes run in too few directions. Use a picture with curves, such as a few words or a large \"o\".";
  const double least_count = kLeastStrokeShare * static_cast<double>(evidence.edge_count);
  const auto count = static_cast<double>(chords.size());
  if (count < least_count) return kNotStrokes;
  if (evidence.round.long_px < kLeastLongPx && fit.long_px < kLeastLongPx) {
    return fmt::format(
        "The lines are too thin to measure: about {:.1f} px. Use a closer picture, in which the thick "
        "strokes are 8 px wide or more.",
        evidence.round.long_px);
  }
  // Until this holds, the fit means nothing.
  if (!has_enough_directions(chords)) return kFewDirections;

  const std::vector<Chord> kept = agreeing(fit, chords);
  const auto kept_count = static_cast<double>(kept.size());
  if (kept_count < least_count) return kNotStrokes;
  if (kept_count < kLeastAgreeingShare * count)
    return "No one pen fits these widths. If several pens wrote this, crop to the work of one.";
  if (!has_enough_directions(kept)) return kFewDirections;
  // Each stroke is measured from both of its sides.
  if (kept_count * evidence.spacing_px / 2 < kLeastLengthInWidths * fit.long_px) {
    return "There is too little ink to measure. Use a picture of a few words.";
  }
  return std::nullopt;
}

bool follows_direction(const Evidence& evidence, EndShape ends) {
  const auto swings = [](const Fit& fit, double residuals) {
    return fit.long_px - fit.short_px > residuals * fit.residual_px + 0.3;
  };
  const double ratio = evidence.ellipse.ratio();
  if (ratio >= (ends == EndShape::kCut ? kClearRatioIfCut : kClearRatio)) return swings(evidence.ellipse, 1);
  return ratio >= kLeastRatio && (swings(evidence.ellipse, 5) || swings(evidence.power, 5));
}

std::string drift_remark(const Evidence& evidence) {
  if (!evidence.width_drift) return "";
  if (*evidence.width_drift < kEvenDrift) return " Straight strokes keep one width.";
  return fmt::format(" A typical straight stroke changes width by {:.0f}%, as it does under pressure.",
                     100 * *evidence.width_drift);
}

Verdict verdict_of_picture(const Evidence& evidence) {
  const EndShape ends = usual_shape(evidence.ends);
  if (std::optional<std::string> doubt = doubt_of(evidence)) return {Model::kUnsure, evidence.round, ends, *doubt};
  if (!follows_direction(evidence, ends)) {
    return {Model::kRound, evidence.round, ends, "The width does not follow the direction." + drift_remark(evidence)};
  }
  // One stroke of a flat nib may have no end that can be read, but its sides follow the ellipse far too well for
  // chance.
  const bool only_a_nib_fits = evidence.ellipse.residual_px < 0.3 * evidence.power.residual_px;
  if (ends == EndShape::kRound && !only_a_nib_fits) {
    return {Model::kDirectionWidth, evidence.power, ends,
            "The width follows the direction, but the ends are round, so it is not a nib's shape that sets it."};
  }
  const char* reason =
      ends == EndShape::kCut
          ? "The width follows the direction, and the ends are the nib's own outline."
          : "The width follows the direction as a nib's does; the ends neither confirm it nor rule it out.";
  return {Model::kNib, evidence.ellipse, ends, reason + drift_remark(evidence)};
}

}  // namespace

std::span<const Chord> chords_for(const Evidence& evidence, const WidthLaw& law) {
  return law.law == Law::kEllipse ? evidence.nib_chords : evidence.square_chords;
}

Verdict judge(const Evidence& evidence, std::optional<HardHorizontal> answer) {
  Verdict verdict = verdict_of_picture(evidence);
  if (verdict.model == Model::kUnsure) return verdict;
  if (answer == HardHorizontal::kThick) {
    verdict.model = Model::kPressure;
    verdict.reason = "A hard-pressed horizontal should get thicker, so it is pressure that sets the width.";
  }
  const std::span<const Chord> chords = evidence.nib_chords;
  if (static_cast<double>(agreeing(evidence.ellipse, chords).size()) <
      kOnePenShare * static_cast<double>(chords.size())) {
    verdict.reason += " Many strokes do not fit this pen; if another wrote them, crop them away.";
  }
  const bool thin_horizontals =
      verdict.fit.width_px(Heading::of_degrees(0)) < verdict.fit.width_px(Heading::of_degrees(90));
  verdict.has_question = !answer && thin_horizontals;
  return verdict;
}

}  // namespace boru::measure
