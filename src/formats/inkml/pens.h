#pragma once

#include <optional>
#include <string_view>

#include "formats/xml/document.h"
#include "ink/brush_kind.h"

namespace boru::inkml {

/// The brush property in which Boru writes its whole pen, as in PEN.json.
inline constexpr std::string_view kPenProperty = "boruPen";

/// What a <brush> says, with all that it inherits.
struct BrushProperties {
  std::optional<double> width_pt;
  std::optional<double> height_pt;
  Color color = kBlack;
  bool rectangular = false;
  bool ignores_pressure = false;
  Role role = Role::kInk;
  std::optional<Brush> exact;

  /// Lays the element's own properties over these. Throws Error.
  void read(xml::Element brush);

  /// A brush that gives no size is the fountain pen, or the highlighter.
  Brush brush() const;
};

}  // namespace boru::inkml
