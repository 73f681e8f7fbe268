#pragma once

#include "boru/ink_stroke.h"
#include "ink/ink.h"

namespace boru {

/// What the library may see of a public stroke.
struct InkStrokeAccess {
  /// Predicted ink included.
  static Ink ink(const InkStroke& stroke);
};

}  // namespace boru
