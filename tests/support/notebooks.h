#pragma once

#include <string>

#include "formats/boru/boru_file.h"
#include "host/zip.h"

namespace boru::test {

inline std::string as_boru_file(const Notebook& notebook) { return pack_zip(boru_entries(notebook)); }

}  // namespace boru::test
