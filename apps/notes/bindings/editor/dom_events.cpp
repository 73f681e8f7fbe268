#include "editor/dom_events.h"

#include <array>

namespace boru::js {
namespace {

/// 0 for a field that this browser lacks.
double number_in(const val& event, const char* name) {
  const auto value = event[name].as<double>();
  return std::isfinite(value) ? value : 0;
}

std::string text_in(const val& event, const char* name) {
  const val value = event[name];
  return value.isString() ? value.as<std::string>() : "";
}

Point position_of(const val& event, Point corner_px) {
  return Point{number_in(event, "clientX"), number_in(event, "clientY")} - corner_px;
}

bool has_command(const val& event) { return event["ctrlKey"].as<bool>() || event["metaKey"].as<bool>(); }

editor::Reading reading_of(const val& event, Point corner_px) {
  return {.at_px = position_of(event, corner_px),
          .time_ms = number_in(event, "timeStamp"),
          .pressure = number_in(event, "pressure"),
          .tilt_x_deg = number_in(event, "tiltX"),
          .tilt_y_deg = number_in(event, "tiltY"),
          .twist_deg = number_in(event, "twist")};
}

/// None where the browser has no such method.
std::vector<editor::Reading> readings_by(const char* method, const val& event, Point corner_px) {
  std::vector<editor::Reading> readings;
  if (!event[method].as<bool>()) return readings;
  for (const val& part : event.call<val>(method)) readings.push_back(reading_of(part, corner_px));
  return readings;
}

}  // namespace

editor::PointerEvent pointer_event_from(const val& event, Point corner_px) {
  using editor::Device;
  constexpr std::array kPhases{"pointerdown", "pointermove", "pointerup", "pointercancel", "pointerleave"};
  const std::string device = text_in(event, "pointerType");
  editor::PointerEvent result{.phase = static_cast<editor::Phase>(index_of(event["type"], kPhases)),
                              .device = Device::kMouse,
                              .id = event["pointerId"].as<int>(),
                              .buttons = static_cast<unsigned>(number_in(event, "buttons")),
                              .primary = event["isPrimary"].as<bool>(),
                              .contact_px = std::max(number_in(event, "width"), number_in(event, "height"))};
  if (device == "pen") result.device = Device::kPen;
  if (device == "touch") result.device = Device::kTouch;
  if (result.phase == editor::Phase::kMove) {
    result.readings = readings_by("getCoalescedEvents", event, corner_px);
    result.predicted = readings_by("getPredictedEvents", event, corner_px);
  }
  if (result.readings.empty()) result.readings.push_back(reading_of(event, corner_px));
  return result;
}

editor::WheelEvent wheel_event_from(const val& event, Point corner_px) {
  return {.at_px = position_of(event, corner_px),
          .delta = {number_in(event, "deltaX"), number_in(event, "deltaY")},
          .unit = static_cast<editor::WheelUnit>(number_in(event, "deltaMode")),
          .command = has_command(event),
          .shift = event["shiftKey"].as<bool>()};
}

editor::KeyEvent key_event_from(const val& event) {
  std::string key = text_in(event, "key");
  // On a keyboard of another script, shortcuts go by the key's place.
  const std::string code = text_in(event, "code");
  if (!key.empty() && static_cast<unsigned char>(key[0]) > 127 && code.starts_with("Key")) key = code.substr(3);
  return {.key = key,
          .down = text_in(event, "type") != "keyup",
          .command = has_command(event),
          .shift = event["shiftKey"].as<bool>(),
          .alt = event["altKey"].as<bool>()};
}

}  // namespace boru::js
