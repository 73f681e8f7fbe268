#pragma once

#include <optional>
#include <span>
#include <vector>

#include "measure/chord.h"
#include "measure/level_field.h"
#include "measure/tone.h"

namespace boru::measure {

/// Reads widths to a fraction of a pixel, from the amount of ink across each edge. Blur moves ink about but
/// does not change its amount, so a thin line reads true where a threshold would not.
class Gauge {
 public:
  /// Learns the ink's colour and density, the blur and the tone curve from the wider of `chords`.
  Gauge(const InkMap& map, std::span<const Chord> chords);

  /// The chords that cross this ink and no other, with their true widths.
  std::vector<Chord> read(std::span<const Chord> chords) const;

  Color ink_color() const { return ink_color_; }
  /// The standard deviation of the picture's blur.
  double blur_px() const { return blur_px_; }

 private:
  Shades shades_at(Point at) const { return {map_.paper.level.at(at), ink_level_.at(at)}; }
  double contrast_at(Point at) const { return shades_at(at).paper - shades_at(at).ink; }
  double margin_px() const { return 1.2 + 2.2 * blur_px_; }
  Point beside(const Edge& edge) const { return edge.at + edge.normal * margin_px(); }
  Tone fitting_tone(std::span<const Chord> chords) const;
  Color commonest_color(std::span<const Chord> chords) const;
  bool has_color(const Chord& chord, Color color) const;
  std::optional<double> edge_shift_px(const Edge& edge, double depth_px) const;

  const InkMap& map_;
  LevelField ink_level_;
  Color ink_color_;
  double blur_px_ = 0;
  Tone tone_;
};

}  // namespace boru::measure
