#include "measure/outline.h"

namespace boru::measure {
namespace {

constexpr std::size_t kMostPoints = 40'000;
constexpr std::size_t kStretchPoints = 256;
// A shorter outline is a speck.
constexpr std::size_t kLeastPoints = 16;

/// The side of an inked pixel that faces paper.
struct Crack {
  int x = 0;
  int y = 0;
  int out_x = -1;
  int out_y = 0;

  friend bool operator==(const Crack&, const Crack&) = default;
};

class Tracer {
 public:
  Tracer(const Grey& darkness, double spacing_px)
      : darkness_(darkness),
        spacing_px_(spacing_px),
        traced_(static_cast<std::size_t>(darkness.width()) * darkness.height()) {}

  std::vector<Outline> trace_all() && {
    for (int y = 1; y < darkness_.height(); ++y) {
      for (int x = 1; x < darkness_.width(); ++x) {
        if (inked(x, y) && !inked(x - 1, y) && !traced_[index(x, y)]) trace({x, y});
      }
    }
    return std::move(kept_);
  }

 private:
  bool inked(int x, int y) const { return darkness_(x, y) > static_cast<int>(kEdgeDarkness); }
  std::size_t index(int x, int y) const { return static_cast<std::size_t>(y) * darkness_.width() + x; }

  Crack after(const Crack& crack) const {
    const int ahead_x = -crack.out_y;
    const int ahead_y = crack.out_x;
    const int x = crack.x + ahead_x;
    const int y = crack.y + ahead_y;
    if (inked(x + crack.out_x, y + crack.out_y)) return {x + crack.out_x, y + crack.out_y, -ahead_x, -ahead_y};
    if (inked(x, y)) return {x, y, crack.out_x, crack.out_y};
    return {crack.x, crack.y, ahead_x, ahead_y};
  }

  Point edge_at(const Crack& crack) const {
    const double inside = darkness_(crack.x, crack.y);
    const double out = (inside - kEdgeDarkness) / (inside - darkness_(crack.x + crack.out_x, crack.y + crack.out_y));
    return {crack.x + 0.5 + out * crack.out_x, crack.y + 0.5 + out * crack.out_y};
  }

  void trace(const Crack& start) {
    Point last = edge_at(start);
    double next_px = 0;
    Crack crack = start;
    do {
      if (crack.out_x < 0) traced_[index(crack.x, crack.y)] = true;
      crack = after(crack);
      const Point here = edge_at(crack);
      const double step_px = distance(last, here);
      while (next_px < step_px) {
        stretch_.push_back(mix(last, here, next_px / step_px));
        if (stretch_.size() == kStretchPoints) end_stretch();
        next_px += spacing_px_;
      }
      next_px -= step_px;
      last = here;
    } while (crack != start);
    end_stretch();
  }

  /// Keeps one stretch in `stride_`, which doubles whenever too many points are held.
  void end_stretch() {
    if (stretch_.size() >= kLeastPoints && seen_++ % stride_ == 0) {
      kept_.push_back(stretch_);
      points_ += stretch_.size();
    }
    stretch_.clear();
    if (points_ <= kMostPoints) return;
    std::size_t place = 0;
    std::vector<Outline> half;
    points_ = 0;
    for (Outline& stretch : kept_) {
      if (place++ % 2 != 0) continue;
      points_ += stretch.size();
      half.push_back(std::move(stretch));
    }
    kept_ = std::move(half);
    stride_ *= 2;
  }

  const Grey& darkness_;
  double spacing_px_;
  std::vector<bool> traced_;
  Outline stretch_;
  std::vector<Outline> kept_;
  std::size_t points_ = 0;
  std::size_t seen_ = 0;
  std::size_t stride_ = 1;
};

}  // namespace

Outlines trace_outlines(const InkMap& map) {
  const double spacing_px = std::clamp(map.typical_run_px / 10, 0.8, 2.0);
  return {Tracer(map.darkness, spacing_px).trace_all(), spacing_px};
}

}  // namespace boru::measure
