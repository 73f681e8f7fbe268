#include "formats/xournal/styles.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <span>

#include "formats/css_color.h"
#include "formats/text.h"

namespace boru::xournal {
namespace {

using Alias = std::pair<std::string_view, std::string_view>;

// Only the names that CSS gives another colour, or lacks.
constexpr auto kInkColors = std::to_array<Alias>(
    {{"", "black"}, {"blue", "#3333cc"}, {"lightblue", "#00c0ff"}, {"lightgreen", "#00ff00"}, {"orange", "#ff8000"}});
constexpr auto kPaperColors = std::to_array<Alias>({{"", "white"},
                                                    {"blue", "#a0e8ff"},
                                                    {"green", "#80ffc0"},
                                                    {"orange", "#ffc080"},
                                                    {"pink", "#ffc0d4"},
                                                    {"yellow", "#ffff80"}});

struct PaperStyle {
  std::string_view name;
  Ruling ruling;
  float spacing_pt;
};

// ":copy" means "like the page before" in Xournal++'s menu, but it draws a page that was saved so as plain.
constexpr auto kPaperStyles = std::to_array<PaperStyle>({{"plain", Ruling::kBlank, 24},
                                                         {"ruled", Ruling::kRuled, 24},
                                                         {"lined", Ruling::kRuled, 24},
                                                         {"graph", Ruling::kGrid, 14.17F},
                                                         {"dotted", Ruling::kDotted, 14.17F},
                                                         {":copy", Ruling::kBlank, 24},
                                                         {"", Ruling::kBlank, 24}});

Color opaque_color(std::string_view text, std::span<const Alias> aliases) {
  const auto alias = std::ranges::find(aliases, text, &Alias::first);
  Color color = parse_css_color(alias == aliases.end() ? text : alias->second);
  color.alpha = 255;
  return color;
}

/// From settings such as "m1=40,r1=20".
std::optional<float> spacing_pt_in(std::string_view config) {
  constexpr double kWidestSpacingPt = 1000;
  const std::size_t at = config.find("r1=");
  if (at == std::string_view::npos) return std::nullopt;
  config.remove_prefix(at + 3);
  const std::optional<double> spacing_pt = take_number(config);
  if (spacing_pt >= kMinRulingSpacingPt && spacing_pt <= kWidestSpacingPt) return static_cast<float>(*spacing_pt);
  return std::nullopt;
}

}  // namespace

Color ink_color(std::string_view text) { return opaque_color(text, kInkColors); }

Paper read_paper(xml::Element background, Omissions& omissions) {
  const std::string_view type = background.attribute("type");
  if (type == "pdf" || type == "pixmap") {
    omissions.add(type == "pdf" ? "PDF background{s}" : "background image{s}");
    return {};
  }
  Paper paper{.color = opaque_color(background.attribute("color"), kPaperColors)};
  const auto style = std::ranges::find(kPaperStyles, background.attribute("style"), &PaperStyle::name);
  if (style == kPaperStyles.end()) {
    omissions.add("page ruling{s} such as staves or triangles");
    return paper;
  }
  if (style->name == "lined") omissions.add("margin line{s}");
  paper.ruling = style->ruling;
  paper.spacing_pt = spacing_pt_in(background.attribute("config")).value_or(style->spacing_pt);
  return paper;
}

std::string write_paper(const Paper& paper, Omissions& omissions) {
  const bool calligraphy = paper.ruling == Ruling::kCalligraphy;
  if (calligraphy) omissions.add("page{s} of calligraphy guides (now ruled)");
  const PaperStyle& style =
      *std::ranges::find(kPaperStyles, calligraphy ? Ruling::kRuled : paper.ruling, &PaperStyle::ruling);
  const std::string config =
      paper.spacing_pt == style.spacing_pt ? "" : fmt::format(R"( config="r1={}")", paper.spacing_pt);
  return fmt::format(R"(<background type="solid" color="{}ff" style="{}"{}/>)", css_color(paper.color).substr(0, 7),
                     style.name, config);
}

}  // namespace boru::xournal
