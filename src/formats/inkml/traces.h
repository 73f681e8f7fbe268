#pragma once

#include <vector>

#include "formats/inkml/contexts.h"
#include "ink/sample.h"

namespace boru::inkml {

/// One movement of the pen. Its size and the scale of its pressure may depend on the whole file.
struct Trace {
  xml::Element element;
  Context context;
  /// Not yet captured. Positions are on the canvas in the file's units, and pressure is as the file gives it.
  std::vector<Sample> samples;
};

/// The traces that the pen drew, in order, without those where it hovered. They point into `contexts`. Throws
/// Error.
std::vector<Trace> read_traces(const xml::Document& document, xml::Element ink, Contexts& contexts,
                               Omissions& omissions);

}  // namespace boru::inkml
