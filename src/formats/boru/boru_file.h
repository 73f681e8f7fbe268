#pragma once

#include <cstdint>
#include <functional>

#include "boru/error.h"
#include "formats/boru/archive.h"
#include "formats/boru/entries.h"

// The .boru file as a whole; see docs/file-format.md.
namespace boru {

/// All pages together, unpacked. It keeps a file that was written small enough to be read.
inline constexpr std::size_t kMostStoredBytes = std::size_t{480} << 20U;
inline constexpr std::size_t kMostStrokesAtOnce = 1'000'000;
inline constexpr std::size_t kMostSamplesAtOnce = 10'000'000;

/// Gives the page of an index. It is asked for each page once, in order.
using PageSource = std::function<Page(std::size_t)>;

/// What to pack into a ZIP archive, in this order. Throws Error past a limit.
std::vector<ArchiveEntry> boru_entries(const Manifest& manifest, const PageSource& page_at);
std::vector<ArchiveEntry> boru_entries(const Notebook& notebook);

/// Throws Error if the pages are too large to hold at once.
Notebook whole_notebook(const Manifest& manifest, const PageSource& page_at);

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
