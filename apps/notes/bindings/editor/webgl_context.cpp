#include "editor/webgl_context.h"

#include <emscripten/em_js.h>

#include "boru/error.h"

// Emscripten finds a canvas by a selector or by a name in this table. Ours need not be in the document.
EM_JS_DEPS(webgl_context, "$specialHTMLTargets,$Emval");
EM_JS(void, name_canvas, (emscripten::EM_VAL canvas), { specialHTMLTargets["!editor"] = Emval.toValue(canvas); });

namespace boru::js {

WebGlContext::WebGlContext(const val& canvas) {
  EmscriptenWebGLContextAttributes attributes;
  emscripten_webgl_init_context_attributes(&attributes);
  attributes.majorVersion = 2;
  attributes.depth = false;
  attributes.antialias = false;
  attributes.preserveDrawingBuffer = true;
  attributes.enableExtensionsByDefault = false;
  name_canvas(canvas.as_handle());
  handle_ = emscripten_webgl_create_context("!editor", &attributes);
  if (handle_ == 0) throw Error("this browser has no WebGL2");
}

}  // namespace boru::js
