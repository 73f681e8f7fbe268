#pragma once

#include <emscripten/html5_webgl.h>

#include "common/js.h"

namespace boru::js {

/// A canvas's WebGL2 context, whose pixels last from frame to frame.
class WebGlContext {
 public:
  /// Throws Error if the browser has no WebGL2.
  explicit WebGlContext(const val& canvas);
  WebGlContext(const WebGlContext&) = delete;
  WebGlContext& operator=(const WebGlContext&) = delete;
  ~WebGlContext() { emscripten_webgl_destroy_context(handle_); }

  void make_current() const { emscripten_webgl_make_context_current(handle_); }
  /// True some time before the canvas is told.
  bool is_lost() const { return emscripten_is_webgl_context_lost(handle_); }

 private:
  EMSCRIPTEN_WEBGL_CONTEXT_HANDLE handle_;
};

}  // namespace boru::js
