#include "render/egl/egl_context.h"

#include <epoxy/egl.h>

#include <array>
#include <cstdlib>
#include <span>

#include "boru/error.h"

namespace boru {

EglContext::EglContext() {
  // Mesa would otherwise print a warning for each device that it cannot open.
  ::setenv("EGL_LOG_LEVEL", "fatal", 0);
  if (epoxy_has_egl() && epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_EXT_platform_device")) {
    std::array<EGLDeviceEXT, 32> devices{};
    EGLint count = 0;
    eglQueryDevicesEXT(devices.size(), devices.data(), &count);
    for (EGLDeviceEXT device : std::span(devices).first(count)) {
      if (start_on(device)) return;
    }
  }
  throw Error("this machine has no OpenGL ES 3 through EGL, which the GPU renderer needs");
}

EglContext::~EglContext() {
  eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
  // The display stays: it is shared by the whole process.
  eglDestroyContext(display_, context_);
}

std::string EglContext::device_name() { return reinterpret_cast<const char*>(glGetString(GL_RENDERER)); }

bool EglContext::start_on(void* device) {
  display_ = eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, device, nullptr);
  if (eglInitialize(display_, nullptr, nullptr) == EGL_FALSE || eglBindAPI(EGL_OPENGL_ES_API) == EGL_FALSE)
    return false;
  constexpr std::array<EGLint, 3> kVersion{EGL_CONTEXT_CLIENT_VERSION, 3, EGL_NONE};
  context_ = eglCreateContext(display_, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, kVersion.data());
  return context_ != EGL_NO_CONTEXT && eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context_) == EGL_TRUE;
}

}  // namespace boru
