#pragma once

#include <cstdint>
#include <functional>

#include "formats/boru/archive.h"
#include "formats/boru/entries.h"
#include "ink/error.h"

// The .boru file as a whole; see docs/file-format.md.
namespace boru {

/// What to pack into a ZIP archive, in this order. `page_at` is asked for each page once, in order.
std::vector<ArchiveEntry> boru_entries(const Manifest& manifest, const std::function<Page(std::size_t)>& page_at);
std::vector<ArchiveEntry> boru_entries(const Notebook& notebook);

bool is_boru(const Archive& archive);

/// A part of the file cannot be read, though other parts may be.
class Damaged : public Error {
 public:
  using Error::Error;
};

enum class OnDamage : std::uint8_t {
  /// Throw Damaged.
  kRefuse,
  /// Add a warning, and go on with a blank page or without the title.
  kRescue,
};

/// Unpacks a page only when it is asked for. A later release's file throws NewerVersion, even in a rescue.
class BoruReader {
 public:
  BoruReader(Archive archive, OnDamage on_damage);

  const std::string& title() const { return manifest_.title; }
  /// At least 1.
  std::size_t page_count() const { return manifest_.page_count; }
  /// With `OnDamage::kRefuse` this changes nothing, so threads may share a reader whose archive allows it.
  Page page(std::size_t index);
  /// Every page. Throws Error if they are too large to hold together.
  Notebook whole_notebook();

  const std::vector<std::string>& warnings() const { return warnings_; }

 private:
  template <class Read, class Rescue>
  auto read_part(const std::string& part, const char* loss, const Read& read, const Rescue& rescue);

  Archive archive_;
  OnDamage on_damage_;
  std::vector<std::string> warnings_;
  Manifest manifest_;
};

}  // namespace boru
