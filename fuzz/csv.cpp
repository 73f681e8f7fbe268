#include "formats/csv/read_csv.h"
#include "formats/text.h"
#include "reader.h"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return fuzz_reader(data, size,
                     [](std::string_view bytes) { return boru::read_csv(boru::decoded(std::string(bytes))); });
}
