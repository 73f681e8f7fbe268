#include "host/png.h"

#include <fmt/core.h>
#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>
#include <spng.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <memory>
#include <utility>
#include <vector>

#include "boru/error.h"

// libspng decodes. Encoding goes straight to ISA-L, which on pages of ink is ten times as fast as libdeflate, let
// alone the zlib under libspng and libpng; what is left of PNG is its few chunks.
namespace boru {
namespace {

enum class ColorType : char { kGrey = 0, kRgb = 2, kRgba = 6 };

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

/// Appends a filter byte of 0, "none", then the row: on flat paper a filter costs time and saves little.
void add_scanline(std::span<const Pixel> row, ColorType type, std::uint8_t*& end) {
  std::uint8_t* out = end;
  *out++ = 0;
  if (type == ColorType::kGrey) {
    out = std::ranges::transform(row, out, &Pixel::red).out;
  } else if (type == ColorType::kRgb) {
    // Whole pixels are quicker to move than three bytes. Each one's alpha is overwritten by what follows.
    for (const Pixel& pixel : row) std::memcpy(std::exchange(out, out + 3), &pixel, sizeof pixel);
  } else {
    for (const Pixel pixel : row)
      out = std::ranges::copy(std::bit_cast<std::array<std::uint8_t, 4>>(straight(pixel)), out).out;
  }
  end = out;
}

/// A few rows at a time, so that they are still in the cache when they are compressed.
std::string deflated_scanlines(const Image& image, ColorType type) {
  constexpr std::size_t kBlockBytes = 1U << 17U;
  std::vector<std::uint8_t> lines(kBlockBytes + 1 + image.row(0).size_bytes());
  std::vector<std::uint8_t> workspace(ISAL_DEF_LVL2_DEFAULT);
  std::vector<std::uint8_t> block(kBlockBytes);
  const auto stream = std::make_unique<isal_zstream>();
  isal_deflate_init(stream.get());
  stream->gzip_flag = IGZIP_ZLIB;
  stream->level = 2;
  stream->level_buf = workspace.data();
  stream->level_buf_size = static_cast<std::uint32_t>(workspace.size());

  std::string packed;
  for (int y = 0; stream->internal_state.state != ZSTATE_END;) {
    if (stream->avail_in == 0) {
      std::uint8_t* end = lines.data();
      while (y < image.height_px() && end < lines.data() + kBlockBytes) add_scanline(image.row(y++), type, end);
      stream->next_in = lines.data();
      stream->avail_in = static_cast<std::uint32_t>(end - lines.data());
      stream->end_of_stream = y == image.height_px() ? 1 : 0;
    }
    stream->next_out = block.data();
    stream->avail_out = kBlockBytes;
    if (isal_deflate(stream.get()) != COMP_OK) throw Error("cannot compress the picture");
    packed.append(reinterpret_cast<const char*>(block.data()), kBlockBytes - stream->avail_out);
  }
  return packed;
}

std::string big_endian(std::uint32_t value) {
  return {static_cast<char>(value >> 24U), static_cast<char>(value >> 16U), static_cast<char>(value >> 8U),
          static_cast<char>(value)};
}

void add_chunk(std::string& file, std::string_view name, std::string_view data) {
  file += big_endian(static_cast<std::uint32_t>(data.size()));
  const std::size_t start = file.size();
  file.append(name).append(data);
  file +=
      big_endian(crc32_gzip_refl(0, reinterpret_cast<const unsigned char*>(file.data()) + start, file.size() - start));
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
  add_chunk(file, "IDAT", deflated_scanlines(image, type));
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
