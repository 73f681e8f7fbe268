#include "measure/evidence.h"

#include "measure/gauge.h"
#include "measure/statistics.h"
#include "measure/straight.h"

namespace boru::measure {
namespace {

constexpr Ellipse kCircle{.long_radius = 1, .short_radius = 1};
constexpr std::size_t kLeastChords = 16;
constexpr int kMostNibPasses = 4;
// A thinner nib would send chords along its hairlines, not across them.
constexpr double kRazorRatio = 16;

struct NibReading {
  WidthLaw ellipse;
  std::vector<Chord> chords;

  /// The nearer a nib is to the true one, the more parallel edges it finds, and the better their widths fit.
  std::ptrdiff_t support() const {
    return std::ranges::count_if(chords, [&](const Chord& chord) {
      return std::abs(chord.width_px - ellipse.width_px(chord.heading)) < 0.05 * chord.width_px + 0.3;
    });
  }
};

/// Casts chords by the nib and fits the nib to them, in turn, until it settles.
NibReading settle(const InkMap& map, const Gauge& gauge, std::span<const Edge> edges, NibReading reading) {
  for (int pass = 0; pass < kMostNibPasses; ++pass) {
    WidthLaw caster = reading.ellipse;
    caster.short_px = std::max(caster.short_px, caster.long_px / kRazorRatio);
    std::vector<Chord> chords = gauge.read(cast_chords(map, edges, caster.nib()));
    if (chords.size() < kLeastChords) break;
    const WidthLaw last = reading.ellipse;
    reading = {refine(guess_ellipse(chords), chords), std::move(chords)};
    if (difference_px(last, reading.ellipse) < 0.02 * last.long_px) break;
  }
  return reading;
}

NibReading read_nib(const InkMap& map, const Gauge& gauge, std::span<const Edge> edges, const NibReading& square) {
  NibReading reading = settle(map, gauge, edges, square);
  // Square chords miss most of a very flat nib's strokes, and the few that they find may settle on too fat a nib.
  if (square.ellipse.long_px < 1.5 * square.ellipse.short_px || 2 * square.chords.size() > edges.size()) return reading;
  NibReading razor = square;
  razor.ellipse.short_px = 0;
  razor = settle(map, gauge, edges, razor);
  return razor.support() > reading.support() ? razor : reading;
}

Fit fit(Law law, WidthLaw start, std::span<const Chord> chords) {
  start.law = law;
  if (law == Law::kRound) start.long_px = start.short_px = median(each(chords, &Chord::width_px));
  return assess(refine(start, chords), chords);
}

}  // namespace

Evidence gather_evidence(const Picture& picture) {
  const InkMap map = find_ink(picture);
  const Outlines outlines = trace_outlines(map);
  std::vector<Edge> edges = edges_of(map, outlines);
  std::vector<Chord> chords = cast_chords(map, edges, kCircle);
  silence_ruling(map, chords, edges);
  std::erase_if(chords, [&](const Chord& chord) { return edges[chord.place].slope == 0; });

  Evidence evidence{
      .width_px = picture.width_px(), .height_px = picture.height_px(), .spacing_px = outlines.spacing_px};
  evidence.edge_count = std::ranges::count_if(edges, [](const Edge& edge) { return edge.slope > 0; });
  if (chords.size() < kLeastChords) return evidence;
  const Gauge gauge(map, chords);
  chords = gauge.read(chords);
  if (chords.size() < kLeastChords) return evidence;

  const WidthLaw rough = refine(guess_ellipse(chords), chords);
  evidence.round = fit(Law::kRound, {}, chords);
  evidence.power = fit(Law::kPower, rough, chords);
  NibReading nib = read_nib(map, gauge, edges, {rough, chords});
  evidence.ellipse = assess(nib.ellipse, nib.chords);
  evidence.square_chords = std::move(chords);
  evidence.nib_chords = std::move(nib.chords);

  evidence.ends = find_ends(map, outlines, nib.ellipse, gauge.blur_px());
  evidence.width_drift = width_drift(evidence.nib_chords, nib.ellipse);
  evidence.color = gauge.ink_color();
  evidence.blur_px = gauge.blur_px();
  return evidence;
}

}  // namespace boru::measure
