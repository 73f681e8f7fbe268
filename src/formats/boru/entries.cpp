#include "formats/boru/entries.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "formats/boru/codec.h"
#include "formats/boru/version.h"
#include "formats/boru/wire.h"

namespace boru {
namespace {

// The numbers of the manifest's fields, and of the field that ends every entry.
constexpr wire::Field kTitle = 2, kPageCount = 3, kChecksum = 15;
constexpr std::size_t kChecksumFieldBytes = 5;
constexpr std::string_view kPagePrefix = "pages/";

/// ZIP's CRC-32, continued from `so_far`.
std::uint32_t crc32(std::string_view bytes, std::uint32_t so_far = 0) {
  static constexpr auto kTable = [] {
    std::array<std::uint32_t, 256> table{};
    for (std::uint32_t byte = 0; byte < table.size(); ++byte) {
      table[byte] = byte;
      for (int bit = 0; bit < 8; ++bit) table[byte] = (table[byte] >> 1U) ^ ((table[byte] & 1U) * 0xedb88320U);
    }
    return table;
  }();
  std::uint32_t crc = ~so_far;
  for (const char byte : bytes) crc = kTable[(crc ^ static_cast<std::uint8_t>(byte)) & 0xffU] ^ (crc >> 8U);
  return ~crc;
}

/// The name is covered too, so that a page cannot turn up in another's place.
std::string checksum_field(std::string_view name, std::string_view record) {
  std::string field;
  wire::Writer(field).add_fixed32(kChecksum, crc32(record, crc32(name)));
  return field;
}

std::string seal(std::string_view name, std::string record) {
  record += checksum_field(name, record);
  if (record.size() > kMostEntryBytes)
    throw Error(fmt::format("a page is past the limit of {} MB", kMostEntryBytes >> 20U));
  // Every page's entry is held until the file is packed, and growing may have doubled this one.
  record.shrink_to_fit();
  return record;
}

std::string_view unseal(std::string_view name, std::string_view entry) {
  const std::string_view record = entry.substr(0, entry.size() - std::min(entry.size(), kChecksumFieldBytes));
  if (entry.substr(record.size()) != checksum_field(name, record)) throw Error("its checksum is wrong");
  return record;
}

void require_within_limits(std::uint64_t page_count, std::string_view title) {
  if (page_count > kMostStoredPages) throw Error(fmt::format("more pages than the limit of {}", kMostStoredPages));
  if (title.size() > kMostStoredTitleBytes) {
    throw Error(fmt::format("the title is longer than the limit of {} bytes", kMostStoredTitleBytes));
  }
}

}  // namespace

std::string write_manifest(const Manifest& manifest) {
  if (manifest.page_count == 0) throw Error("the notebook has no pages");
  require_within_limits(manifest.page_count, manifest.title);
  std::string record;
  wire::Writer writer(record);
  writer.add_uint32(wire::kVersion, kFileVersion);
  writer.add_string(kTitle, manifest.title);
  writer.add_uint64(kPageCount, manifest.page_count);
  return seal(kManifestEntry, record);
}

Manifest read_manifest(std::string_view entry) {
  return wire::read_record(unseal(kManifestEntry, entry), [](wire::Reader& reader) {
    std::string_view title;
    std::uint64_t page_count = 0;
    while (reader.next()) {
      switch (reader.tag_and_type()) {
          // clang-format off
        case wire::sized(kTitle): title = wire::get_bytes(reader); break;
        case wire::varint(kPageCount): page_count = reader.get_uint64(); break;
        default: reader.skip();
          // clang-format on
      }
    }
    require_within_limits(page_count, title);
    return Manifest{std::string(title), static_cast<std::size_t>(page_count)};
  });
}

Manifest manifest_from_names(std::span<const std::string> entry_names) {
  Manifest manifest;
  for (const std::string& name : entry_names) {
    if (!name.starts_with(kPagePrefix)) continue;
    std::size_t number = 0;
    std::from_chars(name.data() + kPagePrefix.size(), name.data() + name.size(), number);
    if (number <= kMostStoredPages) manifest.page_count = std::max(manifest.page_count, number);
  }
  return manifest;
}

std::string page_entry_name(std::size_t index) { return fmt::format("{}{}", kPagePrefix, index + 1); }

std::string write_page_entry(std::size_t index, const Page& page) {
  return seal(page_entry_name(index), encode_page(page));
}

Page read_page_entry(std::size_t index, std::string_view entry) {
  try {
    return decode_page(unseal(page_entry_name(index), entry));
  } catch (const UnknownBrush& unknown) {
    throw NewerVersion(fmt::format("written by a newer Boru: {}", unknown.what()));
  }
}

}  // namespace boru
