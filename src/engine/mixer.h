// Adds sound effects together. It only fills buffers; a Speaker takes them to the sound card.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace jumplab::engine {

// A part of the pack's samples.
struct Sound {
  std::shared_ptr<const std::vector<std::int16_t>> samples;
  std::size_t first = 0;
  std::size_t count = 0;
  float volume = 1;
};

class Mixer {
 public:
  // With every voice busy, the oldest gives way. A pitch of 2 is an octave up.
  void play(const Sound& sound, float pitch = 1);

  void mix(std::span<float> output, int output_rate, float gain);

 private:
  struct Voice {
    Sound sound;
    double position = 0;
    float pitch = 1;
    std::size_t started = 0;  // in order
  };

  std::array<Voice, 12> voices_;
  std::size_t starts_ = 0;
};

}  // namespace jumplab::engine
