// A colour that is accepted must come back from its own hex unchanged.
#include "formats/css_color.h"

#include <cstdint>
#include <cstdlib>

#include "ink/error.h"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  boru::Color color;
  try {
    color = boru::parse_css_color({reinterpret_cast<const char*>(data), size});
  } catch (const boru::Error&) {
    return 0;
  }
  if (boru::parse_css_color(boru::css_color(color)) != color) std::abort();
  return 0;
}
