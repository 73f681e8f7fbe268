#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "geometry/box.h"

namespace boru {

struct Edge {
  Point from;
  Point to;

  /// Positive on the side of the ink, in proportion to the distance.
  double side_of(Point p) const { return cross(to - from, p - from); }
};

/// Boxes round halves, quarters and so on of a list of edges. Edges that follow each other along a line are
/// near each other, so the list needs no sorting.
class EdgeTree {
 public:
  explicit EdgeTree(std::span<const Edge> edges) : first_leaf_(std::bit_ceil(edges.size())), boxes_(2 * first_leaf_) {
    for (std::size_t i = 0; i < edges.size(); ++i) {
      boxes_[first_leaf_ + i].add(edges[i].from);
      boxes_[first_leaf_ + i].add(edges[i].to);
    }
    for (std::size_t node = first_leaf_ - 1; node >= kRoot; --node) {
      boxes_[node] = boxes_[2 * node];
      boxes_[node].add(boxes_[2 * node + 1]);
    }
  }

  /// Calls `visit(a, b)`, with a < b, for edges whose boxes touch. Returns false as soon as a call does.
  template <class Visit>
  bool all_pairs(const Visit& visit) const {
    for (std::size_t node = kRoot; node < first_leaf_; ++node) {
      if (!pairs_between(2 * node, 2 * node + 1, visit)) return false;
    }
    return true;
  }

  /// Calls `visit(index)` for edges whose boxes touch `area`.
  template <class Visit>
  void each_in(const Box& area, const Visit& visit, std::size_t node = kRoot) const {
    if (!boxes_[node].touches(area)) return;
    if (node >= first_leaf_) return visit(node - first_leaf_);
    each_in(area, visit, 2 * node);
    each_in(area, visit, 2 * node + 1);
  }

 private:
  static constexpr std::size_t kRoot = 1;

  /// The two nodes are equally deep.
  template <class Visit>
  bool pairs_between(std::size_t a, std::size_t b, const Visit& visit) const {
    return !boxes_[a].touches(boxes_[b]) || pairs_in_touching(a, b, visit);
  }

  template <class Visit>
  bool pairs_in_touching(std::size_t a, std::size_t b, const Visit& visit) const {
    if (a >= first_leaf_) return visit(a - first_leaf_, b - first_leaf_);
    return pairs_between(2 * a, 2 * b, visit) && pairs_between(2 * a, 2 * b + 1, visit) &&
           pairs_between(2 * a + 1, 2 * b, visit) && pairs_between(2 * a + 1, 2 * b + 1, visit);
  }

  std::size_t first_leaf_;
  /// Node n's halves are 2n and 2n + 1.
  std::vector<Box> boxes_;
};

}  // namespace boru
