#include "ui/picture.h"

#include <GLES3/gl3.h>
#include <backends/imgui_impl_opengl3.h>
#include <stb_image_write.h>

#include <vector>

namespace jumplab::ui {
namespace {

constexpr int channels = 4;

// Rows run from the bottom up, as OpenGL has them.
std::vector<unsigned char> render(ImDrawData& data, int width, int height) {
  GLuint framebuffer = 0;
  GLuint storage = 0;
  glGenFramebuffers(1, &framebuffer);
  glGenRenderbuffers(1, &storage);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  glBindRenderbuffer(GL_RENDERBUFFER, storage);
  glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, width, height);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, storage);

  ImGui_ImplOpenGL3_RenderDrawData(&data);
  std::vector<unsigned char> pixels(static_cast<std::size_t>(width * height * channels));
  glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());

  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  glDeleteRenderbuffers(1, &storage);
  glDeleteFramebuffers(1, &framebuffer);
  return pixels;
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
  const std::vector<unsigned char> pixels = render(data, width, height);

  std::string png;
  const auto append = [](void* file, void* bytes, int count) {
    static_cast<std::string*>(file)->append(static_cast<const char*>(bytes), static_cast<std::size_t>(count));
  };
  stbi_flip_vertically_on_write(1);
  stbi_write_png_to_func(append, &png, width, height, channels, pixels.data(), 0);
  return png;
}

}  // namespace jumplab::ui
