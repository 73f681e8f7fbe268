#pragma once

#include <string>
#include <vector>

#include "measure/verdict.h"
#include "measure_study/drawing.h"

namespace boru::study {

/// Thresholds are tuned on seeds below this; reported figures come from this one up.
inline constexpr std::uint32_t kFirstReportedSeed = 1'000'000;

struct Tolerance {
  double long_share = 0;
  /// The short diameter may be off by the larger of these two.
  double short_share = 0;
  double short_px = 0;
  double angle_deg = 0;
};

/// One picture, measured.
struct Trial {
  /// The brush that drew it.
  std::string kind;
  /// "clean", "real pressure" or the name of a flaw.
  std::string picture;
  std::uint32_t seed = 0;
  TrueNib truth;
  Tolerance tolerance;
  measure::Verdict verdict;

  double long_error_share() const { return std::abs(verdict.fit.long_px / truth.long_px - 1); }
  double short_error_px() const { return std::abs(verdict.fit.short_px - truth.short_px); }
  double angle_error_deg() const;
  bool has_right_verdict() const;
  /// A wrong verdict is never within tolerance.
  bool within_tolerance() const;
  /// A fountain pen must be within tolerance; the others need only the right verdict.
  bool passes() const { return kind == "fountain" ? within_tolerance() : has_right_verdict(); }
  std::string description() const;
};

/// A fountain pen, a pen and a leaky ballpoint, clean and with real pressure; and the fountain pen with each flaw.
std::vector<Trial> trials_of(std::span<const Stroke> handwriting, std::uint32_t seed, Renderer& renderer);

/// The accuracy and confusion tables, in Markdown.
std::string tables_of(std::span<const Trial> trials);

}  // namespace boru::study
