#pragma once

#include "notebook/notebook.h"

namespace boru::bench {

/// An A4 page with `count` fountain-pen strokes in rows, each the size of a letter and of 24 samples.
Page scribbled_page(int count);

}  // namespace boru::bench
