#include "engine/mixer.h"

#include <algorithm>
#include <cmath>

#include "assets/pack.h"

namespace jumplab::engine {

void Mixer::play(const Sound& sound, float pitch) {
  if (!sound.samples) return;
  const auto rank = [](const Voice& voice) {
    return voice.position + 1 < static_cast<double>(voice.sound.count) ? voice.started : 0;
  };
  *std::ranges::min_element(voices_, {}, rank) = {sound, 0, pitch, ++starts_};
}

void Mixer::mix(std::span<float> output, int output_rate, float gain) {
  std::ranges::fill(output, 0.0F);
  for (auto& [sound, position, pitch, started] : voices_) {
    for (float& sum : output) {
      const auto index = static_cast<std::size_t>(position);
      if (index + 1 >= sound.count) break;
      const auto sample = [&](std::size_t at) {
        return static_cast<float>((*sound.samples)[sound.first + at]) / 32768;
      };
      const auto between = static_cast<float>(position - static_cast<double>(index));
      sum += std::lerp(sample(index), sample(index + 1), between) * sound.volume * gain;
      position += static_cast<double>(pitch) * sound_rate / output_rate;
    }
  }
  for (float& sum : output) sum = std::clamp(sum, -1.0F, 1.0F);
}

}  // namespace jumplab::engine
