#pragma once

#include "formats/imported.h"
#include "formats/xml/document.h"

namespace boru {

bool is_xournal(const xml::Document& document);

/// Reads a notebook of Xournal++ or Xournal. Its layers become one, lowest first. Throws Error.
Imported read_xournal(const xml::Document& document);

}  // namespace boru
