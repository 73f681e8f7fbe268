#include "measure/gauge.h"

#include <array>
#include <numbers>

#include "measure/statistics.h"

namespace boru::measure {
namespace {

constexpr double kStepPx = 0.5;
// cos 25°, between the directions in which two inks take the paper's colour.
constexpr double kSameHue = 0.906;
constexpr double kLeastContrastLevels = 4;

/// The chords whose middles show the ink's full density, if any do.
std::vector<Chord> wider_of(std::span<const Chord> chords) {
  const std::vector<double> widths = each(chords, &Chord::width_px);
  const double least_px = std::min(quantile(widths, 0.7), 12.0);
  std::vector<Chord> wider;
  std::ranges::copy_if(chords, std::back_inserter(wider),
                       [&](const Chord& chord) { return chord.width_px >= least_px; });
  return wider;
}

Color median_color(const InkMap& map, std::span<const Chord> chords) {
  const auto channel = [&](std::uint8_t Color::* which) {
    return static_cast<std::uint8_t>(median(
        each(chords, [&](const Chord& chord) { return map.picture.color_at(chord.middle(), map.backdrop).*which; })));
  };
  return {channel(&Color::red), channel(&Color::green), channel(&Color::blue)};
}

/// The cosine between the steps from `paper` to `a` and to `b`.
double hue_likeness(Color paper, Color a, Color b) {
  const auto product = [&](Color one, Color other) {
    return 1.0 + (one.red - paper.red) * (other.red - paper.red) +
           (one.green - paper.green) * (other.green - paper.green) +
           (one.blue - paper.blue) * (other.blue - paper.blue);
  };
  return product(a, b) / std::sqrt(product(a, a) * product(b, b));
}

}  // namespace

Gauge::Gauge(const InkMap& map, std::span<const Chord> chords) : map_(map) {
  std::vector<Chord> own(chords.begin(), chords.end());
  ink_color_ = commonest_color(chords);
  std::erase_if(own, [&](const Chord& chord) { return !has_color(chord, ink_color_); });
  std::vector<Chord> wider = wider_of(own);
  ink_color_ = median_color(map, wider);

  const auto core_level = [&](const Chord& chord) { return map.grey.sample(chord.middle()); };
  LevelReadings readings(map.grey.width(), map.grey.height(), static_cast<int>(std::max(64.0, 8 * map.typical_run_px)));
  for (const Chord& chord : wider) readings.add(chord.middle(), core_level(chord));
  ink_level_ = readings.field(12, median(each(wider, core_level)));

  // A step blurred by σ is at its steepest 1 / (σ √2π) of its height a pixel.
  const double spread_px = median(each(wider, [&](const Chord& chord) {
    return contrast_at(chord.middle()) / chord.from.slope * std::numbers::inv_sqrtpi / std::numbers::sqrt2;
  }));
  blur_px_ = std::sqrt(std::max(0.0, squared(spread_px) - squared(slope_blur_px(map))));

  std::erase_if(wider, [&](const Chord& chord) { return contrast_at(chord.middle()) < kLeastContrastLevels; });
  tone_ = fitting_tone(wider);
}

Tone Gauge::fitting_tone(std::span<const Chord> chords) const {
  const double reach_px = std::min(1.2 + 3.2 * blur_px_, median(each(chords, &Chord::width_px)) / 2 + 0.5 * blur_px_);
  // A line too thin to reach full density has no whole edge to judge by.
  if (reach_px < 0.5 + 2 * blur_px_) return {};
  std::vector<EdgePixel> pixels;
  const int steps = static_cast<int>(reach_px) + 1;
  for (const Chord& chord : chords) {
    const Edge& edge = chord.from;
    // An edge along a row or a column meets every pixel at the same place.
    if (std::abs(edge.normal.x * edge.normal.y) < 0.1) continue;
    const Shades shades = shades_at(chord.middle());
    for (int step = -steps; step <= steps; ++step) {
      const Point at = edge.at + edge.normal * step;
      const Point centre{std::floor(at.x) + 0.5, std::floor(at.y) + 0.5};
      pixels.push_back(
          {dot(centre - edge.at, edge.normal), (map_.grey.sample(centre) - shades.ink) / (shades.paper - shades.ink)});
    }
  }
  const auto typical = [&](double Shades::* shade) {
    return median(each(chords, [&](const Chord& chord) { return shades_at(chord.middle()).*shade; }));
  };
  return Tone::fitting(pixels, reach_px, {typical(&Shades::paper), typical(&Shades::ink)}, map_.light_ink);
}

/// So that an initial, a highlight or a toolbar does not pass for the writing.
Color Gauge::commonest_color(std::span<const Chord> chords) const {
  constexpr std::size_t kCandidates = 16;
  constexpr std::size_t kVoters = 400;
  Color best = kBlack;
  int most_votes = 0;
  for (std::size_t candidate = 0; candidate < chords.size(); candidate += 1 + chords.size() / kCandidates) {
    const Color color = map_.picture.color_at(chords[candidate].middle(), map_.backdrop);
    int votes = 0;
    for (std::size_t i = 0; i < chords.size(); i += 1 + chords.size() / kVoters)
      votes += has_color(chords[i], color) ? 1 : 0;
    if (votes > most_votes) {
      best = color;
      most_votes = votes;
    }
  }
  return best;
}

bool Gauge::has_color(const Chord& chord, Color color) const {
  return hue_likeness(map_.picture.color_at(beside(chord.from), map_.backdrop), color,
                      map_.picture.color_at(chord.middle(), map_.backdrop)) > kSameHue;
}

/// How far outside `edge` a sharp edge with the same ink would lie, counting from `depth_px` inside it.
std::optional<double> Gauge::edge_shift_px(const Edge& edge, double depth_px) const {
  const Shades shades = shades_at(edge.at);
  if (shades.paper - shades.ink < kLeastContrastLevels) return std::nullopt;
  const double paper = tone_(shades.paper);
  const double contrast = paper - tone_(shades.ink);
  const int steps = static_cast<int>(std::ceil((depth_px + margin_px()) / kStepPx));
  const double step_px = (depth_px + margin_px()) / steps;
  double ink_px = 0;
  double least = 1;
  for (int step = 0; step < steps; ++step) {
    const double out_px = (step + 0.5) * step_px - depth_px;
    const double level =
        map_.grey.sample(edge.at + edge.normal * out_px, [&](std::uint8_t grey) { return tone_[grey]; });
    const double coverage = (paper - level) / contrast;
    if (out_px > 0) {
      // Ink that rises again is a neighbour's.
      if (coverage > least + 0.15) break;
      least = std::min(least, coverage);
    }
    ink_px += coverage * step_px;
  }
  return least < 0.4 ? std::optional(ink_px - depth_px) : std::nullopt;
}

std::vector<Chord> Gauge::read(std::span<const Chord> chords) const {
  std::vector<Chord> kept;
  for (Chord chord : chords) {
    if (!has_color(chord, ink_color_)) continue;
    const double depth_px = std::min(margin_px(), chord.width_px / 2);
    const std::optional<double> near_px = edge_shift_px(chord.from, depth_px);
    const std::optional<double> far_px = edge_shift_px(chord.to, depth_px);
    if (!near_px || !far_px) continue;
    chord.width_px += *near_px + *far_px;
    if (chord.width_px > 0.2) kept.push_back(chord);
  }
  return kept;
}

}  // namespace boru::measure
