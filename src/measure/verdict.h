#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "measure/evidence.h"

namespace boru::measure {

enum class Model : std::uint8_t {
  /// An oriented nib.
  kNib,
  /// No dependence on direction.
  kRound,
  /// Direction sets the width, but the ends are round.
  kDirectionWidth,
  /// A round pen that follows pressure. Only the user can say so.
  kPressure,
  kUnsure,
};

/// What a hard-pressed horizontal should be: the one thing that a still picture cannot show.
enum class HardHorizontal : std::uint8_t { kThin, kThick };

struct Verdict {
  Model model = Model::kUnsure;
  /// The law that the pen is made from; if unsure, the best that could be had.
  Fit fit;
  EndShape ends = EndShape::kUnclear;
  /// Why, in a sentence or two. If unsure, also what picture would do.
  std::string reason;
  /// Whether a light hand on the horizontals fits too, and the user has not yet said which it was.
  bool has_question = false;
};

/// The chords that `law` was fitted to.
std::span<const Chord> chords_for(const Evidence& evidence, const WidthLaw& law);

/// Whether the verdict rests on this chord. With no pen to disagree with, all count.
inline bool counts(const Verdict& verdict, const Chord& chord) {
  return verdict.model == Model::kUnsure || agrees(verdict.fit, chord);
}

Verdict judge(const Evidence& evidence, std::optional<HardHorizontal> answer = std::nullopt);

}  // namespace boru::measure
