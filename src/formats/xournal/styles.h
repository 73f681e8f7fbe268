#pragma once

#include <string_view>

#include "formats/omissions.h"
#include "formats/xml/document.h"
#include "notebook/paper.h"

// Xournal's own names for colours and papers.
namespace boru::xournal {

/// Xournal++ draws every highlighter at this opacity and every pen opaque, whatever the file says.
inline constexpr std::uint8_t kHighlightAlpha = 120;

/// Opaque. Throws Error.
Color ink_color(std::string_view text);

/// From a <background>. Throws Error.
Paper read_paper(xml::Element background, Omissions& omissions);

/// The <background> that comes nearest.
std::string write_paper(const Paper& paper, Omissions& omissions);

}  // namespace boru::xournal
