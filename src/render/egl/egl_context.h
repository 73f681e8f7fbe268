#pragma once

#include <string>

namespace boru {

/// An OpenGL ES 3 context that needs no display, current on this thread while the object lives.
class EglContext {
 public:
  /// Takes the first device that works; drivers list real GPUs before software. Throws Error if none does.
  EglContext();
  EglContext(const EglContext&) = delete;
  EglContext& operator=(const EglContext&) = delete;
  ~EglContext();

  /// The driver's name for the device.
  static std::string device_name();

 private:
  bool start_on(void* device);

  void* display_ = nullptr;
  void* context_ = nullptr;
};

}  // namespace boru
