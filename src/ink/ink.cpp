#include "ink/ink.h"

#include <algorithm>
#include <limits>

#include "ink/b_spline.h"
#include "ink/builder.h"

namespace boru {
namespace {

constexpr float kInfinity = std::numeric_limits<float>::infinity();

/// The stamps of one stretch, with new ones where it starts or ends between two.
std::vector<Stamp> cut(std::span<const Stamp> stamps, Stretch kept) {
  const auto first = std::ranges::upper_bound(stamps, kept.from, {}, &Stamp::along);
  const auto last = std::ranges::lower_bound(stamps, kept.to, {}, &Stamp::along);
  if (first == stamps.end() || last == stamps.begin()) return {};

  const auto just_before = [](auto next, float along) {
    const Stamp& previous = *std::prev(next);
    return mix(previous, *next, (double{along} - previous.along) / (double{next->along} - previous.along));
  };
  std::vector<Stamp> piece;
  if (first != stamps.begin()) piece.push_back(just_before(first, kept.from));
  piece.insert(piece.end(), first, last);
  if (last != stamps.end()) piece.push_back(just_before(last, kept.to));
  return piece;
}

std::vector<std::vector<Stamp>> pieces_left(std::vector<Stamp> stamps, std::span<const Stretch> erased) {
  std::vector<std::vector<Stamp>> pieces;
  if (erased.empty()) {
    pieces.push_back(std::move(stamps));
  } else {
    float from = -kInfinity;
    for (const Stretch gap : erased) {
      pieces.push_back(cut(stamps, {from, gap.from}));
      from = gap.to;
    }
    pieces.push_back(cut(stamps, {from, kInfinity}));
  }
  std::erase_if(pieces, [](const std::vector<Stamp>& piece) { return piece.empty(); });
  return pieces;
}

std::vector<Stamp> spaced(std::span<const Stamp> piece, double spacing_pt) {
  std::vector<Stamp> stamps{piece.front()};
  double until_next_pt = spacing_pt;
  for (std::size_t i = 1; i < piece.size(); ++i) {
    const double step_pt = distance(piece[i - 1].position(), piece[i].position());
    // A pen that presses harder without moving still leaves its widest mark.
    if (step_pt == 0 && piece[i].long_pt > stamps.back().long_pt) stamps.push_back(piece[i]);
    while (until_next_pt <= step_pt) {
      stamps.push_back(mix(piece[i - 1], piece[i], until_next_pt / step_pt));
      until_next_pt += spacing_pt;
    }
    until_next_pt -= step_pt;
  }
  if (stamps.back().position() != piece.back().position()) stamps.push_back(piece.back());
  return stamps;
}

}  // namespace

Ink ink_of(const Stroke& stroke) {
  return ink_of(stroke, (stroke.b_spline ? build_b_spline_stamps : build_stamps)(stroke.brush, stroke.samples));
}

Ink ink_of(const Stroke& stroke, std::vector<Stamp> stamps) {
  Ink ink{.nib = nib_of(stroke.brush),
          .color = stroke.brush.color,
          .role = stroke.role,
          .pieces = pieces_left(std::move(stamps), stroke.erased)};
  if (stroke.transform != Transform{}) transform(ink, stroke.transform);
  return ink;
}

void transform(Ink& ink, const Transform& by) {
  const double scale = by.scale();
  ink.nib.axis = unit(by.turn(ink.nib.axis));
  ink.nib.short_pt = static_cast<float>(ink.nib.short_pt * scale);
  for (std::vector<Stamp>& piece : ink.pieces) {
    for (Stamp& stamp : piece) stamp = make_stamp(by(stamp.position()), stamp.long_pt * scale, stamp.along);
  }
}

Box bounds(const Ink& ink) {
  Box box;
  for (const std::vector<Stamp>& piece : ink.pieces) {
    for (const Stamp& stamp : piece) box.add(ink.nib.at(stamp).bounds());
  }
  return box;
}

double path_length_pt(const Ink& ink) {
  double total_pt = 0;
  for (const std::vector<Stamp>& piece : ink.pieces) {
    for (std::size_t i = 1; i < piece.size(); ++i) total_pt += distance(piece[i - 1].position(), piece[i].position());
  }
  return total_pt;
}

Ink stamped(const Ink& ink, double spacing_pt) {
  Ink result{.nib = ink.nib, .color = ink.color, .role = ink.role, .swept = false};
  for (const std::vector<Stamp>& piece : ink.pieces) result.pieces.push_back(spaced(piece, spacing_pt));
  return result;
}

}  // namespace boru
