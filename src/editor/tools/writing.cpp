#include "editor/tools/writing.h"

#include "editor/tools/straighten.h"
#include "notebook/legible.h"

namespace boru::editor {
namespace {

constexpr double kHoldMs = 500;
constexpr double kTremblePx = 3;
constexpr double kShortestLinePx = 32;
// A pen that sends nothing for this long has stopped, and will not reach what was predicted.
constexpr double kPredictionLifeMs = 30;

}  // namespace

Writing::Writing(Workbench& bench, const PointerEvent& landing)
    : bench_(bench),
      page_(bench.pages()[bench.viewport.page_nearest(landing.newest().at_px)].id),
      stroke_{.brush = bench.brush, .role = brush_kind(bench.brush.kind).role},
      sampler_(landing.device, bench.settings.hand, landing.readings.front().time_ms),
      builder_(bench.brush),
      serial_(bench.document.new_key()),
      still_at_px_(landing.newest().at_px) {}

void Writing::follow(const PointerEvent& event) {
  const Transform to_page = bench_.to_canvas(page_).inverse();
  for (const Reading& reading : event.readings) {
    const std::optional<Sample> sample = sampler_.take(reading, to_page(reading.at_px));
    if (!sample) continue;
    // The lifting adds only what way the pen has gone since the last move.
    if (event.phase == Phase::kUp && sample->position() == stroke_.samples.back().position()) continue;
    straight_ ? aim_line_at(*sample) : add(*sample);
    if (distance(reading.at_px, still_at_px_) > kTremblePx) {
      still_at_px_ = reading.at_px;
      still_since_ms_.reset();
      may_straighten_ = bench_.settings.hold_to_straighten && !straight_;
    }
  }
  predicted_.clear();
  quiet_since_ms_.reset();
  if (straight_) return;
  for (const Reading& reading : event.predicted) predicted_.push_back(sampler_.guess(reading, to_page(reading.at_px)));
}

void Writing::add(const Sample& sample) {
  const bool first_pressure = sample.pressure && !stroke_.samples.empty() && !stroke_.samples.back().pressure;
  stroke_.samples.push_back(sample);
  if (!first_pressure) {
    builder_.add(sample);
    return;
  }
  // Some pens land before they have measured any pressure. Left as neutral, those samples would make a blot.
  for (Sample& earlier : stroke_.samples) earlier.pressure = sample.pressure;
  rebuild();
}

void Writing::aim_line_at(const Sample& sample) {
  const Sample& start = stroke_.samples.front();
  const Point end_pt = start.position() + snapped_to_compass(sample.position() - start.position());
  Sample end = start;
  end.x_pt = std::clamp<float>(end_pt.x, -kMaxCoordinatePt, kMaxCoordinatePt);
  end.y_pt = std::clamp<float>(end_pt.y, -kMaxCoordinatePt, kMaxCoordinatePt);
  end.time_ms = sample.time_ms;
  stroke_.samples = {start, capture(end)};
  rebuild();
}

void Writing::rebuild() {
  builder_ = StrokeBuilder(stroke_.brush);
  for (const Sample& sample : stroke_.samples) builder_.add(sample);
  serial_ = bench_.document.new_key();
}

void Writing::tick(double time_ms) {
  if (!quiet_since_ms_) quiet_since_ms_ = time_ms;
  if (!still_since_ms_) still_since_ms_ = time_ms;
  if (!predicted_.empty() && time_ms - *quiet_since_ms_ > kPredictionLifeMs) {
    predicted_.clear();
    bench_.needs_drawing = true;
  }
  if (may_straighten_ && time_ms - *still_since_ms_ >= kHoldMs) straighten();
}

void Writing::straighten() {
  may_straighten_ = false;
  if (!looks_like_a_line(stroke_.samples, kShortestLinePx / bench_.viewport.px_per_pt())) return;
  straight_ = true;
  stroke_.samples.front().pressure = median_pressure(stroke_.samples);
  aim_line_at(Sample(stroke_.samples.back()));
  bench_.needs_drawing = true;
}

void Writing::finish() {
  const Box reach_pt = bench_.pages().find(page_)->format().area_pt().grown(stroke_.brush.long_pt / 2);
  Box path_pt;
  for (const Sample& sample : stroke_.samples) path_pt.add(sample.position());
  if (!path_pt.touches(reach_pt)) return;

  stroke_.samples.shrink_to_fit();
  Changes changes;
  changes.strokes[page_][bench_.document.new_key()] = std::make_shared<Stroke>(std::move(stroke_));
  bench_.commit(std::move(changes));
}

std::optional<LiveInk> Writing::live_ink() const {
  return LiveInk{.serial = serial_,
                 .page = page_,
                 .nib = nib_of(stroke_.brush),
                 .color = legible(stroke_.brush, bench_.pages().find(page_)->format().paper.color),
                 .role = stroke_.role,
                 .settled = builder_.settled(),
                 .tail = builder_.tail(predicted_)};
}

}  // namespace boru::editor
