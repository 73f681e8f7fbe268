#pragma once

#include <span>

#include "ink/ink.h"
#include "notebook/scene.h"
#include "render/image.h"
#include "render/view.h"

namespace boru {

/// Turns ink into pixels. One thread at a time may use a renderer.
class Renderer {
 public:
  Renderer() = default;
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;
  virtual ~Renderer() = default;

  /// Fills `image`, which has the view's size, with `paper`, then paints `inks` in order.
  virtual void draw(std::span<const Ink> inks, Color paper, const View& view, Image& image) = 0;

  /// As `draw`, but a thumbnail is drawn larger and averaged down. A stroke that passes through one pixel twice covers
  /// it only once, which would leave small writing too light.
  Image render(std::span<const Ink> inks, Color paper, const View& view);

  /// A picture of the scene, its ink clipped to the page.
  Image render(const Scene& scene, const View& view);
};

}  // namespace boru
