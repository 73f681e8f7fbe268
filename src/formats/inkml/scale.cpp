#include "formats/inkml/scale.h"

#include <fmt/core.h>

#include <algorithm>

#include "formats/limits.h"
#include "formats/pressure.h"
#include "formats/units.h"
#include "geometry/box.h"

namespace boru::inkml {
namespace {

// Ink with no units is taken as points if its median stroke then has a size in this range, and the whole is not
// too large. Otherwise it is scaled to the usual size.
constexpr double kSmallestStrokePt = 6;
constexpr double kLargestStrokePt = 200;
constexpr double kUsualStrokePt = 30;
constexpr double kLargestWholePt = 4000;
/// No device counts so far, so a coordinate past this is damage, and must not shrink the rest to a dot.
constexpr double kLargestBareCoordinate = 1e8;

Box box_of(const Trace& trace) {
  Box box;
  for (const Sample& sample : trace.samples) box.add(sample.position());
  return box;
}

double longer_side(const Box& box) { return std::max(box.width(), box.height()); }

std::optional<Point> units_of(const TraceFormat* format) {
  if (format == nullptr || !format->channels[kX] || !format->channels[kY]) return std::nullopt;
  const std::optional<double> x = format->channels[kX]->factor;
  const std::optional<double> y = format->channels[kY]->factor;
  return x && y ? std::optional(Point{*x, *y}) : std::nullopt;
}

std::optional<Point> stated_units(const Context& context) {
  const std::optional<Point> on_canvas = context.to_canvas == Affine{} ? std::nullopt : units_of(context.canvas_format);
  return on_canvas ? on_canvas : units_of(context.format);
}

bool leaves_its_screen(const Trace& trace) {
  const Channel& x = *trace.context.format->channels[kX];
  const Channel& y = *trace.context.format->channels[kY];
  const Box box = box_of(trace);
  return x.describes_screen && y.describes_screen && (box.right > *x.most || box.bottom > *y.most);
}

double legible_scale(std::span<const Trace> traces) {
  std::vector<double> sizes;
  Box whole;
  for (const Trace& trace : traces) {
    if (Scale::has_units(trace)) continue;
    const Box box = box_of(trace);
    if (!(std::max({-box.left, -box.top, box.right, box.bottom}) <= kLargestBareCoordinate)) return 1;
    whole.add(box);
    if (longer_side(box) > 0) sizes.push_back(longer_side(box));
  }
  if (sizes.empty()) return 1;
  std::ranges::sort(sizes);
  const double median = sizes[sizes.size() / 2];
  const double scale = median >= kSmallestStrokePt && median <= kLargestStrokePt ? 1 : kUsualStrokePt / median;
  return std::clamp(kLargestWholePt / longer_side(whole), std::min(kSmallestStrokePt / median, scale), scale);
}

bool states_pressure_range(const Trace& trace) {
  const std::optional<Channel>& force = trace.context.format->channels[kF];
  return force && force->most > force->least;
}

double most_pressure(const Trace& trace) {
  double most = 0;
  for (const Sample& sample : trace.samples) most = std::max<double>(most, sample.pressure.value_or(0));
  return most;
}

}  // namespace

Scale::Scale(std::span<const Trace> traces, std::vector<std::string>& warnings)
    : pt_per_bare_unit_(legible_scale(traces)) {
  double most = 0;
  for (const Trace& trace : traces) {
    if (leaves_its_screen(trace)) in_himetric_.insert(trace.context.format);
    if (most_pressure(trace) > 0) with_pressure_.insert(trace.context.format);
    if (!states_pressure_range(trace)) most = std::max(most, most_pressure(trace));
  }
  full_pressure_ = guess_full_pressure(most, warnings);
  if (!in_himetric_.empty()) {
    warnings.emplace_back(
        "the ink lies outside the screen that the file describes, so it was read in hundredths of a "
        "millimetre, as Microsoft Office writes it");
  }
  if (pt_per_bare_unit_ != 1) {
    warnings.push_back(fmt::format("the file gives no units, so one was drawn as {:.3g} pt", pt_per_bare_unit_));
  }
}

bool Scale::has_units(const Trace& trace) { return stated_units(trace.context).has_value(); }

Point Scale::pt_per_unit(const Trace& trace) const {
  if (in_himetric_.contains(trace.context.format)) return Point{kPtPerMm, kPtPerMm} / 100;
  return stated_units(trace.context).value_or(Point{pt_per_bare_unit_, pt_per_bare_unit_});
}

std::vector<Sample> Scale::samples_of(Trace trace) const {
  const Point factor = pt_per_unit(trace);
  const auto& channels = trace.context.format->channels;
  const bool has_range = states_pressure_range(trace);
  const double least = has_range ? channels[kF]->least : 0;
  const double most = has_range ? *channels[kF]->most : full_pressure_;
  const bool has_pressure = with_pressure_.contains(trace.context.format);
  for (Sample& sample : trace.samples) {
    sample.x_pt = narrowed(sample.x_pt * factor.x);
    sample.y_pt = narrowed(sample.y_pt * factor.y);
    if (sample.width_pt && channels[kW] && !channels[kW]->factor)
      sample.width_pt = narrowed(*sample.width_pt * factor.x);
    if (!has_pressure) sample.pressure.reset();
    if (sample.pressure) sample.pressure = narrowed((*sample.pressure - least) / (most - least));
    sample = capture(sample);
  }
  return std::move(trace.samples);
}

}  // namespace boru::inkml
