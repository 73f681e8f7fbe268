#include "formats/pencilkit/read_pencilkit.h"
#include "reader.h"

void boru::fuzz(std::string_view bytes) {
  check_reader([&] { return read_pencilkit(bytes); });
}
