#include "engine/sprite_batch.h"

#include <GLES3/gl3.h>

#include <array>
#include <cstddef>
#include <stdexcept>
#include <string>

#include "embedded/sprite_frag.h"
#include "embedded/sprite_vert.h"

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

}  // namespace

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
  glVertexAttribPointer(1, 2, GL_FLOAT, GL_FALSE, stride, at_offset(offsetof(Instance, rotation)));
  glVertexAttribPointer(2, 4, GL_UNSIGNED_BYTE, GL_TRUE, stride, at_offset(offsetof(Instance, color)));
  glVertexAttribIPointer(3, 2, GL_UNSIGNED_BYTE, stride, at_offset(offsetof(Instance, shape)));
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

void SpriteBatch::add(const Transform& transform, const Sprite& sprite) {
  if (sprite.layer >= layers_.size()) layers_.resize(sprite.layer + 1U);
  layers_[sprite.layer].push_back(
      {transform.position, sprite.size, transform.rotation, sprite.radius, sprite.color, sprite.shape, sprite.corners});
}

void SpriteBatch::flush(const Camera& camera, glm::vec2 pixels) {
  ordered_.clear();
  for (std::vector<Instance>& layer : layers_) {
    ordered_.insert(ordered_.end(), layer.begin(), layer.end());
    layer.clear();
  }

  glUseProgram(program_);
  glUniform2f(camera_uniform_, camera.center.x, camera.center.y);
  glUniform1f(scale_uniform_, camera.scale * pixels.x / camera.viewport.size.x);
  glUniform2f(viewport_uniform_, pixels.x, pixels.y);
  glEnable(GL_BLEND);
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);

  glBindVertexArray(vertex_array_);
  glBindBuffer(GL_ARRAY_BUFFER, buffer_);
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(ordered_.size() * sizeof(Instance)), ordered_.data(),
               GL_STREAM_DRAW);
  glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(ordered_.size()));
}

}  // namespace jumplab::engine
