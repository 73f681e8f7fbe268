#include "formats/inkml/read_inkml.h"
#include "reader.h"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return fuzz_reader(data, size, [](std::string_view bytes) {
    const boru::xml::Document document{std::string(bytes)};
    return boru::read_inkml(document, boru::find_inkml(document).value_or(document.root()));
  });
}
