#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include "ink/brush.h"

namespace boru {

/// What a stroke is for. Re-inking and recolouring touch only kInk.
enum class Role : std::uint8_t {
  kInk,
  /// Lies under the ink.
  kHighlight,
  /// The paper-coloured "eraser" of imported files, which covers all that came before it.
  kWhiteout,
};

enum class NibShape : std::uint8_t {
  /// Long, short and angle describe the nib itself.
  kEllipse,
  /// A circle of the long diameter; short and angle are unused.
  kRound,
  /// A circle whose diameter runs between short and long with the direction of travel.
  kRoundByDirection,
};

/// One step along the smoothed path. The first step of a stroke has no travel.
struct PathStep {
  Point travel_pt;
  double pressure = 0;
};

/// How a brush sets each stamp's long diameter.
struct WidthRule {
  /// Called for each step in order. It may remember earlier steps, by value: the builder copies it to try
  /// out the provisional tail. For the same bytes on every platform, use only portable_math.h and sqrt.
  std::function<double(const PathStep&)> long_pt;
  /// Stamps within this much travel of the start stay provisional, and all take the diameter reached there.
  double lead_in_pt = 0;
  /// If above 0, a longer step is divided, starting with a part this long.
  double first_step_pt = 0;
};

/// A setting that only one kind has.
struct ExtraSetting {
  std::string_view name;
  float least = 0;
  float most = 0;
};

/// An entry of the registry: all that the rest of Boru knows about a kind of brush.
struct BrushKind {
  /// As typed on the command line and stored in files.
  std::string_view name;
  /// As shown to people.
  std::string_view title;
  std::string_view summary;
  bool experimental = false;
  NibShape shape = NibShape::kRound;
  Role role = Role::kInk;
  Brush defaults;
  std::vector<ExtraSetting> extras;
  WidthRule (*width_rule)(const Brush&) = nullptr;
};

}  // namespace boru
