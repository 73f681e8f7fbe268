#include "formats/inkml/traces.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "formats/inkml/trace_decoder.h"
#include "formats/limits.h"
#include "formats/units.h"

namespace boru::inkml {
namespace {

/// Data sets add a time or a pressure that they do not declare. More than this is a missing comma.
constexpr std::size_t kMostUndeclaredValues = 3;

/// The latest point of a trace, by the names of its channels.
struct Reading {
  const TraceDecoder& decoder;
  const TraceFormat& format;

  std::optional<double> raw(Name name) const {
    const std::optional<Channel>& channel = format.channels[name];
    return channel ? decoder.value(channel->index) : std::nullopt;
  }

  std::optional<double> in_units(Name name) const {
    const std::optional<double> value = raw(name);
    if (!value) return std::nullopt;
    return *value * format.channels[name]->sign * format.channels[name]->factor.value_or(1);
  }
};

void read_orientation(const Reading& reading, Sample& sample) {
  if (const auto x_deg = reading.in_units(kOTx), y_deg = reading.in_units(kOTy); x_deg && y_deg) {
    const Point lean{std::tan(*x_deg / kDegPerRad), std::tan(*y_deg / kDegPerRad)};
    sample.tilt_deg = narrowed(std::atan(length(lean)) * kDegPerRad);
    sample.azimuth_deg = narrowed(std::atan2(-lean.y, lean.x) * kDegPerRad);
  }
  if (const auto elevation_deg = reading.in_units(kOE)) sample.tilt_deg = narrowed(90 - *elevation_deg);
  // InkML's azimuth starts at the Y axis, which points down the page.
  if (const auto azimuth_deg = reading.in_units(kOA)) sample.azimuth_deg = narrowed(*azimuth_deg - 90);
  if (const auto twist_deg = reading.in_units(kOR)) sample.twist_deg = narrowed(*twist_deg);
}

class TraceReader {
 public:
  TraceReader(const xml::Document& document, Contexts& contexts, Omissions& omissions)
      : document_(document), contexts_(contexts), omissions_(omissions) {}

  void read_children(xml::Element parent, Context current, int depth) {
    for (const xml::Element child : parent.children()) {
      current = document_.at(child, [&] { return contexts_.after(child, current); });
      if (child.name() == "definitions") mark_undrawn(child);
      read(child, current, depth + 1);
    }
  }

  std::vector<Trace> traces() && { return std::move(traces_); }

 private:
  /// A movement that has started, and that a later trace may continue.
  struct Movement {
    TraceDecoder decoder;
    std::optional<std::size_t> trace;
    std::optional<double> start_ms;
  };

  void mark_undrawn(xml::Element element) {
    const std::string_view name = element.name();
    if (name == "trace" || name == "traceGroup" || name == "traceView") undrawn_.insert(element);
    for (const xml::Element child : element.children()) mark_undrawn(child);
  }

  void read(xml::Element element, const Context& outer, int depth) {
    const std::string_view name = element.name();
    if (name != "trace" && name != "traceGroup" && name != "traceView") return;
    undrawn_.erase(element);
    const Context context = document_.at(element, [&] {
      require_shallow(depth);
      return contexts_.inside(element, outer);
    });
    if (name == "trace") {
      document_.at(element, [&] { read_trace(element, context); });
      return;
    }
    // A view mostly just labels ink that is drawn anyway. Ink among the definitions shows only through one.
    if (const auto viewed = contexts_.target(element, "traceDataRef"); viewed && undrawn_.contains(*viewed)) {
      if (!element.attribute("from").empty() || !element.attribute("to").empty()) {
        omissions_.add("view{s} of a part of a trace (drawn whole)");
      }
      read(*viewed, context, depth + 1);
    }
    read_children(element, context, depth);
  }

  Movement resumed_by(xml::Element element) {
    std::string_view prior = element.attribute("priorRef");
    if (prior.starts_with('#')) prior.remove_prefix(1);
    auto entry = unfinished_.extract(prior);
    return entry ? std::move(entry.mapped()) : Movement{};
  }

  void read_trace(xml::Element element, const Context& context) {
    if (element.attribute("type") == "penUp") return;
    Movement movement = resumed_by(element);
    const Reading reading{movement.decoder, *context.format};
    if (!context.format->channels[kX] || !context.format->channels[kY]) throw Error("a trace has no X and Y channels");
    const std::size_t needed = 1 + std::max(context.format->channels[kX]->index, context.format->channels[kY]->index);
    const std::string text = element.text();
    require_few_samples(static_cast<std::size_t>(std::ranges::count(text, ',')));
    std::string_view rest = text;
    std::size_t most_values = 0;
    while (const std::size_t count = movement.decoder.take_point(rest)) {
      if (count < needed) throw Error("a point lacks its X or Y; commas part points, and spaces part their values");
      most_values = std::max(most_values, count);
      if (reading.raw(kS) == 0) {
        movement.trace.reset();
      } else if (reading.raw(kX) && reading.raw(kY)) {
        add_point(element, context, reading, movement);
      }
    }
    if (most_values > context.format->count + kMostUndeclaredValues) {
      throw Error(fmt::format("a point has {} values for {} channels; are commas missing?", most_values,
                              context.format->count));
    }
    if (most_values > context.format->count)
      omissions_.add("trace{s} with more values than channels (extra ones unused)");
    const std::string_view continuation = element.attribute("continuation");
    if (continuation == "begin" || continuation == "middle") unfinished_[element.attribute("id")] = std::move(movement);
  }

  void add_point(xml::Element element, const Context& context, const Reading& reading, Movement& movement) {
    if (!movement.trace) {
      budget_.add_stroke();
      movement.trace = traces_.size();
      movement.start_ms.reset();
      traces_.push_back({element, context});
    }
    budget_.add_samples(1);
    const auto& channels = context.format->channels;
    const Point at = context.to_canvas({*reading.raw(kX) * channels[kX]->sign, *reading.raw(kY) * channels[kY]->sign});
    Sample sample{.x_pt = narrowed(at.x), .y_pt = narrowed(at.y)};
    if (const auto force = reading.raw(kF)) sample.pressure = narrowed(*force);
    if (const auto width_pt = reading.in_units(kW)) sample.width_pt = narrowed(*width_pt);
    if (const auto time_ms = reading.in_units(kT)) {
      if (!movement.start_ms) movement.start_ms = time_ms;
      // A clock in some unit of its own can run past the limit, which is no reason to refuse the ink.
      const double elapsed_ms = *time_ms - *movement.start_ms;
      if (std::abs(elapsed_ms) <= kMaxStrokeTimeMs) sample.time_ms = narrowed(elapsed_ms);
    }
    read_orientation(reading, sample);
    traces_[*movement.trace].samples.push_back(sample);
  }

  const xml::Document& document_;
  Contexts& contexts_;
  Omissions& omissions_;
  Budget budget_;
  std::vector<Trace> traces_;
  std::set<xml::Element> undrawn_;
  std::map<std::string_view, Movement> unfinished_;
};

}  // namespace

std::vector<Trace> read_traces(const xml::Document& document, xml::Element ink, Contexts& contexts,
                               Omissions& omissions) {
  TraceReader reader(document, contexts, omissions);
  reader.read_children(ink, contexts.initial(), 0);
  return std::move(reader).traces();
}

}  // namespace boru::inkml
