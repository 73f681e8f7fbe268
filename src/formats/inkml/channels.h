#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "formats/xml/document.h"

namespace boru::inkml {

/// The channels that Boru uses, under the names that InkML reserves for them.
enum Name : std::uint8_t { kX, kY, kF, kT, kW, kS, kOTx, kOTy, kOA, kOE, kOR, kNameCount };

inline constexpr std::size_t kMostChannels = 64;

struct Channel {
  /// Its place among a point's values.
  std::size_t index = 0;
  /// What brings a value to points, milliseconds or degrees, where the file names a unit.
  std::optional<double> factor;
  /// -1 where it grows the other way.
  double sign = 1;
  double least = 0;
  std::optional<double> most;
  /// Whether it describes a screen as Microsoft Office does, which then writes hundredths of a millimetre.
  bool describes_screen = false;
};

/// What the values of each point mean. The default is InkML's own: X and Y, with no unit.
struct TraceFormat {
  std::size_t count = 2;
  std::array<std::optional<Channel>, kNameCount> channels{Channel{0}, Channel{1}};
};

/// From a <traceFormat> and the <inkSource> that may give its resolutions. Throws Error.
TraceFormat read_trace_format(xml::Element format, std::optional<xml::Element> source);

}  // namespace boru::inkml
