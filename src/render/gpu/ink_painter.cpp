#include "render/gpu/ink_painter.h"

#include <cstddef>

#include "boru_gpu_shaders.h"

namespace boru::gpu {
namespace {

template <class Instance>
void describe_attribute(GLuint location, GLint components, GLenum type, std::size_t offset) {
  glEnableVertexAttribArray(location);
  glVertexAttribPointer(location, components, type, type == GL_UNSIGNED_BYTE ? GL_TRUE : GL_FALSE, sizeof(Instance),
                        reinterpret_cast<const void*>(offset));  // NOLINT(performance-no-int-to-ptr): GL's way
  glVertexAttribDivisor(location, 1);
}

}  // namespace

InkPainter::InkPainter()
    : sweep_stage_{gl::make_program(shaders::kSweepVert, shaders::kSweepFrag)},
      patch_stage_{gl::make_program(shaders::kPatchVert, shaders::kPatchFrag)} {
  glBindVertexArray(sweep_stage_.layout.id());
  glBindBuffer(GL_ARRAY_BUFFER, sweep_stage_.instances.id());
  describe_attribute<Sweep>(0, 3, GL_FLOAT, offsetof(Sweep, from));
  describe_attribute<Sweep>(1, 3, GL_FLOAT, offsetof(Sweep, to));
  describe_attribute<Sweep>(2, 3, GL_FLOAT, offsetof(Sweep, nib));

  glBindVertexArray(patch_stage_.layout.id());
  glBindBuffer(GL_ARRAY_BUFFER, patch_stage_.instances.id());
  describe_attribute<Patch>(0, 4, GL_UNSIGNED_SHORT, offsetof(Patch, edges_px));
  describe_attribute<Patch>(1, 4, GL_UNSIGNED_BYTE, offsetof(Patch, color));
  glBindVertexArray(0);
}

void InkPainter::clear(const gl::Target& target, Color color) {
  const Pixel pixel = premultiplied(color);
  glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer());
  glDisable(GL_SCISSOR_TEST);
  glClearColor(pixel.red / 255.0F, pixel.green / 255.0F, pixel.blue / 255.0F, pixel.alpha / 255.0F);
  glClear(GL_COLOR_BUFFER_BIT);
}

void InkPainter::paint(std::span<const Ink* const> inks, Color paper, const View& view, const gl::Target& target) {
  plan_.reset(view);
  for (const Ink* ink : inks) plan_.add(*ink, paper);
  if (coverage_.width_px() < target.width_px() || coverage_.height_px() < target.height_px()) {
    coverage_ = gl::Target(std::max(target.width_px(), coverage_.width_px()),
                           std::max(target.height_px(), coverage_.height_px()), GL_R8);
  }
  for (const Pass& pass : plan_.passes()) {
    const auto px = [](double cells) { return static_cast<GLint>(cells) * PassPlan::kCellPx; };
    glBindFramebuffer(GL_FRAMEBUFFER, coverage_.framebuffer());
    glEnable(GL_SCISSOR_TEST);
    glScissor(px(pass.cells.left), px(pass.cells.top), px(pass.cells.width() + 1), px(pass.cells.height() + 1));
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);

    draw_sweeps(pass.sweeps, coverage_);
    draw_patches(pass.patches, 1, coverage_, target);
    draw_patches(pass.whiteout_patches, paper.alpha / 255.0F, coverage_, target);
  }
}

void InkPainter::cover(const Nib& nib, std::span<const Stamp> stamps, const View& view, const gl::Target& coverage) {
  live_sweeps_.clear();
  add_sweeps(nib, stamps, view, live_sweeps_);
  draw_sweeps(live_sweeps_, coverage);
}

void InkPainter::blend(const gl::Target& coverage, Color color, const gl::Target& target) {
  const Patch whole{
      {0, 0, static_cast<std::uint16_t>(coverage.width_px()), static_cast<std::uint16_t>(coverage.height_px())},
      premultiplied(color)};
  draw_patches({&whole, 1}, 1, coverage, target);
}

template <class Instance>
void InkPainter::draw(const Stage& stage, std::span<const Instance> instances, const gl::Target& target) {
  glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer());
  glViewport(0, 0, target.width_px(), target.height_px());
  glDisable(GL_SCISSOR_TEST);
  glEnable(GL_BLEND);
  glUseProgram(stage.program.id());
  glUniform2f(stage.picture_size, static_cast<float>(target.width_px()), static_cast<float>(target.height_px()));
  glBindVertexArray(stage.layout.id());
  glBindBuffer(GL_ARRAY_BUFFER, stage.instances.id());
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(instances.size_bytes()), instances.data(), GL_STREAM_DRAW);
  glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(instances.size()));
  glBindVertexArray(0);
  ++draw_calls_;
}

void InkPainter::draw_sweeps(std::span<const Sweep> sweeps, const gl::Target& coverage) {
  if (sweeps.empty()) return;
  sweeps_drawn_ += std::ssize(sweeps);
  glBlendEquation(GL_MAX);
  draw(sweep_stage_, sweeps, coverage);
  glBlendEquation(GL_FUNC_ADD);
}

void InkPainter::draw_patches(std::span<const Patch> patches, float alpha_left, const gl::Target& coverage,
                              const gl::Target& target) {
  if (patches.empty()) return;
  glBlendColor(0, 0, 0, alpha_left);
  glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_CONSTANT_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
  glActiveTexture(GL_TEXTURE0);
  glBindTexture(GL_TEXTURE_2D, coverage.texture());
  draw(patch_stage_, patches, target);
}

}  // namespace boru::gpu
