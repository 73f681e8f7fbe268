#pragma once

#include <limits>
#include <map>
#include <set>

#include "editor/input/pinch.h"
#include "editor/tools/toolbox.h"

namespace boru::editor {

/// Tells fingers from palms, and lets fingers write, pan, pinch and tap.
///
/// A touch is a palm if it is large, if it lands while a pen or a palm is down, or if a pen lands beside it. In the
/// last case it has already acted as a finger, so what it did is taken back.
class Fingers {
 public:
  Fingers(Workbench& bench, Toolbox& toolbox, Navigator& navigator)
      : bench_(bench), toolbox_(toolbox), navigator_(navigator) {}

  void handle(const PointerEvent& event);

  // A mouse button counts as a pen here.
  void pen_landed(double time_ms);
  void pen_lifted(double time_ms);
  void pen_hovered(double time_ms) { pen_near_ms_ = time_ms; }

  /// Ends the gesture, and keeps what it did.
  void let_go();

 private:
  static constexpr double kNever = -std::numeric_limits<double>::infinity();

  enum class Doing : std::uint8_t { kUndecided, kTool, kMoving };

  struct Finger {
    Point landed_px;
    Point at_px;
  };

  /// From the first finger's landing to the last one's lifting.
  struct Gesture {
    Doing doing = Doing::kUndecided;
    std::map<int, Finger> fingers;
    double began_ms = 0;
    /// The furthest that a finger has been from where it landed.
    double travel_px = 0;
    double slop_px = 0;
    std::size_t most_fingers = 0;
    bool may_tap = true;
    Place place_before;
    std::optional<Pinch> pinch;
  };

  /// A speck that a finger left, which a pen landing soon after shows to have been a palm's.
  struct Speck {
    double time_ms = kNever;
    std::uint64_t document_moves = 0;
  };

  void land(const PointerEvent& event);
  void begin(const PointerEvent& event);
  void move(const PointerEvent& event);
  void lift(const PointerEvent& event);
  void end(double time_ms);
  void take_back(double time_ms);
  bool is_tentative(double time_ms) const;
  bool writes() const;
  std::vector<Point> positions() const;

  Workbench& bench_;
  Toolbox& toolbox_;
  Navigator& navigator_;
  std::optional<Gesture> gesture_;
  std::set<int> palms_;
  Speck speck_;
  bool pen_down_ = false;
  double pen_lifted_ms_ = kNever;
  double pen_near_ms_ = kNever;
};

}  // namespace boru::editor
