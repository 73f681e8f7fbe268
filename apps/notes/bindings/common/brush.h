#pragma once

#include "common/js.h"
#include "ink/brush.h"

// The Color and Brush of editor.d.ts. Reading throws Error for one that is not valid.
namespace boru::js {

val to_js(Color color);
Color color_from(const val& text);

val to_js(const Brush& brush);
Brush brush_from(const val& object);

}  // namespace boru::js
