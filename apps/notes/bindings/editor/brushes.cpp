#include <emscripten/bind.h>

#include "common/brush.h"
#include "ink/builder.h"

namespace boru::js {
namespace {

val stamp_bytes(const val& brush, const val& values) {
  const std::vector<float> numbers = emscripten::convertJSArrayToNumberVector<float>(values);
  StrokeBuilder builder(brush_from(brush));
  for (std::size_t i = 0; i + 4 <= numbers.size(); i += 4) {
    builder.add(capture({numbers[i], numbers[i + 1], numbers[i + 2], numbers[i + 3]}));
  }
  const std::vector<Stamp> stamps = builder.stamps();
  return to_js(std::string_view(reinterpret_cast<const char*>(stamps.data()), stamps.size() * sizeof(Stamp)));
}

}  // namespace

EMSCRIPTEN_BINDINGS(brushes) { emscripten::function("stampBytes", guarded<&stamp_bytes>); }

}  // namespace boru::js
