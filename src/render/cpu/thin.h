#pragma once

#include <span>
#include <vector>

#include "ink/stamp.h"

namespace boru::cpu {

/// Replaces `kept` with those of `stamps` that this scale can tell from a straight sweep between the others.
void thin_stamps(const Nib& nib, std::span<const Stamp> stamps, double px_per_pt, std::vector<Stamp>& kept);

}  // namespace boru::cpu
