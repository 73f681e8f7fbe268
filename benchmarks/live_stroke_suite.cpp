// One more sample of a long stroke: Boru in WebAssembly beside perfect-freehand, in one Node.js process.
#include <sstream>

#include "bench.h"

namespace boru::bench {

void live_stroke_suite(const Report& report) {
  Result own{"boru-wasm"};
  Result peer{"perfect-freehand"};
  std::istringstream figures(run_program({"node", BORU_SOURCE_DIR "/benchmarks/js/live-stroke.js"}).output);
  figures >> own.median_ms >> peer.median_ms;
  report({"live stroke: the 2000th sample and its geometry", 0, {own, peer}});
}

}  // namespace boru::bench
