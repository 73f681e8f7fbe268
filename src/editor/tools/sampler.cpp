#include "editor/tools/sampler.h"

#include <algorithm>
#include <numbers>

namespace boru::editor {
namespace {

constexpr double kDegPerRadian = 180 / std::numbers::pi;

void set_lean(Sample& sample, const Reading& reading) {
  const Point lean{std::tan(reading.tilt_x_deg / kDegPerRadian), std::tan(reading.tilt_y_deg / kDegPerRadian)};
  sample.tilt_deg = std::atan(length(lean)) * kDegPerRadian;
  sample.azimuth_deg = std::atan2(-lean.y, lean.x) * kDegPerRadian;
}

}  // namespace

std::optional<Sample> Sampler::take(const Reading& reading, Point at_pt) {
  for (std::size_t age = 1; age <= std::min(readings_.size(), kRemembered); ++age) {
    if (readings_[readings_.size() - age] == reading) return std::nullopt;
  }
  readings_.push_back(reading);
  last_ = guess(reading, at_pt);
  return last_;
}

Sample Sampler::guess(const Reading& reading, Point at_pt) const {
  const auto within_reach = [](double pt) { return std::clamp<float>(pt, -kMaxCoordinatePt, kMaxCoordinatePt); };
  Sample sample{.x_pt = within_reach(at_pt.x),
                .y_pt = within_reach(at_pt.y),
                .pressure = last_.pressure,
                .tilt_deg = last_.tilt_deg,
                .azimuth_deg = last_.azimuth_deg,
                .twist_deg = last_.twist_deg};
  sample.time_ms = std::clamp<float>(reading.time_ms - start_ms_, last_.time_ms.value_or(0), kMaxStrokeTimeMs);
  if (device_ != Device::kPen) return capture(sample);

  // A pen on the glass presses on it, and is never quite upright, so 0 stands for no measurement.
  if (reading.pressure > 0) sample.pressure = std::pow(reading.pressure, std::exp2(hand_));
  if (reading.tilt_x_deg != 0 || reading.tilt_y_deg != 0) set_lean(sample, reading);
  if (reading.twist_deg != 0) sample.twist_deg = reading.twist_deg;
  return capture(sample);
}

}  // namespace boru::editor
