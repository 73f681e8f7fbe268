// A pen that is accepted must come back from its own file unchanged.
#include "formats/pen_file.h"

#include <cstdint>
#include <cstdlib>

#include "ink/error.h"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  boru::Pen pen;
  try {
    pen = boru::read_pen({reinterpret_cast<const char*>(data), size});
  } catch (const boru::Error&) {
    return 0;
  }
  if (boru::read_pen(boru::write_pen(pen)) != pen) std::abort();
  return 0;
}
