#pragma once

#include "common/js.h"
#include "editor/input/events.h"

// `corner_px` is the canvas's corner in the window.
namespace boru::js {

editor::PointerEvent pointer_event_from(const val& event, Point corner_px);
editor::WheelEvent wheel_event_from(const val& event, Point corner_px);
editor::KeyEvent key_event_from(const val& event);

}  // namespace boru::js
