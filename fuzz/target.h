#pragma once

#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string_view>

#include "boru/error.h"

namespace boru {

/// Each target defines this. An exception that leaves it is a finding.
void fuzz(std::string_view bytes);

inline void require(bool holds) {
  if (!holds) std::abort();
}

/// What `work` gives, or nothing if it refuses its input as it should.
template <class Work>
std::optional<std::invoke_result_t<Work>> unless_refused(const Work& work) {
  try {
    return work();
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace boru

// NOLINTNEXTLINE(readability-identifier-naming, misc-definitions-in-headers): libFuzzer's name, once in each program
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  boru::fuzz({reinterpret_cast<const char*>(data), size});
  return 0;
}
