#include "ink/builder.h"

namespace boru {
namespace {

// One frame at 60 Hz, with a little to spare.
constexpr float kPredictionMs = 20;
constexpr double kMostPredictionPt = 24;
// Prediction stops at a turn of more than 45°, where a guess is most often wrong.
constexpr double kLeastPredictionCosine = 0.707;

}  // namespace

StrokeBuilder::Stages::Stages(const Brush& brush)
    : smooth_(brush.smoothing > 0), denoiser_(brush.smoothing), stamper_(brush) {}

void StrokeBuilder::Stages::add(const PathPoint& sample, std::vector<Stamp>& stamps) {
  if (!smooth_) {
    stamper_.add(sample, stamps);
    return;
  }
  denoiser_.add(sample, knots_);
  join_knots();
  stamp_path(stamps);
}

void StrokeBuilder::Stages::finish(std::vector<Stamp>& stamps) {
  denoiser_.finish(knots_);
  join_knots();
  spline_.finish(path_);
  stamp_path(stamps);
  stamper_.finish(stamps);
}

void StrokeBuilder::Stages::join_knots() {
  for (const PathPoint& knot : knots_) spline_.add(knot, path_);
  knots_.clear();
}

void StrokeBuilder::Stages::stamp_path(std::vector<Stamp>& stamps) {
  for (const PathPoint& point : path_) stamper_.add(point, stamps);
  path_.clear();
}

StrokeBuilder::StrokeBuilder(const Brush& brush) : stages_(brush) {}

void StrokeBuilder::add(const Sample& sample) {
  stages_.add({.at = sample.position(),
               .pressure = sample.pressure.value_or(kNeutralPressure),
               .along = static_cast<double>(sample_count_),
               .recorded_width_pt = sample.width_pt},
              settled_);
  if (sample_count_ > 0 && sample.position() != newest_.position()) {
    newest_step_pt_ = sample.position() - newest_.position();
  }
  newest_ = sample;
  ++sample_count_;
}

std::vector<Stamp> StrokeBuilder::tail(std::span<const Sample> predicted) const {
  std::vector<Stamp> tail;
  Stages(stages_).finish(tail);
  if (sample_count_ > 0) predict(predicted, tail);
  return tail;
}

std::vector<Stamp> StrokeBuilder::stamps(std::span<const Sample> predicted) const {
  const std::vector<Stamp> rest = tail(predicted);
  std::vector<Stamp> all;
  all.reserve(settled_.size() + rest.size());
  all.insert(all.end(), settled_.begin(), settled_.end());
  all.insert(all.end(), rest.begin(), rest.end());
  return all;
}

void StrokeBuilder::predict(std::span<const Sample> predicted, std::vector<Stamp>& tail) const {
  const Stamp last = tail.empty() ? settled_.back() : tail.back();
  const Point heading = unit(newest_step_pt_);
  Point reached = last.position();
  for (const Sample& sample : predicted) {
    const Point at = sample.position();
    if (at == reached) continue;
    const bool too_late = sample.time_ms && newest_.time_ms && *sample.time_ms > *newest_.time_ms + kPredictionMs;
    const bool too_far = distance(last.position(), at) > kMostPredictionPt;
    if (too_late || too_far || dot(unit(at - reached), heading) < kLeastPredictionCosine) return;
    tail.push_back(make_stamp(at, last.long_pt, last.along));
    reached = at;
  }
}

std::vector<Stamp> build_stamps(const Brush& brush, std::span<const Sample> samples) {
  StrokeBuilder builder(brush);
  for (const Sample& sample : samples) builder.add(sample);
  return builder.stamps();
}

}  // namespace boru
