#pragma once

#include <cstdint>
#include <string_view>

#include "formats/boru/codec.h"
#include "formats/csv/write_csv.h"
#include "formats/imported.h"
#include "formats/inkml/write_inkml.h"
#include "formats/xournal/write_xournal.h"
#include "ink/error.h"

/// `read` may refuse the bytes. What it accepts must be fit to store, and must not crash a writer.
template <class Read>
int fuzz_reader(const std::uint8_t* data, std::size_t size, const Read& read) {
  boru::Imported imported;
  try {
    imported = read(std::string_view(reinterpret_cast<const char*>(data), size));
  } catch (const boru::Error&) {
    return 0;
  }
  for (const boru::Page& page : imported.notebook.pages) boru::encode_page(page);
  try {
    for (const auto write : {boru::write_csv, boru::write_xournal, boru::write_inkml}) write(imported.notebook);
  } catch (const boru::Error&) {
    // Moving ink onto a page can take it past the limit on coordinates.
    return 0;
  }
  return 0;
}
