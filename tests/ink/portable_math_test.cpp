#include "geometry/portable_math.h"

#include <gtest/gtest.h>

#include <numbers>

#include "geometry/transform.h"
#include "support/random.h"

namespace boru::test {
namespace {

TEST(PortableMath, AgreesWithTheStandardLibrary) {
  Random random(1);
  for (int i = 0; i < 2000; ++i) {
    const double angle_deg = random.between(-800, 800);
    const double radians = angle_deg * std::numbers::pi / 180;
    ASSERT_LT(distance(direction(angle_deg), {std::cos(radians), -std::sin(radians)}), 1e-13) << angle_deg;
    const double base = random.between(0, 2);
    const double exponent = random.between(0, 6);
    ASSERT_NEAR(portable_pow(base, exponent) / std::pow(base, exponent), 1, 1e-6) << base << "^" << exponent;
  }
  EXPECT_EQ(direction(90), (Point{0, -1}));
  EXPECT_EQ(portable_pow(0, 0.6), 0);
}

TEST(Transform, TurnsAnticlockwiseAboutItsCentreAndInverts) {
  const Transform turn = Transform::about({10, 10}, 2, 90);
  EXPECT_EQ(turn({11, 10}), (Point{10, 8}));
  EXPECT_EQ(turn.inverse()({10, 8}), (Point{11, 10}));
}

}  // namespace
}  // namespace boru::test
