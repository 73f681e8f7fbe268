#pragma once

#include "formats/imported.h"
#include "formats/xml/document.h"

namespace boru {

/// The <ink> that is the root, or stands near it in a wrapper such as Wacom's <paper>.
std::optional<xml::Element> find_inkml(const xml::Document& document);

/// Reads W3C InkML as one page that fits its ink. Throws Error.
Imported read_inkml(const xml::Document& document, xml::Element ink);

}  // namespace boru
