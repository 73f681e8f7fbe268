#include "formats/xournal/read_xournal.h"
#include "reader.h"

void boru::fuzz(std::string_view bytes) {
  check_reader([&] { return read_xournal(xml::Document(std::string(bytes))); });
}
