#include "formats/inkml/channels.h"

#include <fmt/core.h>

#include <algorithm>

#include "formats/text.h"
#include "formats/units.h"

namespace boru::inkml {
namespace {

constexpr std::array<std::string_view, kNameCount> kNames{"x", "y", "f", "t", "w", "s", "otx", "oty", "oa", "oe", "or"};

std::optional<double> size_of_unit(Name name, std::string_view spelling) {
  const std::string unit = lower_case(spelling);
  if (name == kX || name == kY || name == kW) return pt_per(unit);
  return name == kT ? ms_per(unit) : deg_per(unit);
}

std::optional<Name> name_in(xml::Element element, std::string_view attribute) {
  const auto found = std::ranges::find(kNames, lower_case(element.attribute(attribute)));
  if (found == kNames.end()) return std::nullopt;
  return static_cast<Name>(found - kNames.begin());
}

void add_channel(TraceFormat& format, xml::Element element) {
  const std::size_t index = format.count++;
  if (index == kMostChannels) throw Error(fmt::format("there are more than the limit of {} channels", kMostChannels));
  const std::optional<Name> name = name_in(element, "name");
  if (!name) return;
  if (format.channels[*name]) throw Error(fmt::format("two channels are named {}", element.attribute("name")));
  Channel channel{.index = index,
                  .factor = size_of_unit(*name, element.attribute("units")),
                  .sign = element.attribute("orientation") == "-ve" ? -1.0 : 1.0,
                  .least = element.number("min").value_or(0),
                  .most = element.number("max")};
  if (*name == kF && !channel.most && element.attribute("units") == "%") channel.most = 100;
  // Office gives the screen's size in pixels and calls it centimetres, as though it were metres wide.
  constexpr double kWidestDevicePt = 2000 * kPtPerMm;
  channel.describes_screen =
      element.attribute("type") == "integer" && channel.most.value_or(0) * channel.factor.value_or(0) > kWidestDevicePt;
  format.channels[*name] = channel;
}

/// A resolution counts steps to a unit, such as 1000 "1/cm". Office writes 0 for one that it does not know.
void apply_resolution(TraceFormat& format, xml::Element property) {
  const std::optional<Name> name = name_in(property, "channel");
  if (!name || !format.channels[*name] || property.attribute("name") != "resolution") return;
  std::optional<double>& factor = format.channels[*name]->factor;
  const std::string_view unit = property.attribute("units");
  const std::optional<double> per = unit.starts_with("1/") ? size_of_unit(*name, unit.substr(2)) : factor;
  const double steps = property.number("value").value_or(0);
  factor = per && steps > 0 ? std::optional(*per / steps) : *name == kT ? factor : std::nullopt;
}

}  // namespace

TraceFormat read_trace_format(xml::Element format, std::optional<xml::Element> source) {
  TraceFormat result{.count = 0, .channels = {}};
  for (const xml::Element child : format.children()) {
    if (child.name() == "channel") add_channel(result, child);
    // <intermittentChannels>, and the <regularChannels> of drafts of the standard.
    for (const xml::Element inner : child.children()) {
      if (inner.name() == "channel") add_channel(result, inner);
    }
  }
  if (result.count == 0) return {};
  if (const auto properties = source ? source->child("channelProperties") : std::nullopt) {
    for (const xml::Element property : properties->children()) apply_resolution(result, property);
  }
  return result;
}

}  // namespace boru::inkml
