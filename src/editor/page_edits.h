#pragma once

#include "editor/workbench.h"

// Each is at most one step of the history. The fresh page stays last whatever is done to it.
namespace boru::editor {

/// Puts a blank page at `index`, like the one before it.
void add_page(Workbench& bench, std::size_t index);
void move_page(Workbench& bench, PageId page, std::size_t index);
/// For `count` pages from `first`. The fresh page follows the last, so it gets a record only if it alone is named.
/// Throws Error for a size or a ruling that is out of range.
void set_page_format(Workbench& bench, std::size_t first, std::size_t count, const PageFormat& format);

// For these the page must be ready.
void duplicate_page(Workbench& bench, PageId page);
void delete_page(Workbench& bench, PageId page);

}  // namespace boru::editor
