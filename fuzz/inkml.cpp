#include "formats/inkml/read_inkml.h"
#include "reader.h"

void boru::fuzz(std::string_view bytes) {
  check_reader([&] {
    const xml::Document document{std::string(bytes)};
    return read_inkml(document, find_inkml(document).value_or(document.root()));
  });
}
