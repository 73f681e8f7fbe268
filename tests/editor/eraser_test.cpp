#include "notebook/hit_test.h"
#include "rig.h"
#include "support/random.h"

namespace boru::editor {
namespace {

class Eraser : public testing::Test, public Rig {};

double gap_to_segment(Point point, Point from, Point to) {
  const Point way = to - from;
  return distance(point, from + way * std::clamp(dot(point - from, way) / std::max(dot(way, way), 1e-12), 0.0, 1.0));
}

/// The plain way: how near points all over the nib come to the eraser's path, at close places along the stroke.
double plain_gap_pt(const Ink& ink, Point from, Point to) {
  static const std::vector<Point> disc = [] {
    std::vector<Point> points;
    for (int angle_deg = 0; angle_deg < 360; angle_deg += 10) points.push_back(direction(angle_deg));
    return points;
  }();
  double gap_pt = std::numeric_limits<double>::infinity();
  for (const std::vector<Stamp>& piece : stamped(ink, 0.25).pieces) {
    for (const Stamp& stamp : piece) {
      if (gap_to_segment(stamp.position(), from, to) - stamp.long_pt / 2 > gap_pt) continue;
      const Ellipse nib = ink.nib.at(stamp);
      gap_pt = std::min(gap_pt, gap_to_segment(nib.centre, from, to));
      for (const Point on_circle : disc) gap_pt = std::min(gap_pt, gap_to_segment(nib.map(on_circle), from, to));
    }
  }
  return gap_pt;
}

TEST(SwipeHits, AgreeWithThePlainWayAndLeaveNoInkUnderTheEraser) {
  constexpr double kSlackPt = 0.3;
  int hits = 0;
  int misses = 0;
  for (std::uint32_t seed = 0; seed < 300; ++seed) {
    SCOPED_TRACE(seed);
    test::Random random(seed);
    Stroke stroke{.samples = test::random_samples(random, 1 + random.below(12)), .brush = test::random_brush(random)};
    stroke.transform = Transform::about({50, 50}, random.between(0.5, 2), random.between(0, 360));
    const Point from{random.between(30, 70), random.between(30, 70)};
    const Point to = from + direction(random.between(0, 360)) * (random.chance(0.3) ? 0 : random.between(0, 20));
    const double radius_pt = random.between(2, 10);

    const double gap_pt = plain_gap_pt(ink_of(stroke), from, to);
    const std::vector<Stretch> touched = Swipe(from, to, radius_pt).touched(ink_of(stroke));
    if (std::abs(gap_pt - radius_pt) > kSlackPt) {
      EXPECT_EQ(!touched.empty(), gap_pt < radius_pt);
    }
    ++(touched.empty() ? misses : hits);
    for (const Stretch stretch : touched) erase(stroke, stretch);
    EXPECT_GT(plain_gap_pt(ink_of(stroke), from, to), radius_pt - kSlackPt);
  }
  EXPECT_GT(std::min(hits, misses), 50);
}

TEST_F(Eraser, HitsFollowTheNibNotTheCentreLine) {
  editor.set_brush(default_brush("highlighter"));
  configure([](Settings& settings) { settings.eraser_diameter_px = 2; });
  // The nib is 14 tall and 4 wide, so it reaches 7 above a horizontal and 2 beside a vertical.
  draw(line({100, 100}, {200, 100}));
  draw(line({300, 100}, {300, 200}));
  draw_with(Tool::kEraser, {{150, 91.5}});
  draw({{303.5, 150}});
  EXPECT_EQ(strokes().size(), 2);
  draw({{150, 92.5}});
  draw({{302.5, 150}});
  EXPECT_TRUE(strokes().empty());
}

TEST_F(Eraser, OneQuickSwipeTakesEveryStrokeThatItCrossesInOneStep) {
  for (const double x : {100, 200, 300, 500}) draw(line({x, 100}, {x, 200}));
  const std::vector<Stroke> written = strokes();
  draw_with(Tool::kEraser, {{50, 150}, {150, 150}, {400, 150}});
  EXPECT_EQ(strokes(), std::vector{written[3]});
  edit(&Workbench::undo);
  EXPECT_EQ(strokes(), written);
}

TEST_F(Eraser, WhatIsLeftOfAStrokeDoesNotMove) {
  std::vector<Point> wave;
  for (int x = 100; x <= 300; x += 4) wave.push_back({1.0 * x, 150 + 20 * direction(3.0 * x).y});
  draw(wave);
  const std::vector<Stamp> whole = ink_of(strokes()[0]).pieces[0];
  configure([](Settings& settings) { settings.eraser = EraserMode::kParts; });
  draw_with(Tool::kEraser, line({200, 100}, {200, 200}));

  const Ink left = ink_of(strokes()[0]);
  ASSERT_EQ(left.pieces.size(), 2);
  EXPECT_TRUE(std::equal(left.pieces[0].begin(), left.pieces[0].end() - 1, whole.begin()));
  EXPECT_TRUE(std::equal(left.pieces[1].rbegin(), left.pieces[1].rend() - 1, whole.rbegin()));
  EXPECT_NEAR(to_canvas(left.pieces[0].back().position()).x, 200 - 8 - 1.4, 0.05);
  EXPECT_NEAR(to_canvas(left.pieces[1].front().position()).x, 200 + 8 + 1.4, 0.05);
}

TEST_F(Eraser, AStrokeRubbedOutBitByBitLeavesNoRecord) {
  draw(line({100, 100}, {200, 100}));
  draw({{300, 100}});
  configure([](Settings& settings) { settings.eraser = EraserMode::kParts; });
  draw_with(Tool::kEraser, line({150, 100}, {320, 100}, 70));
  draw(line({150, 100}, {80, 100}, 30));
  EXPECT_TRUE(strokes().empty());
}

TEST_F(Eraser, CanSpareInkAndGoBackToThePen) {
  draw(line({100, 100}, {200, 100}));
  editor.set_brush(default_brush("highlighter"));
  draw(line({100, 100}, {200, 100}));
  configure([](Settings& settings) { settings.erase_highlights_only = settings.eraser_returns = true; });
  draw_with(Tool::kEraser, {{150, 100}});
  ASSERT_EQ(strokes().size(), 1);
  EXPECT_EQ(strokes()[0].role, Role::kInk);
  EXPECT_EQ(host.told.tool, Tool::kBrush);
}

TEST_F(Eraser, AMissIsNoStepAndEachHitIsStoredAtOnce) {
  draw(line({100, 100}, {200, 100}));
  reopen();
  draw_with(Tool::kEraser, line({100, 300}, {200, 300}));
  EXPECT_FALSE(host.told.can_undo);
  press_through({{150, 100}});
  EXPECT_TRUE(strokes().empty());
}

}  // namespace
}  // namespace boru::editor
