#include "ui/picture.h"

#include <GLES3/gl3.h>
#include <backends/imgui_impl_opengl3.h>

#include <algorithm>

#include "assets/image.h"

namespace jumplab::ui {
namespace {

engine::Image render(ImDrawData& data, int width, int height) {
  GLuint framebuffer = 0;
  GLuint storage = 0;
  glGenFramebuffers(1, &framebuffer);
  glGenRenderbuffers(1, &storage);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  glBindRenderbuffer(GL_RENDERBUFFER, storage);
  glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, width, height);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, storage);

  ImGui_ImplOpenGL3_RenderDrawData(&data);
  engine::Image image{{width, height}, std::vector<Color>(static_cast<unsigned>(width * height))};
  glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
  for (int y = 0; y < height / 2; ++y)  // OpenGL's rows run from the bottom up
    std::swap_ranges(&image.at({0, y}), &image.at({0, y}) + width, &image.at({0, height - 1 - y}));

  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  glDeleteRenderbuffers(1, &storage);
  glDeleteFramebuffers(1, &framebuffer);
  return image;
}

}  // namespace

std::string draw_png(ImVec2 size, const std::function<void(Rect)>& draw) {
  ImDrawList list(ImGui::GetDrawListSharedData());
  list._ResetForNewFrame();
  list.PushTextureID(ImGui::GetIO().Fonts->TexID);
  list.PushClipRect({0, 0}, size);
  redirect_canvas(&list);
  fill({{0, 0}, size}, colors().panel);
  draw({{0, 0}, size});
  redirect_canvas(nullptr);

  ImDrawData data;
  data.Valid = true;
  data.DisplaySize = size;
  data.FramebufferScale = ImGui::GetIO().DisplayFramebufferScale;
  data.AddDrawList(&list);
  const auto width = static_cast<int>(size.x * data.FramebufferScale.x);
  const auto height = static_cast<int>(size.y * data.FramebufferScale.y);
  return engine::encode_png(render(data, width, height));
}

}  // namespace jumplab::ui
