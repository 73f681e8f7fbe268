#pragma once

#include "geometry/point.h"

// The standard library's sin, cos and pow differ between platforms in their last bits. These use only
// + - * / and sqrt, which IEEE 754 fixes exactly, so stamps are the same bytes everywhere.
namespace boru {

/// The unit vector at `angle_deg`, anticlockwise from horizontal as the page is seen: 90° is (0, -1).
Point direction(double angle_deg);

/// `base` to the power `exponent`, both at least 0, to about one part in a million.
double portable_pow(double base, double exponent);

}  // namespace boru
