#pragma once

#include <algorithm>
#include <span>

#include "ink/ink.h"
#include "render/view.h"

namespace boru {

/// A stamp in a picture's pixels.
struct Placement {
  Point centre_px;
  double long_radius_px = 0;
};

inline Placement mix(const Placement& a, const Placement& b, double t) {
  return {mix(a.centre_px, b.centre_px, t), mix(a.long_radius_px, b.long_radius_px, t)};
}

/// Cuts ink into the one primitive that the fast renderers draw: a sweep from one placement to another,
/// short, near the picture, and tapering so gently that the nearest placement can be found by projection.
/// A stamp on its own is a sweep of length zero. `Emit` is called as emit(from, to).
template <class Emit>
class Segmenter {
 public:
  /// Stamps that stray less than about `merge_px` from a straight line become one sweep.
  Segmenter(const View& view, const Nib& nib, double merge_px, Emit emit)
      : view_(view),
        picture_px_(Box::at({}, view.width_px, view.height_px)),
        least_radius_px_(nib.round ? 0 : nib.short_pt * view.px_per_pt / 2),
        merge_px_(merge_px),
        emit_(emit) {}

  void add(const Ink& ink) {
    for (const std::vector<Stamp>& piece : ink.pieces) {
      if (ink.swept) {
        add_swept(piece);
      } else {
        for (const Stamp& stamp : piece) add_sweep(placed(stamp), placed(stamp));
      }
    }
  }

  void add_swept(std::span<const Stamp> stamps) {
    if (stamps.empty()) return;
    Placement from = placed(stamps.front());
    Placement to = placed(stamps[stamps.size() > 1 ? 1 : 0]);
    double strayed_area = 0;
    for (std::size_t i = 2; i < stamps.size(); ++i) {
      const Placement next = placed(stamps[i]);
      const Point so_far = to.centre_px - from.centre_px;
      const Point chord = next.centre_px - from.centre_px;
      // Twice the area between the path and the chord, over the chord's length, bounds how far they part.
      strayed_area += std::abs(cross(so_far, chord));
      const bool merges = strayed_area * strayed_area < merge_px_ * merge_px_ * dot(chord, chord) &&
                          dot(so_far, chord - so_far) > 0 &&
                          std::abs(next.long_radius_px - from.long_radius_px) < merge_px_ &&
                          std::abs(to.long_radius_px - from.long_radius_px) < merge_px_;
      if (!merges) {
        add_sweep(from, to);
        from = to;
        strayed_area = 0;
      }
      to = next;
    }
    add_sweep(from, to);
  }

 private:
  static constexpr double kTaperErrorPx = 0.05;
  // A longer sweep that runs diagonally would leave most of its bounding box empty.
  static constexpr double kLongestPx = 24;

  Placement placed(const Stamp& stamp) const {
    return {view_.to_px(stamp.position()), std::max(stamp.long_pt * view_.px_per_pt / 2, least_radius_px_)};
  }

  void add_sweep(const Placement& from, const Placement& to) {
    const double radius_px = std::max(from.long_radius_px, to.long_radius_px);
    const Point travel = to.centre_px - from.centre_px;
    const Point middle = from.centre_px + travel / 2;
    const Point reach{std::abs(travel.x) / 2 + radius_px + 1, std::abs(travel.y) / 2 + radius_px + 1};
    if (middle.x < -reach.x || middle.x > picture_px_.right + reach.x || middle.y < -reach.y ||
        middle.y > picture_px_.bottom + reach.y) {
      return;
    }
    const double longest_px = kLongestPx + radius_px;
    if (dot(travel, travel) > longest_px * longest_px || tapers_steeply(from, to)) [[unlikely]] {
      add_halves(from, to);
    } else {
      emit_(from, to);
    }
  }

  [[gnu::noinline]] void add_halves(const Placement& from, const Placement& to) {
    const Placement middle = mix(from, to, 0.5);
    add_sweep(from, middle);
    add_sweep(middle, to);
  }

  /// Projection misplaces the edge by the radius times half the taper's slope squared, and never by more
  /// than the taper itself. Interpolating 1/radius, as the renderers do, adds taper² / (4 radius).
  static bool tapers_steeply(const Placement& from, const Placement& to) {
    const double taper_px = std::abs(to.long_radius_px - from.long_radius_px);
    if (taper_px <= kTaperErrorPx) return false;
    const Point travel = to.centre_px - from.centre_px;
    const double radius_px = std::min(from.long_radius_px, to.long_radius_px);
    return taper_px * taper_px * (radius_px + taper_px) > 2 * kTaperErrorPx * dot(travel, travel) ||
           taper_px * taper_px > kTaperErrorPx * radius_px;
  }

  View view_;
  Box picture_px_;
  double least_radius_px_;
  double merge_px_;
  Emit emit_;
};

}  // namespace boru
