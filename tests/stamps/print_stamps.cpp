// print_stamps SAMPLES STAMPS: writes the strokes of SAMPLES with every brush, in several settings. SAMPLES holds five
// floats for each sample: its stroke's number, x, y, pressure and time. The bytes of the stamps go to STAMPS, and for
// each setting a line with its name and its number of bytes is printed.
#include <array>
#include <fstream>
#include <iostream>

#include "ink/ink.h"
#include "ink/registry.h"

namespace boru {
namespace {

std::vector<Stroke> read_strokes(std::istream& in) {
  std::vector<Stroke> strokes;
  for (std::array<float, 5> row{}; in.read(reinterpret_cast<char*>(row.data()), sizeof row);) {
    const auto [number, x_pt, y_pt, pressure, time_ms] = row;
    strokes.resize(static_cast<std::size_t>(number) + 1);
    strokes.back().samples.push_back(capture({x_pt, y_pt, pressure, time_ms}));
  }
  return strokes;
}

struct Setting {
  const char* name;
  void (*apply)(Stroke&);
};

constexpr std::array kSettings{
    Setting{"default", [](Stroke& /*stroke*/) {}},
    Setting{"unsmoothed", [](Stroke& stroke) { stroke.brush.smoothing = 0; }},
    Setting{"smooth-and-slanted",
            [](Stroke& stroke) {
              stroke.brush.smoothing = 1;
              stroke.brush.angle_deg = 37;
            }},
    Setting{"cut-and-turned",
            [](Stroke& stroke) {
              erase(stroke, {2.3F, 5.7F});
              stroke.transform = Transform::about({100, 200}, 1.3, 23);
            }},
    Setting{"b-spline", [](Stroke& stroke) { stroke.b_spline = true; }},
};

void print_stamps(std::vector<Stroke> strokes, const BrushKind& kind, const Setting& setting, std::ostream& out) {
  std::string bytes;
  for (Stroke& stroke : strokes) {
    stroke.brush = kind.defaults;
    setting.apply(stroke);
    for (const std::vector<Stamp>& piece : ink_of(stroke).pieces) {
      bytes.append(reinterpret_cast<const char*>(piece.data()), piece.size() * sizeof(Stamp));
    }
  }
  out << bytes;
  std::cout << kind.name << '/' << setting.name << ' ' << bytes.size() << '\n';
}

}  // namespace
}  // namespace boru

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): the test fails either way
  if (argc != 3) return 2;
  std::ifstream in(argv[1], std::ios::binary);
  std::ofstream out(argv[2], std::ios::binary);
  const std::vector<boru::Stroke> strokes = boru::read_strokes(in);
  for (const boru::BrushKind& kind : boru::brush_kinds()) {
    for (const boru::Setting& setting : boru::kSettings) boru::print_stamps(strokes, kind, setting, out);
  }
}
