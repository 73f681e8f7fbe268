#pragma once

#include <string>
#include <string_view>

#include "formats/boru/archive.h"
#include "formats/imported.h"

namespace boru {

/// Reads CSV, InkML, Xournal or PencilKit, told apart by their content. The host has unpacked any gzip or ZIP
/// round it. Throws Error.
Imported read_notebook(std::string_view bytes);

/// The same, for a caller that is done with its bytes: they are parsed where they lie, which saves a copy.
Imported consume_notebook(std::string bytes);

/// What to read of a ZIP archive that is not a .boru file. Throws Error if it holds no notebook.
std::string notebook_inside(const Archive& archive);

}  // namespace boru
