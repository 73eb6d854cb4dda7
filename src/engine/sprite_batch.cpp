#include "engine/sprite_batch.h"

#include <GLES3/gl3.h>

#include <array>
#include <cstddef>
#include <stdexcept>
#include <string>
#include <utility>

#include "embedded/sprite_frag.h"
#include "embedded/sprite_vert.h"
#include "engine/texture.h"
#include "text/strings.h"

namespace jumplab::engine {
namespace {

void attach_shader(GLuint program, GLenum stage, std::string_view source) {
  const GLuint shader = glCreateShader(stage);
  const char* characters = source.data();
  const auto length = static_cast<GLint>(source.size());
  glShaderSource(shader, 1, &characters, &length);
  glCompileShader(shader);
  glAttachShader(program, shader);
  glDeleteShader(shader);
}

GLuint link_program() {
  const GLuint program = glCreateProgram();
  attach_shader(program, GL_VERTEX_SHADER, embedded::sprite_vert);
  attach_shader(program, GL_FRAGMENT_SHADER, embedded::sprite_frag);
  glLinkProgram(program);

  GLint linked = GL_FALSE;
  glGetProgramiv(program, GL_LINK_STATUS, &linked);
  if (linked == GL_TRUE) return program;
  std::array<char, 512> log{};
  glGetProgramInfoLog(program, log.size(), nullptr, log.data());
  throw std::runtime_error(std::string("The sprite shaders do not compile: ") + log.data());
}

// OpenGL takes an offset into the buffer in the guise of a pointer.
const void* at_offset(std::size_t offset) {
  return reinterpret_cast<const void*>(offset);  // NOLINT(performance-no-int-to-ptr)
}

// Calls `visit(frame, x)` for each character that the font has, with x in its pixels. Returns the width.
float lay_out(const Label& label, auto&& visit) {
  const Sheet& font = *label.font;
  const float spacing = font.scale / 16;
  float x = 0;
  for (std::string_view rest = label.words; !rest.empty();) {
    const std::string_view character = first_character(rest);
    rest.remove_prefix(character.size());
    const auto found = std::ranges::find_if(
        font.characters, [&](const std::string& all) { return all.find(character) != std::string::npos; });
    if (found == font.characters.end()) {
      x += font.scale / 3;
      continue;
    }
    const Frame& frame = font.frame(static_cast<std::size_t>(found - font.characters.begin()));
    visit(frame, x);
    x += static_cast<float>(frame.size.x) + spacing;
  }
  return x - spacing;
}

}  // namespace

float width_of(const Label& label) {
  return lay_out(label, [](const Frame&, float) {}) / label.font->scale;
}

SpriteBatch::SpriteBatch()
    : program_(link_program()),
      camera_uniform_(glGetUniformLocation(program_, "u_camera")),
      scale_uniform_(glGetUniformLocation(program_, "u_scale")),
      viewport_uniform_(glGetUniformLocation(program_, "u_viewport")) {
  glGenVertexArrays(1, &vertex_array_);
  glGenBuffers(1, &buffer_);
  glBindVertexArray(vertex_array_);
  glBindBuffer(GL_ARRAY_BUFFER, buffer_);

  constexpr GLsizei stride = sizeof(Instance);
  glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, stride, at_offset(offsetof(Instance, center)));
  glVertexAttribPointer(1, 1, GL_FLOAT, GL_FALSE, stride, at_offset(offsetof(Instance, rotation)));
  glVertexAttribPointer(2, 4, GL_UNSIGNED_BYTE, GL_TRUE, stride, at_offset(offsetof(Instance, color)));
  glVertexAttribIPointer(3, 4, GL_UNSIGNED_SHORT, stride, at_offset(offsetof(Instance, source)));
  for (GLuint attribute = 0; attribute < 4; ++attribute) {
    glEnableVertexAttribArray(attribute);
    glVertexAttribDivisor(attribute, 1);
  }
}

SpriteBatch::~SpriteBatch() {
  glDeleteBuffers(1, &buffer_);
  glDeleteVertexArrays(1, &vertex_array_);
  glDeleteProgram(program_);
}

void SpriteBatch::begin(const Camera& camera, glm::vec2 pixels) {
  camera_ = camera;
  half_view_ = camera.half_extent();
  pixels_ = pixels;
}

void SpriteBatch::add(const Transform& transform, const Shape& shape) {
  if (!is_in_view(transform.position, shape.size)) return;
  const float roundness = std::min(1.0F, 2 * shape.radius / std::max(std::min(shape.size.x, shape.size.y), 1e-6F));
  const Texels form(static_cast<int>(shape.form), shape.corners, 0, roundness * 65535);
  layers_[shape.layer % layers_.size()].next() = {transform.position, shape.size, form, transform.rotation,
                                                  shape.color};
}

void SpriteBatch::add(const Transform& transform, const Label& label) {
  const float start = -width_of(label) * label.anchor;
  lay_out(label, [&](Frame frame, float x) {
    Transform place = transform;
    place.position += rotated({(start + x / label.font->scale) * transform.scale.x, 0}, transform.rotation);
    frame.offset.x = 0;
    add(place, {label.font, label.tint, label.layer}, frame);
  });
}

void SpriteBatch::begin_run(Layer& layer, const Texture* texture) {
  layer.runs.push_back({texture, layer.used});
  layer.texture = texture;
}

void SpriteBatch::flush() {
  glUseProgram(program_);
  glUniform2f(camera_uniform_, camera_.center.x, camera_.center.y);
  glUniform1f(scale_uniform_, camera_.scale * pixels_.x / camera_.viewport.size.x);
  glUniform2f(viewport_uniform_, pixels_.x, pixels_.y);
  glEnable(GL_BLEND);
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glBindVertexArray(vertex_array_);
  glBindBuffer(GL_ARRAY_BUFFER, buffer_);

  // Shapes use no texture, so they go with whichever is bound.
  const Texture* bound = nullptr;
  for (const Layer& layer : layers_) {
    const std::span<const Instance> instances(layer.instances.data(), layer.used);
    std::size_t taken = 0;
    for (const Run& run : layer.runs) {
      if (run.texture == bound) continue;
      pending_.push_back(instances.first(run.first).subspan(std::exchange(taken, run.first)));
      if (std::exchange(bound, run.texture) != nullptr) draw_pending();
      bound->bind();
    }
    pending_.push_back(instances.subspan(taken));
  }
  draw_pending();

  for (Layer& layer : layers_) {
    layer.used = 0;
    layer.runs.clear();
    layer.texture = nullptr;
  }
}

// The layers go to the card as they lie, one after another, with no copy made here.
void SpriteBatch::draw_pending() {
  std::erase_if(pending_, [](std::span<const Instance> part) { return part.empty(); });
  if (pending_.empty()) return;
  std::size_t count = 0;
  for (const std::span<const Instance> part : pending_) count += part.size();
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(count * sizeof(Instance)), nullptr, GL_STREAM_DRAW);
  for (GLintptr offset = 0; const std::span<const Instance> part : pending_) {
    const auto size = static_cast<GLsizeiptr>(part.size_bytes());
    glBufferSubData(GL_ARRAY_BUFFER, std::exchange(offset, offset + size), size, part.data());
  }
  glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(count));
  ++counts_.draw_calls;
  counts_.drawn += static_cast<int>(count);
  pending_.clear();
}

SpriteBatch::Counts SpriteBatch::take_counts() { return std::exchange(counts_, {}); }

}  // namespace jumplab::engine
