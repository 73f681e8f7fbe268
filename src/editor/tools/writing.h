#pragma once

#include "editor/tools/action.h"
#include "editor/tools/sampler.h"
#include "editor/workbench.h"
#include "ink/builder.h"

namespace boru::editor {

/// Writes one stroke on the page nearest to where it starts. Held still, a line straightens and its end follows
/// the pen.
class Writing final : public Action {
 public:
  Writing(Workbench& bench, const PointerEvent& landing);

  void follow(const PointerEvent& event) override;
  void finish() override;
  void tick(double time_ms) override;
  bool is_waiting() const override { return may_straighten_ || !predicted_.empty(); }
  std::optional<LiveInk> live_ink() const override;

 private:
  void add(const Sample& sample);
  void aim_line_at(const Sample& sample);
  void straighten();
  void rebuild();

  Workbench& bench_;
  PageId page_;
  Stroke stroke_;
  Sampler sampler_;
  StrokeBuilder builder_;
  std::int64_t serial_;
  std::vector<Sample> predicted_;
  bool straight_ = false;

  // Times are those of frames alone, so a backlog of events is never taken for a pause.
  std::optional<double> quiet_since_ms_;
  std::optional<double> still_since_ms_;
  Point still_at_px_;
  bool may_straighten_ = false;
};

}  // namespace boru::editor
