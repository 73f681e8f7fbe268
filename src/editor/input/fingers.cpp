#include "editor/input/fingers.h"

namespace boru::editor {
namespace {

// Wider than a thumb laid flat.
constexpr double kPalmPx = 90;
constexpr double kSlopPx = 10;
// With the pen this recently near, a touch is likely the hand that holds it, and has to go further to count.
constexpr double kPenNearMs = 250;
constexpr double kSlopNearPenPx = 48;
constexpr double kTapMs = 400;

// A finger that has done less than this may yet turn out to be a palm, or the first of several.
constexpr double kTentativeToolMs = 150;
constexpr double kTentativeToolPx = 24;
constexpr double kTentativeMoveMs = 600;
constexpr double kTentativeMovePx = 100;

}  // namespace

void Fingers::handle(const PointerEvent& event) {
  if (event.phase == Phase::kDown) {
    land(event);
    return;
  }
  if (gesture_ && gesture_->fingers.contains(event.id)) event.phase == Phase::kMove ? move(event) : lift(event);
  if (event.phase != Phase::kMove) palms_.erase(event.id);
}

void Fingers::land(const PointerEvent& event) {
  const double time_ms = event.newest().time_ms;
  if (event.primary) {
    // Any touch that is still listed lifted unseen.
    let_go();
    palms_.clear();
  }
  const bool is_palm = pen_down_ || !palms_.empty() || event.contact_px >= kPalmPx;
  if (gesture_ && is_palm && is_tentative(time_ms)) take_back(time_ms);
  if (is_palm || (gesture_ && gesture_->doing == Doing::kTool && !is_tentative(time_ms))) {
    palms_.insert(event.id);
    return;
  }

  if (!gesture_) {
    begin(event);
  } else if (gesture_->doing == Doing::kTool) {
    toolbox_.abandon();
    gesture_->doing = Doing::kUndecided;
  }
  gesture_->fingers[event.id] = {event.newest().at_px, event.newest().at_px};
  gesture_->most_fingers = std::max(gesture_->most_fingers, gesture_->fingers.size());
  gesture_->pinch.emplace(bench_.viewport, positions());
}

void Fingers::begin(const PointerEvent& event) {
  const double time_ms = event.newest().time_ms;
  navigator_.stop();
  gesture_ = Gesture{.doing = writes() ? Doing::kTool : Doing::kUndecided,
                     .began_ms = time_ms,
                     .slop_px = time_ms - pen_near_ms_ < kPenNearMs ? kSlopNearPenPx : kSlopPx,
                     .may_tap = time_ms - pen_lifted_ms_ >= kPenNearMs,
                     .place_before = bench_.viewport.place()};
  if (writes()) toolbox_.begin(event, bench_.tool);
}

void Fingers::move(const PointerEvent& event) {
  const double time_ms = event.newest().time_ms;
  if (event.contact_px >= kPalmPx && is_tentative(time_ms)) {
    take_back(time_ms);
    return;
  }
  Gesture& gesture = *gesture_;
  Finger& finger = gesture.fingers[event.id];
  finger.at_px = event.newest().at_px;
  for (const Reading& reading : event.readings) {
    gesture.travel_px = std::max(gesture.travel_px, distance(finger.landed_px, reading.at_px));
  }
  if (gesture.doing == Doing::kUndecided && gesture.travel_px > gesture.slop_px) gesture.doing = Doing::kMoving;

  if (gesture.doing == Doing::kTool) toolbox_.follow(event);
  if (gesture.doing == Doing::kMoving) gesture.pinch->follow(navigator_, positions(), time_ms);
}

void Fingers::lift(const PointerEvent& event) {
  const double time_ms = event.newest().time_ms;
  if (event.phase != Phase::kUp) {
    // The system cancels a touch that it takes for a palm.
    is_tentative(time_ms) ? take_back(time_ms) : let_go();
    return;
  }
  if (gesture_->doing == Doing::kTool) toolbox_.follow(event);
  if (gesture_->fingers.size() == 1) {
    end(time_ms);
    return;
  }
  gesture_->fingers.erase(event.id);
  gesture_->pinch.emplace(bench_.viewport, positions());
}

void Fingers::end(double time_ms) {
  const Gesture gesture = *std::exchange(gesture_, std::nullopt);
  if (gesture.doing == Doing::kTool) {
    const std::uint64_t moves = bench_.document.moves();
    toolbox_.finish();
    if (gesture.travel_px < kTentativeToolPx && bench_.document.moves() != moves) {
      speck_ = {time_ms, bench_.document.moves()};
    }
  } else if (gesture.doing == Doing::kMoving) {
    navigator_.flick(gesture.pinch->velocity_px_per_ms(time_ms));
  } else if (gesture.may_tap && gesture.travel_px <= kSlopPx && time_ms - gesture.began_ms <= kTapMs &&
             !bench_.read_only) {
    if (gesture.most_fingers == 2) bench_.undo();
    if (gesture.most_fingers == 3) bench_.redo();
  }
}

void Fingers::take_back(double time_ms) {
  if (gesture_->doing == Doing::kTool) toolbox_.abandon();
  // Someone who has scrolled a long way and writes with the finger still down means to stay there.
  if (gesture_->doing == Doing::kMoving && is_tentative(time_ms)) bench_.viewport.go_to(gesture_->place_before);
  for (const auto& [id, finger] : gesture_->fingers) palms_.insert(id);
  gesture_.reset();
}

void Fingers::let_go() {
  if (gesture_ && gesture_->doing == Doing::kTool) toolbox_.finish();
  gesture_.reset();
}

void Fingers::pen_landed(double time_ms) {
  if (gesture_) take_back(time_ms);
  const Speck speck = std::exchange(speck_, {});
  if (time_ms - speck.time_ms < kPenNearMs && speck.document_moves == bench_.document.moves()) bench_.retract();
  pen_down_ = true;
}

void Fingers::pen_lifted(double time_ms) {
  pen_down_ = false;
  pen_lifted_ms_ = pen_near_ms_ = time_ms;
}

bool Fingers::is_tentative(double time_ms) const {
  const double age_ms = time_ms - gesture_->began_ms;
  if (gesture_->doing == Doing::kTool) return age_ms < kTentativeToolMs || gesture_->travel_px < kTentativeToolPx;
  return age_ms < kTentativeMoveMs || gesture_->travel_px < kTentativeMovePx;
}

bool Fingers::writes() const {
  const Settings& settings = bench_.settings;
  if (bench_.read_only) return false;
  return settings.fingers == FingerUse::kAuto ? !settings.pen_seen : settings.fingers == FingerUse::kWrite;
}

std::vector<Point> Fingers::positions() const {
  std::vector<Point> all;
  all.reserve(gesture_->fingers.size());
  for (const auto& [id, finger] : gesture_->fingers) all.push_back(finger.at_px);
  return all;
}

}  // namespace boru::editor
