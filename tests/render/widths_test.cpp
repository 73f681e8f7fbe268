#include <numbers>

#include "geometry/portable_math.h"
#include "ink/registry.h"
#include "render/each_renderer.h"
#include "support/handwriting.h"
#include "support/random.h"

namespace boru::test {
namespace {

class Widths : public EachRenderer {
 protected:
  /// A straight line's true width: the ink in a square that it crosses, over its length in that square.
  double width_px(const Brush& brush, double direction_deg, double pressure = 0.5, double px_per_pt = 10) {
    const Point heading = direction(direction_deg);
    const Stroke stroke = stroke_through({heading * -30, heading * 30}, brush, pressure);
    const double length_px = 20 * px_per_pt / std::max(std::abs(heading.x), std::abs(heading.y));
    // Taller or wider than the line can leave, so that it passes through two opposite sides.
    const Box area = std::abs(heading.x) > std::abs(heading.y) ? Box{-10, -20, 10, 20} : Box{-20, -10, 20, 10};
    return total_ink_px(picture(stroke, area, px_per_pt)) / length_px;
  }

  static double ink_in_column(const Image& image, int x) {
    double sum = 0;
    for (int y = 0; y < image.height_px(); ++y) sum += ink_at(image, x, y);
    return sum;
  }

  static double ink_in_row(const Image& image, int y) {
    double sum = 0;
    for (int x = 0; x < image.width_px(); ++x) sum += ink_at(image, x, y);
    return sum;
  }
};
FOR_EACH_RENDERER(Widths);

TEST_P(Widths, TheFountainPenGivesTheSpecifiedTable) {
  struct Row {
    double direction_deg, on_the_real_pen_px, by_formula_px;
  };
  for (const Row row : {Row{90, 28, 28.0}, {78, 27.3, 27.5}, {66, 25.7, 26.0}, {8, 11, 11.6}, {0, 11, 11.0}}) {
    const double measured_px = width_px(default_brush(), row.direction_deg);
    EXPECT_NEAR(measured_px, row.by_formula_px, 0.07) << row.direction_deg;
    EXPECT_NEAR(measured_px, row.on_the_real_pen_px, 0.6) << row.direction_deg;
  }
}

TEST_P(Widths, FollowTheEllipseAtAnyNibAngle) {
  Random random(3);
  for (int i = 0; i < 12; ++i) {
    Brush brush = default_brush();
    brush.long_pt = static_cast<float>(random.between(2, 6));
    brush.angle_deg = static_cast<float>(random.between(-90, 90));
    const double direction_deg = random.between(0, 180);
    const double theta = (direction_deg - brush.angle_deg) * std::numbers::pi / 180;
    const double expected_px = 10 * std::hypot(brush.long_pt * std::sin(theta), brush.short_pt * std::cos(theta));
    ASSERT_NEAR(width_px(brush, direction_deg), expected_px, 0.05) << "case " << i;
  }
}

TEST_P(Widths, AHorizontalOnAPixelBoundaryHolds11PxAndTouches12Rows) {
  const Image image = picture(stroke_through({{-20, 0}, {20, 0}}, default_brush()), {-1, -2, 1, 2}, 10);
  int rows = 0;
  for (int y = 0; y < image.height_px(); ++y) rows += ink_at(image, 10, y) > 0 ? 1 : 0;
  EXPECT_EQ(rows, 12);
  EXPECT_NEAR(ink_in_column(image, 10), 11, 0.03);
}

TEST_P(Widths, PressureWidensAVerticalAndNeverAHorizontal) {
  EXPECT_NEAR(width_px(default_brush(), 0, 0.05), 11, 0.03);
  EXPECT_NEAR(width_px(default_brush(), 0, 1), 11, 0.03);
  EXPECT_NEAR(width_px(default_brush(), 90, 0.05), 21.7, 0.05);
  EXPECT_NEAR(width_px(default_brush(), 90, 1), 35, 0.05);
}

TEST_P(Widths, ThePenIsRoundAndFollowsPressure) {
  for (const double direction_deg : {0, 40, 90}) {
    EXPECT_NEAR(width_px(default_brush("pen"), direction_deg), 18, 0.05);
    EXPECT_NEAR(width_px(default_brush("pen"), direction_deg, 1), 22.5, 0.05);
  }
}

TEST_P(Widths, TheHighlighterIsTallAndIgnoresPressure) {
  Brush brush = default_brush("highlighter");
  brush.color = kBlack;
  EXPECT_NEAR(width_px(brush, 0, 0.1), 140, 0.1);
  EXPECT_NEAR(width_px(brush, 90, 1), 40, 0.1);
}

TEST_P(Widths, TheLeakyBallpointFollowsItsDirection) {
  const Brush brush = default_brush("leaky-ballpoint");
  EXPECT_NEAR(width_px(brush, 0), 9.9, 0.05);
  EXPECT_NEAR(width_px(brush, 90), 25.2, 0.05);
  // At just 45° the pixels sample a one-pixel ramp at the same few places all along it, which is good to 0.13 px.
  EXPECT_NEAR(width_px(brush, 45), 20.0, 0.13);

  const Image there_and_back = picture(stroke_through({{0, 0}, {20, 0}, {0, 0}}, brush), {0, -2, 20, 2}, 10);
  for (int x = 0; x < there_and_back.width_px(); ++x) ASSERT_NEAR(ink_in_column(there_and_back, x), 9.9, 0.05) << x;

  const Image dot = picture(stroke_through({{0, 0}, {0.1, 0}}, brush), {-2, -2, 2, 2}, 10);
  EXPECT_NEAR(ink_in_column(dot, 20), 18, 0.05);
}

TEST_P(Widths, TheLeakyBallpointLagsInACorner) {
  const Image image =
      picture(stroke_through({{-20, 0}, {0, 0}, {0, 20}}, default_brush("leaky-ballpoint")), {-3, 0, 3, 20}, 10);
  EXPECT_LT(ink_in_row(image, 6), 24);
  EXPECT_NEAR(ink_in_row(image, 150), 25.2, 0.05);
}

TEST_P(Widths, ALineThinnerThanAPixelGetsLighter) {
  for (const float width_pt : {0.1F, 0.3F, 0.7F}) {
    for (const double direction_deg : {0, 20, 90}) {
      EXPECT_NEAR(width_px(recorded_width_brush(width_pt, kBlack), direction_deg, 0.5, 1), width_pt, 0.012);
    }
  }
}

TEST_P(Widths, AVerticalHasOneWidthAndEndsInTheNibsOwnOutline) {
  const Image image = picture(stroke_through({{0, 0}, {0, 5}, {0, 10}}, default_brush()), {-2, -2, 2, 12}, 40);
  for (int y = 0; y < image.height_px(); ++y) {
    const double y_pt = (y + 0.5) / 40 - 2;
    const double past_end = std::max({0.0, -y_pt, y_pt - 10}) / 0.55;
    // The last row of the cut is too flat for its width to be judged at its centre.
    if (std::abs(past_end - 1) < 0.05) continue;
    ASSERT_NEAR(ink_in_row(image, y), 40 * 2.8 * std::sqrt(std::max(0.0, 1 - past_end * past_end)), 0.4) << y_pt;
  }
}

TEST_P(Widths, ALongPressureRampHasNoSteps) {
  Stroke stroke{.samples = {sample_at({0, 0}, 0), sample_at({0, 20}, 1)}, .brush = default_brush()};
  stroke.brush.smoothing = 0;
  const Image image = picture(stroke, {-2, 1, 2, 19}, 32);
  for (int y = 0; y < image.height_px(); ++y) {
    ASSERT_NEAR(ink_in_row(image, y), 32 * mix(2.1, 3.5, (1 + (y + 0.5) / 32) / 20), 0.08) << y;
  }
}

}  // namespace
}  // namespace boru::test
