#pragma once

namespace boru {

/// An upright rectangle of the page.
struct Area {
  double left_pt = 0;
  double top_pt = 0;
  double width_pt = 0;
  double height_pt = 0;

  friend bool operator==(const Area&, const Area&) = default;
};

}  // namespace boru
