#pragma once

#include <cstdint>
#include <functional>
#include <set>
#include <span>
#include <string>
#include <string_view>

#include "notebook/scene.h"

// A PDF is made in two steps, so that the host can make its pages in any order, on any threads.
namespace boru {

/// The host's compressor. It gives a zlib stream (RFC 1950).
using Deflate = std::function<std::string(std::string_view)>;

struct PdfPage {
  /// In units, of which readers allow at most 14,400 a side.
  double width = 0;
  double height = 0;
  int pt_per_unit = 1;
  /// The opacities that the content switches between.
  std::set<std::uint8_t> alphas;
  std::string deflated_content;
};

/// `area_pt` of the scene, at true size. Where the paper lets light through, whiteout takes it to lie on white.
PdfPage pdf_page(const Scene& scene, const Box& area_pt, const Deflate& deflate);

/// The same pages always give the same bytes.
std::string write_pdf(std::span<const PdfPage> pages, std::string_view title = {});

}  // namespace boru
