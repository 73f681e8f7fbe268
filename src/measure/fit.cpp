#include "measure/fit.h"

#include <random>
#include <utility>

#include "measure/least_squares.h"
#include "measure/statistics.h"

namespace boru::measure {
namespace {

constexpr double kDeviationsPerMedian = 1.4826;
// Tukey's biweight gives no weight to a width this many deviations off.
constexpr double kTukeyDeviations = 6;
// Nor to one that is off by this share, which is more often two strokes side by side than pressure.
constexpr double kMostMissShare = 0.3;
constexpr double kLeastDeviationPx = 0.02;
constexpr double kThinnestPx = 0.1;
// A fit needs no more chords than this.
constexpr std::size_t kMostChords = 4000;

struct Reading {
  Heading heading;
  double width_px;
  double weight = 1;
};

/// Neighbouring chords err together, so many of one direction are worth less than their number. Unweighed, they would
/// drown the few hairlines that show the nib's short side.
void weigh_by_rarity(std::span<Reading> readings) {
  constexpr int kBins = 18;
  std::array<double, kBins> counts{};
  for (const Reading& reading : readings) ++counts[reading.heading.bin(kBins)];
  const double mean_count = static_cast<double>(readings.size()) / kBins;
  for (Reading& reading : readings)
    reading.weight = 1 / std::sqrt(counts[reading.heading.bin(kBins)] / mean_count + 0.1);
}

std::vector<Reading> readings_of(std::span<const Chord> chords, std::size_t most) {
  std::vector<Reading> readings;
  for (std::size_t i = 0; i < chords.size(); i += 1 + chords.size() / most) {
    readings.push_back({chords[i].heading, chords[i].width_px});
  }
  weigh_by_rarity(readings);
  return readings;
}

double biweight(double share_of_limit) { return squared(std::max(0.0, 1 - squared(share_of_limit))); }

/// The square of an ellipse's width is linear in the doubled direction, so three readings give one.
WidthLaw ellipse_through(const std::array<Reading, 3>& readings) {
  LeastSquares squares;
  for (const Reading& reading : readings) {
    squares.add({1, reading.heading.doubled.x, reading.heading.doubled.y}, squared(reading.width_px));
  }
  const auto [mean, cosine, sine] = squares.solve();
  const double swing = length({cosine, sine});
  return {.long_px = std::sqrt(std::max(mean + swing, squared(kThinnestPx))),
          .short_px = std::sqrt(std::max(mean - swing, squared(kThinnestPx))),
          .axis = swing > 0 ? Heading{Point{cosine, sine} / -swing} : Heading{}};
}

/// The law with its long and short diameters and its doubled angle, in radians, changed by `step`.
WidthLaw moved(WidthLaw law, const Triple& step) {
  law.long_px = std::max(law.long_px + std::clamp(step[0], -0.3 * law.long_px, 0.3 * law.long_px), kThinnestPx);
  law.short_px = std::max(law.short_px + std::clamp(step[1], -0.5 * law.short_px, law.short_px), kThinnestPx);
  if (law.law == Law::kRound) law.short_px = law.long_px;
  const Point axis = law.axis.doubled;
  if (law.law != Law::kRound) law.axis.doubled = unit(axis + Point{-axis.y, axis.x} * std::clamp(step[2], -0.3, 0.3));
  return law;
}

/// One Gauss-Newton step. Pressure scatters thick lines more than thin ones, so each band of directions is
/// judged by its own scatter.
WidthLaw improved(const WidthLaw& law, std::span<const Reading> readings) {
  constexpr int kBands = 4;
  constexpr double kNudge = 1e-4;
  const auto band_of = [&](const Reading& reading) {
    if (law.law == Law::kRound) return 0;
    return std::min(kBands - 1, static_cast<int>(kBands * std::sqrt(reading.heading.sine_squared_to(law.axis))));
  };
  const std::vector<double> widths =
      each(readings, [&](const Reading& reading) { return law.width_px(reading.heading); });
  std::array<std::vector<double>, kBands> misses;
  std::vector<double> all_misses;
  for (std::size_t i = 0; i < readings.size(); ++i) {
    all_misses.push_back(std::abs(readings[i].width_px - widths[i]));
    misses[band_of(readings[i])].push_back(all_misses.back());
  }
  const double overall_px = std::max(kLeastDeviationPx, kDeviationsPerMedian * median(all_misses));
  std::array<double, kBands> deviations_px{};
  for (int band = 0; band < kBands; ++band) {
    deviations_px[band] = std::clamp(kDeviationsPerMedian * median(misses[band]), overall_px / 3, overall_px * 3);
  }

  const std::array nudged{moved(law, {kNudge, 0, 0}), moved(law, {0, kNudge, 0}), moved(law, {0, 0, kNudge})};
  const double slack_px = 1 + 0.03 * law.long_px;
  LeastSquares squares;
  for (std::size_t i = 0; i < readings.size(); ++i) {
    const double miss_px = readings[i].width_px - widths[i];
    const double deviation_px = deviations_px[band_of(readings[i])];
    const double weight =
        biweight(miss_px / std::min(kTukeyDeviations * deviation_px, kMostMissShare * widths[i] + slack_px));
    if (weight == 0) continue;
    const auto slope = [&](int term) { return (nudged[term].width_px(readings[i].heading) - widths[i]) / kNudge; };
    squares.add({slope(0), slope(1), slope(2)}, miss_px, weight * readings[i].weight / widths[i]);
  }
  return moved(law, squares.solve());
}

}  // namespace

WidthLaw guess_ellipse(std::span<const Chord> chords) {
  constexpr int kGuesses = 400;
  const std::vector<Reading> readings = readings_of(chords, 600);
  const double typical_px = median(each(readings, &Reading::width_px));
  const auto support = [&](const WidthLaw& law) {
    double sum = 0;
    for (const Reading& reading : readings) {
      const double miss_px = reading.width_px - law.width_px(reading.heading);
      sum += biweight(miss_px / (0.1 * (reading.width_px + typical_px) + 0.3));
    }
    return sum;
  };
  WidthLaw best{.long_px = 1.01 * typical_px, .short_px = typical_px};
  double best_support = support(best);
  std::minstd_rand random;
  const auto any = [&] { return readings[random() % readings.size()]; };
  for (int guess = 0; guess < kGuesses; ++guess) {
    const WidthLaw law = ellipse_through({any(), any(), any()});
    if (const double sum = support(law); sum > best_support) {
      best = law;
      best_support = sum;
    }
  }
  return best;
}

WidthLaw refine(WidthLaw start, std::span<const Chord> chords) {
  constexpr int kMostSteps = 20;
  const std::vector<Reading> readings = readings_of(chords, kMostChords);
  WidthLaw law = start;
  for (int step = 0; step < kMostSteps; ++step) {
    const WidthLaw last = std::exchange(law, improved(law, readings));
    if (law.short_px > law.long_px) {
      std::swap(law.short_px, law.long_px);
      law.axis.doubled = law.axis.doubled * -1;
    }
    if (difference_px(last, law) < 2e-4 * law.long_px) break;
  }
  return law;
}

Fit assess(const WidthLaw& law, std::span<const Chord> chords) {
  const std::vector<Reading> readings = readings_of(chords, kMostChords / 2);
  Fit fit{law};
  fit.residual_px = kDeviationsPerMedian * median(each(readings, [&](const Reading& reading) {
                      return std::abs(reading.width_px - law.width_px(reading.heading));
                    }));

  // A jackknife. Neighbouring chords err together, so whole parts of the picture are left out in turn.
  constexpr std::ptrdiff_t kParts = 8;
  for (std::ptrdiff_t part = 0; part < kParts; ++part) {
    std::vector<Reading> rest = readings;
    const std::ptrdiff_t count = std::ssize(rest);
    rest.erase(rest.begin() + part * count / kParts, rest.begin() + (part + 1) * count / kParts);
    const WidthLaw without = improved(improved(law, rest), rest);
    fit.long_error_px += squared(without.long_px - law.long_px);
    fit.short_error_px += squared(without.short_px - law.short_px);
    fit.angle_error_deg += squared(line_angle_deg(without.axis.degrees() - law.axis.degrees()));
  }
  for (double* error : {&fit.long_error_px, &fit.short_error_px, &fit.angle_error_deg}) {
    *error = std::sqrt(*error * (kParts - 1) / kParts);
  }
  // A pen that is round within its errors could lie at any angle.
  if (law.law != Law::kRound && law.long_px - law.short_px < fit.long_error_px + fit.short_error_px)
    fit.angle_error_deg = 90;
  return fit;
}

bool agrees(const WidthLaw& law, const Chord& chord) {
  const double width_px = law.width_px(chord.heading);
  return std::abs(chord.width_px - width_px) < 0.2 * width_px + 0.08 * law.long_px + 0.3;
}

}  // namespace boru::measure
