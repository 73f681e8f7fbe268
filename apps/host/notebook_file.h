#pragma once

#include <filesystem>

#include "formats/imported.h"

namespace boru {

/// Reads a file of any format that Boru knows, told by its content. Errors name the file. No other file is
/// opened, whatever this one refers to.
Imported read_notebook_file(const std::filesystem::path& path);

}  // namespace boru
