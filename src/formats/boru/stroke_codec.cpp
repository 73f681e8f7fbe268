#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "formats/boru/codec.h"
#include "formats/boru/sample_codec.h"
#include "formats/boru/version.h"
#include "formats/boru/wire.h"
#include "ink/registry.h"

namespace boru {
namespace {

using wire::fixed32;
using wire::sized;
using wire::varint;

// The numbers of the fields of a stroke, of its brush, and of one of the brush's extra settings.
constexpr wire::Field kBrush = 2, kRole = 3, kTransform = 4, kErased = 5, kSamples = 6, kBSpline = 7;
constexpr wire::Field kKind = 1, kKindVersion = 2, kLong = 3, kShort = 4, kAngle = 5, kSensitivity = 6, kSmoothing = 7,
                      kColor = 8, kRecordedWidths = 9, kExtra = 10;
constexpr wire::Field kName = 1, kValue = 2;

// Far past what editing reaches, and far short of what would overflow a stamp's floats.
constexpr double kMostScale = 1e6;
constexpr double kMostOffsetPt = 1e12;

void validate_edits(const Stroke& stroke) {
  const double scale = stroke.transform.scale();
  const bool in_range =
      scale >= 1 / kMostScale && scale <= kMostScale && length(stroke.transform.offset) <= kMostOffsetPt;
  if (!in_range) throw Error("a stroke's transform is out of range");
  float last = -std::numeric_limits<float>::infinity();
  for (const Stretch stretch : stroke.erased) {
    const bool in_order = last <= stretch.from && stretch.from <= stretch.to;
    if (!in_order) throw Error("a stroke's erased stretches are out of order");
    last = stretch.to;
  }
}

void write_brush(wire::Writer writer, const Brush& brush) {
  writer.add_string(kKind, brush.kind);
  writer.add_int32(kKindVersion, brush.version);
  writer.add_float(kLong, brush.long_pt);
  writer.add_float(kShort, brush.short_pt);
  writer.add_float(kAngle, brush.angle_deg);
  writer.add_float(kSensitivity, brush.sensitivity);
  writer.add_float(kSmoothing, brush.smoothing);
  wire::add_color(writer, kColor, brush.color);
  if (brush.recorded_widths) writer.add_bool(kRecordedWidths, true);
  for (const auto& [name, value] : brush.extras) {
    wire::Writer extra(writer, kExtra);
    extra.add_string(kName, name);
    extra.add_float(kValue, value);
  }
}

std::pair<std::string, float> read_extra(wire::Reader reader) {
  std::pair<std::string, float> extra;
  while (reader.next()) {
    switch (reader.tag_and_type()) {
        // clang-format off
      case sized(kName): extra.first = reader.get_string(); break;
      case fixed32(kValue): extra.second = reader.get_float(); break;
      default: reader.skip();
        // clang-format on
    }
  }
  return extra;
}

Brush read_brush(wire::Reader reader) {
  // No kind has nearly so many.
  constexpr std::size_t kMostExtras = 1000;
  Brush brush{.version = 0, .smoothing = 0, .color = kTransparent};
  while (reader.next() && brush.extras.size() < kMostExtras) {
    switch (reader.tag_and_type()) {
        // clang-format off
      case sized(kKind): brush.kind = reader.get_string(); break;
      case varint(kKindVersion): brush.version = reader.get_int32(); break;
      case fixed32(kLong): brush.long_pt = reader.get_float(); break;
      case fixed32(kShort): brush.short_pt = reader.get_float(); break;
      case fixed32(kAngle): brush.angle_deg = reader.get_float(); break;
      case fixed32(kSensitivity): brush.sensitivity = reader.get_float(); break;
      case fixed32(kSmoothing): brush.smoothing = reader.get_float(); break;
      case fixed32(kColor): brush.color = wire::get_color(reader); break;
      case varint(kRecordedWidths): brush.recorded_widths = reader.get_uint64() != 0; break;
      case sized(kExtra): brush.extras.insert(read_extra(reader.get_message())); break;
      default: reader.skip();
        // clang-format on
    }
  }
  return brush;
}

void require_known(const Brush& brush) {
  const auto draws_it = [&](const BrushKind& kind) {
    return kind.name == brush.kind && kind.defaults.version >= brush.version;
  };
  if (std::ranges::any_of(brush_kinds(), draws_it)) return;
  throw UnknownBrush(fmt::format("version {} of the brush \"{}\" is unknown", brush.version, brush.kind.substr(0, 40)));
}

Transform read_transform(wire::Reader& reader) {
  const auto stored = reader.get_packed_double();
  std::array<double, 4> numbers{};
  if (stored.size() != numbers.size()) throw Error("a stroke's transform is not four numbers");
  std::copy_n(stored.begin(), numbers.size(), numbers.begin());
  return {{numbers[0], numbers[1]}, {numbers[2], numbers[3]}};
}

std::vector<Stretch> read_erased(wire::Reader& reader) {
  const auto ends = reader.get_packed_float();
  if (ends.size() % 2 != 0) throw Error("a stroke's erased stretch has no end");
  std::vector<Stretch> erased;
  for (auto end = ends.begin(); end != ends.end(); end += 2) erased.push_back({end[0], end[1]});
  return erased;
}

Stroke read_stroke(wire::Reader& reader) {
  Stroke stroke;
  std::string_view samples;
  while (reader.next()) {
    switch (reader.tag_and_type()) {
        // clang-format off
      case sized(kBrush): stroke.brush = read_brush(reader.get_message()); break;
      case varint(kRole): stroke.role = wire::get_enum(reader, Role::kWhiteout, "a stroke's role"); break;
      case sized(kTransform): stroke.transform = read_transform(reader); break;
      case sized(kErased): stroke.erased = read_erased(reader); break;
      case varint(kBSpline): stroke.b_spline = reader.get_uint64() != 0; break;
      case sized(kSamples): samples = wire::get_bytes(reader); break;
      default: reader.skip();
        // clang-format on
    }
  }
  stroke.samples = decode_samples(samples);
  require_known(stroke.brush);
  validate(stroke.brush);
  validate_edits(stroke);
  return stroke;
}

}  // namespace

std::string encode_stroke(const Stroke& stroke) {
  validate(stroke.brush);
  validate_edits(stroke);

  std::string bytes;
  wire::Writer writer(bytes);
  writer.add_uint32(wire::kVersion, kFileVersion);
  write_brush({writer, kBrush}, stroke.brush);
  if (stroke.role != Role::kInk) writer.add_enum(kRole, static_cast<int>(stroke.role));
  if (const auto& [x_axis, offset] = stroke.transform; stroke.transform != Transform{}) {
    const std::array numbers{x_axis.x, x_axis.y, offset.x, offset.y};
    writer.add_packed_double(kTransform, numbers.begin(), numbers.end());
  }
  if (!stroke.erased.empty()) {
    protozero::packed_field_float ends(writer, kErased);
    for (const Stretch stretch : stroke.erased) {
      ends.add_element(stretch.from);
      ends.add_element(stretch.to);
    }
  }
  if (stroke.b_spline) writer.add_bool(kBSpline, true);
  // Last and required, so that no beginning of a record is itself a record.
  writer.add_message(kSamples, encode_samples(stroke.samples));
  return bytes;
}

Stroke decode_stroke(std::string_view bytes) { return wire::read_record(bytes, read_stroke); }

}  // namespace boru
