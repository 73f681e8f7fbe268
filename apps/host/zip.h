#pragma once

#include <span>
#include <string>
#include <string_view>

#include "formats/boru/archive.h"

namespace boru {

bool is_zip(std::string_view bytes);

/// Throws Error if the archive's directory cannot be read. Threads may share the result.
Archive open_zip(std::string bytes);

/// The same entries always give the same bytes.
std::string pack_zip(std::span<const ArchiveEntry> entries);

}  // namespace boru
