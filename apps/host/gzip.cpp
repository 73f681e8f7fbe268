#include "host/gzip.h"

#include <fmt/core.h>
#include <libdeflate.h>

#include <algorithm>
#include <memory>

#include "boru/error.h"

namespace boru {
namespace {

constexpr std::size_t kBestDeflateRatio = 1032;
constexpr int kLevel = 6;

/// The last four bytes. They may be false, so this is only the first size to try.
std::size_t stated_size(std::string_view bytes) {
  std::size_t size = 0;
  for (std::size_t i = 1; i <= std::min<std::size_t>(4, bytes.size()); ++i) {
    size = size << 8U | static_cast<unsigned char>(bytes[bytes.size() - i]);
  }
  return size;
}

template <class Bound, class Compress>
std::string deflated(std::string_view bytes, int level, Bound bound, Compress compress) {
  const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> deflater(
      libdeflate_alloc_compressor(level), libdeflate_free_compressor);
  if (!deflater) throw std::bad_alloc();
  const std::size_t room = bound(deflater.get(), bytes.size());
  // Not cleared first: only the small part that gets written is ever touched.
  const auto packed = std::make_unique_for_overwrite<char[]>(room);  // NOLINT(modernize-avoid-c-arrays)
  return {packed.get(), compress(deflater.get(), bytes.data(), bytes.size(), packed.get(), room)};
}

}  // namespace

bool is_gzip(std::string_view bytes) { return bytes.starts_with("\x1F\x8B"); }

std::string gunzip(std::string_view bytes, std::size_t most_bytes) {
  const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> inflater(
      libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
  if (!inflater) throw std::bad_alloc();
  const std::size_t room = std::min(most_bytes, bytes.size() * kBestDeflateRatio);
  std::string unpacked;
  // One spare byte, which a parser that works in place uses for its terminator.
  unpacked.reserve(std::min(stated_size(bytes), room) + 1);
  unpacked.resize(std::min(stated_size(bytes), room));
  std::size_t filled = 0;
  // Files that were joined with cat are one gzip file of several members.
  while (is_gzip(bytes)) {
    std::size_t used = 0;
    std::size_t made = 0;
    const libdeflate_result result = libdeflate_gzip_decompress_ex(
        inflater.get(), bytes.data(), bytes.size(), unpacked.data() + filled, unpacked.size() - filled, &used, &made);
    if (result == LIBDEFLATE_SUCCESS) {
      bytes.remove_prefix(used);
      filled += made;
    } else if (result == LIBDEFLATE_INSUFFICIENT_SPACE && unpacked.size() < room) {
      unpacked.resize(room);
    } else if (result == LIBDEFLATE_INSUFFICIENT_SPACE && room == most_bytes) {
      throw Error(fmt::format("unpacks to more than the limit of {} MB", most_bytes >> 20U));
    } else {
      throw Error("its gzip data is damaged or cut short");
    }
  }
  unpacked.resize(filled);
  return unpacked;
}

std::string gzip(std::string_view bytes) {
  return deflated(bytes, kLevel, libdeflate_gzip_compress_bound, libdeflate_gzip_compress);
}

std::string zlib_packed(std::string_view bytes, int level) {
  return deflated(bytes, level, libdeflate_zlib_compress_bound, libdeflate_zlib_compress);
}

}  // namespace boru
