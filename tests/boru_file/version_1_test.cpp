// version-1.boru is kept for good: every release must read it as the notebook below. Never write it again.
#include <gtest/gtest.h>

#include "host/notebook_file.h"
#include "support/paths.h"

namespace boru::test {
namespace {

/// Uses every field of version 1, and no default that a release might change.
Notebook version_1_notebook() {
  const std::vector<Sample> every_channel{{10, 20, 0.25F, 0, 30, 45.25F, 359.75F, 1.5F},
                                          {30.5F, 12.25F, 0.75F, 8.125F, 31, 44, 0, 2},
                                          {-4, 60.00390625F, std::nullopt, 16, 90, std::nullopt, 1, std::nullopt}};
  const std::vector<Sample> bare{{20, 30}, {80, 35}, {60, 70}};
  const Stroke edited{.samples = every_channel,
                      .brush = {"fountain", 1, 2.8F, 1.1F, 30, 0.5F, 0.3F, {10, 20, 120, 255}},
                      .transform = {{0.8, 0.6}, {40, -2.5}},
                      .erased = {{0.25F, 0.5F}, {1.75F, 2}}};
  const Stroke highlight{
      .samples = bare, .brush = {"highlighter", 1, 14, 4, 90, 0, 1, {255, 230, 0, 100}}, .role = Role::kHighlight};
  const Stroke whiteout{
      .samples = every_channel, .brush = {"pen", 1, 5, 5, 0, 0, 0, kWhite, true}, .role = Role::kWhiteout};
  const Stroke leaky{
      .samples = bare,
      .brush = {"leaky-ballpoint", 1, 2.5F, 1, 0, 0, 0.5F, kBlack, false, {{"decay_pt", 3}, {"exponent", 1.5F}}},
      .b_spline = true};
  return {
      "Version one 第一版",
      {{PageSize{595.276, 841.89}, {{250, 245, 230, 255}, Ruling::kCalligraphy, 14, 7}, {edited, highlight, whiteout}},
       {std::nullopt, {kWhite, Ruling::kBlank, 24, 0}, {leaky}},
       {PageSize{792, 612}, {{20, 20, 24, 255}, Ruling::kDotted, 12, 0}, {}}}};
}

TEST(Version1, IsStillRead) {
  EXPECT_TRUE(read_notebook_file(project_file("tests/boru_file/version-1.boru")).notebook == version_1_notebook());
}

}  // namespace
}  // namespace boru::test
