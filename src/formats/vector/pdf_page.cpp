#include <fmt/compile.h>

#include "formats/vector/pdf.h"
#include "formats/vector/shape.h"

namespace boru {
namespace {

constexpr double kMostUnitsInSide = 14'400;

Color on_white_sheet(Color paper) {
  const auto lit = [&](std::uint8_t channel) {
    return static_cast<std::uint8_t>(std::lround(mix(255, channel, paper.alpha / 255.0)));
  };
  return {lit(paper.red), lit(paper.green), lit(paper.blue)};
}

/// A page's drawing operators.
class Content {
 public:
  /// From here on, lengths are points from the top left corner.
  explicit Content(PdfPage& page) : alphas_(page.alphas) {
    text_ = fmt::format("{0:.8f} 0 0 -{0:.8f} 0 {1} cm\n", 1.0 / page.pt_per_unit, short_number(page.height));
  }

  const std::string& text() const { return text_; }

  void fill(const Box& box, Color color) {
    set_fill(color);
    add_box(box, "f");
  }

  void clip(const Box& box) { add_box(box, "W n"); }

  void draw(const Shape& shape, Color color) {
    if (shape.subpaths.empty()) return;
    set_fill(color);
    // PDF has no relative moves, so numbers are kept short by giving each shape whole steps from an origin nearby.
    const auto steps_per_pt = static_cast<std::int64_t>(std::pow(10, shape.decimals));
    GridPoint corner = shape.subpaths.front().start;
    for (const GridSegment& segment : shape.subpaths.front().segments) {
      corner = {std::min(corner.x, segment.to.x), std::min(corner.y, segment.to.y)};
    }
    const GridPoint origin_pt{corner.x / steps_per_pt, corner.y / steps_per_pt};
    const GridPoint origin{origin_pt.x * steps_per_pt, origin_pt.y * steps_per_pt};
    std::string step_pt;
    append_steps(step_pt, 1, shape.decimals);
    text_ += fmt::format("q {0} 0 0 {0} {1} {2} cm ", step_pt, origin_pt.x, origin_pt.y);
    if (shape.line_width_pt) {
      text_ += fmt::format("{} RG 1 J {} w ", channels(color), short_number(*shape.line_width_pt * steps_per_pt));
    }
    for (const Subpath& subpath : shape.subpaths) add_subpath(subpath, origin);
    text_ += shape.line_width_pt ? "S Q\n" : "f Q\n";
  }

 private:
  static std::string channels(Color color) {
    return fmt::format("{} {} {}", short_number(color.red / 255.0), short_number(color.green / 255.0),
                       short_number(color.blue / 255.0));
  }

  void set_fill(Color color) {
    if (color == fill_) return;
    text_ += channels(color) + " rg\n";
    if (color.alpha != fill_.alpha) {
      alphas_.insert(color.alpha);
      text_ += fmt::format("/A{} gs\n", color.alpha);
    }
    fill_ = color;
  }

  void add_box(const Box& box, std::string_view use) {
    text_ += fmt::format("{} {} {} {} re {}\n", short_number(box.left), short_number(box.top),
                         short_number(box.width()), short_number(box.height()), use);
  }

  void add_subpath(const Subpath& subpath, GridPoint origin) {
    const auto add = [&](GridPoint point) {
      std::array<char, 48> pair{};
      text_.append(pair.data(),
                   fmt::format_to(pair.data(), FMT_COMPILE("{} {} "), point.x - origin.x, point.y - origin.y));
    };
    add(subpath.start);
    text_ += "m ";
    for (const auto& [to, handles] : subpath.segments) {
      if (handles) std::ranges::for_each(*handles, add);
      add(to);
      text_ += handles ? "c " : "l ";
    }
  }

  std::set<std::uint8_t>& alphas_;
  std::string text_;
  Color fill_ = kBlack;
};

}  // namespace

PdfPage pdf_page(const Scene& scene, const Box& area_pt, const Deflate& deflate) {
  const double pt_per_unit = std::ceil(std::max(area_pt.width(), area_pt.height()) / kMostUnitsInSide);
  PdfPage page{area_pt.width() / pt_per_unit, area_pt.height() / pt_per_unit, static_cast<int>(pt_per_unit)};
  Content content(page);
  if (scene.paper.alpha > 0) content.fill(Box::at({}, area_pt.width(), area_pt.height()), scene.paper);
  if (const std::optional<Box> clip = clip_for(scene, area_pt)) content.clip(*clip);
  for (std::size_t index = 0; index < scene.inks.size(); ++index) {
    const Ink& ink = scene.inks[index];
    content.draw(shape_of(scene, index, area_pt),
                 ink.role == Role::kWhiteout ? on_white_sheet(scene.paper) : ink.color);
  }
  page.deflated_content = deflate(content.text());
  return page;
}

}  // namespace boru
