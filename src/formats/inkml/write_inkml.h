#pragma once

#include "formats/exported.h"
#include "notebook/notebook.h"

namespace boru {

/// InkML has no pages, so they are laid one below another. Throws Error if they then reach too far.
Exported write_inkml(const Notebook& notebook);

}  // namespace boru
