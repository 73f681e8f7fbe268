#pragma once

#include <span>
#include <string>
#include <string_view>

#include "notebook/notebook.h"

// A .boru file is a ZIP archive of these entries: the media type, the manifest, then one for each page. The
// host packs and unpacks them, and need not check them: each carries a checksum of its own name and bytes.
//
// Reading throws Error for damage, and NewerVersion for a later release's file. Page indexes count from 0.
namespace boru {

/// The first entry. It holds `kMediaType`, uncompressed, so that the file's first bytes say what it is.
inline constexpr std::string_view kMediaTypeEntry = "mimetype";
inline constexpr std::string_view kMediaType = "application/x-boru";
inline constexpr std::string_view kManifestEntry = "manifest";

inline constexpr std::size_t kMostStoredPages = 50'000;
inline constexpr std::size_t kMostStoredTitleBytes = 100'000;
/// Unpacked. The host refuses a larger entry before it unpacks it.
inline constexpr std::size_t kMostEntryBytes = std::size_t{128} << 20U;

struct Manifest {
  std::string title;
  std::size_t page_count = 0;

  friend bool operator==(const Manifest&, const Manifest&) = default;
};

std::string write_manifest(const Manifest& manifest);
Manifest read_manifest(std::string_view entry);

/// What is left to know when the manifest is damaged: no title, and the pages up to the last one named.
Manifest manifest_from_names(std::span<const std::string> entry_names);

std::string page_entry_name(std::size_t index);
std::string write_page_entry(std::size_t index, const Page& page);
Page read_page_entry(std::size_t index, std::string_view entry);

}  // namespace boru
