#include "formats/pencilkit/read_pencilkit.h"
#include "reader.h"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return fuzz_reader(data, size, boru::read_pencilkit);
}
