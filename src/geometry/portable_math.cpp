#include "geometry/portable_math.h"

#include <numbers>

namespace boru {

Point direction(double angle_deg) {
  // Whole quarter turns are taken out first, so the axes come out exact and the series is short.
  const double quarters = std::round(angle_deg / 90);
  const double radians = (angle_deg - 90 * quarters) * (std::numbers::pi / 180);
  double sine = 1;
  double cosine = 1;
  for (int n = 16; n > 0; n -= 2) {
    sine = 1 - sine * radians * radians / (n * (n + 1));
    cosine = 1 - cosine * radians * radians / (n * (n - 1));
  }
  Point result{cosine, -sine * radians};
  const int turns = static_cast<int>(quarters - 4 * std::floor(quarters / 4));
  for (int turn = 0; turn < turns; ++turn) {
    result = {result.y, -result.x};
  }
  return result;
}

double portable_pow(double base, double exponent) {
  // Each binary digit of the exponent brings in a repeated square or square root of the base.
  double result = 1;
  double square = base;
  double whole = std::floor(exponent);
  while (whole > 0) {
    if (std::fmod(whole, 2) == 1) result *= square;
    square *= square;
    whole = std::floor(whole / 2);
  }
  double root = base;
  double fraction = exponent - std::floor(exponent);
  for (int digit = 0; digit < 24 && fraction > 0; ++digit) {
    root = std::sqrt(root);
    fraction *= 2;
    if (fraction >= 1) {
      result *= root;
      fraction -= 1;
    }
  }
  return result;
}

}  // namespace boru
