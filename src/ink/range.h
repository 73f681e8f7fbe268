#pragma once

#include <fmt/core.h>

#include <string_view>
#include <type_traits>

#include "boru/error.h"

namespace boru {

/// Throws an Error that names the value, unless it lies in the range. NaN does not.
template <class Number>
void require_within(std::string_view name, Number value, std::type_identity_t<Number> least,
                    std::type_identity_t<Number> most) {
  if (value >= least && value <= most) return;
  throw Error(fmt::format("{} is {}, but must be from {} to {}", name, value, least, most));
}

}  // namespace boru
