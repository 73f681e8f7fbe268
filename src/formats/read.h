#pragma once

#include <string>
#include <string_view>

#include "formats/boru/archive.h"
#include "formats/imported.h"

namespace boru {

/// Reads CSV, InkML, Xournal or PencilKit, told apart by their content. The host has unpacked any gzip or ZIP
/// round it. Throws Error.
Imported read_notebook(std::string bytes);

/// What to read of a ZIP archive that is not a .boru file. Throws Error if it holds no notebook.
std::string notebook_inside(const Archive& archive);

}  // namespace boru
