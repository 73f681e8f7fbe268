// Whatever size the data claims, no more than the limit comes out.
#include "host/gzip.h"

#include <cstdint>
#include <cstdlib>

#include "ink/error.h"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  constexpr std::size_t kMostBytes = 4096;
  try {
    if (boru::gunzip({reinterpret_cast<const char*>(data), size}, kMostBytes).size() > kMostBytes) std::abort();
  } catch (const boru::Error&) {
    return 0;
  }
  return 0;
}
