#include "host/png.h"

#include <fmt/core.h>
#include <libdeflate.h>
#include <spng.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <memory>

#include "host/gzip.h"
#include "ink/error.h"

// libspng decodes. Encoding goes straight to libdeflate, which is several times as fast as the zlib under
// libspng and libpng; what is left of PNG is its few chunks.
namespace boru {
namespace {

enum class ColorType : char { kGrey = 0, kRgb = 2, kRgba = 6 };

constexpr int kDeflateLevel = 1;
constexpr double kPointsPerMetre = 72 / 0.0254;

ColorType simplest_type(const Image& image) {
  static_assert(std::endian::native == std::endian::little);
  std::uint32_t tinted = 0;
  std::uint32_t see_through = 0;
  for (const Pixel pixel : image.pixels()) {
    const auto bits = std::bit_cast<std::uint32_t>(pixel);
    tinted |= (bits ^ (bits >> 8U)) & 0xFFFFU;
    see_through |= ~bits >> 24U;
  }
  if (see_through != 0) return ColorType::kRgba;
  return tinted != 0 ? ColorType::kRgb : ColorType::kGrey;
}

/// Each row after a filter byte of 0, "none": on flat paper a filter costs time and saves little.
template <std::size_t Channels>
std::string scanlines(const Image& image) {
  std::string lines((1 + Channels * image.width_px()) * image.height_px(), '\0');
  char* out = lines.data();
  for (int y = 0; y < image.height_px(); ++y) {
    ++out;
    for (const Pixel pixel : image.row(y)) {
      if constexpr (Channels == 4) {
        out = std::ranges::copy(std::bit_cast<std::array<char, 4>>(straight(pixel)), out).out;
      } else {
        *out++ = static_cast<char>(pixel.red);
        if constexpr (Channels == 3) {
          *out++ = static_cast<char>(pixel.green);
          *out++ = static_cast<char>(pixel.blue);
        }
      }
    }
  }
  return lines;
}

std::string scanlines(const Image& image, ColorType type) {
  if (type == ColorType::kGrey) return scanlines<1>(image);
  return type == ColorType::kRgb ? scanlines<3>(image) : scanlines<4>(image);
}

std::string big_endian(std::uint32_t value) {
  return {static_cast<char>(value >> 24U), static_cast<char>(value >> 16U), static_cast<char>(value >> 8U),
          static_cast<char>(value)};
}

void add_chunk(std::string& file, std::string_view name, std::string_view data) {
  file += big_endian(static_cast<std::uint32_t>(data.size()));
  const std::size_t start = file.size();
  file.append(name).append(data);
  file += big_endian(libdeflate_crc32(0, file.data() + start, file.size() - start));
}

void check_decoded(int status) {
  if (status == SPNG_ESIGNATURE) throw Error("not a PNG file");
  if (status == SPNG_IO_EOF) throw Error("the PNG file is cut short");
  if (status != SPNG_OK) throw Error(fmt::format("the PNG file is damaged: {}", spng_strerror(status)));
}

}  // namespace

std::string encode_png(const Image& image, std::optional<double> px_per_pt) {
  const ColorType type = simplest_type(image);
  std::string file = "\x89PNG\r\n\x1a\n";
  add_chunk(
      file, "IHDR",
      big_endian(image.width_px()) + big_endian(image.height_px()) + std::string{8, static_cast<char>(type), 0, 0, 0});
  if (px_per_pt) {
    const std::string px_per_metre = big_endian(static_cast<std::uint32_t>(std::lround(*px_per_pt * kPointsPerMetre)));
    add_chunk(file, "pHYs", px_per_metre + px_per_metre + '\1');
  }
  add_chunk(file, "IDAT", zlib_packed(scanlines(image, type), kDeflateLevel));
  add_chunk(file, "IEND", "");
  return file;
}

Image decode_png(std::string_view bytes, std::int64_t most_pixels) {
  const std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)> decoder(spng_ctx_new(0), spng_ctx_free);
  if (!decoder) throw std::bad_alloc();
  check_decoded(spng_set_png_buffer(decoder.get(), bytes.data(), bytes.size()));
  spng_ihdr header{};
  check_decoded(spng_get_ihdr(decoder.get(), &header));
  if (std::int64_t{header.width} * header.height > most_pixels) {
    throw Error(fmt::format("a picture of {} x {} px is past the limit of {} megapixels", header.width, header.height,
                            most_pixels / 1'000'000));
  }
  Image image(static_cast<int>(header.width), static_cast<int>(header.height));
  check_decoded(spng_decode_image(decoder.get(), image.pixels().data(), image.pixels().size_bytes(), SPNG_FMT_RGBA8,
                                  SPNG_DECODE_TRNS));
  for (Pixel& pixel : image.pixels()) {
    if (pixel.alpha != 255) pixel = premultiplied(std::bit_cast<Color>(pixel));
  }
  return image;
}

}  // namespace boru
