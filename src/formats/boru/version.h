#pragma once

#include "boru/error.h"

namespace boru {

/// Of the .boru file and of the stroke and page records in it. It rises with any addition that an older
/// release would misread or lose.
inline constexpr unsigned kFileVersion = 1;

/// The bytes are sound, but a later release wrote them. They must be left as they are.
class NewerVersion : public Error {
 public:
  using Error::Error;
};

/// A record names a brush, or a version of one, that this release does not have. Only a checksum can tell whether
/// that is damage.
class UnknownBrush : public Error {
 public:
  using Error::Error;
};

}  // namespace boru
