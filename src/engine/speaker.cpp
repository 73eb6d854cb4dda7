#include "engine/speaker.h"

#include <utility>

namespace jumplab::engine {

Speaker::~Speaker() {
  if (is_awake()) SDL_CloseAudioDevice(device_);
}

void Speaker::wake() {
  if (muted_ || std::exchange(tried_, true) || SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return;
  const auto fill = [](void* self, Uint8* bytes, int size) {
    Speaker& speaker = *static_cast<Speaker*>(self);
    const float gain = speaker.muted_ ? 0 : speaker.volume_ * speaker.volume_;  // the ear hears ratios
    speaker.mixer_.mix({reinterpret_cast<float*>(bytes), static_cast<std::size_t>(size) / sizeof(float)}, speaker.rate_,
                       gain);
  };
  const SDL_AudioSpec wanted{
      .freq = 48000, .format = AUDIO_F32SYS, .channels = 1, .samples = 1024, .callback = fill, .userdata = this};
  SDL_AudioSpec given{};
  device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, &given, SDL_AUDIO_ALLOW_FREQUENCY_CHANGE);
  rate_ = given.freq;
  SDL_PauseAudioDevice(device_, 0);
}

// On the desktop the mixer runs in a thread of its own, so each change takes the device's lock.
void Speaker::play(const Sound& sound, float pitch) {
  if (!is_awake() || muted_ || !sound.samples) return;
  SDL_LockAudioDevice(device_);
  mixer_.play(sound, pitch);
  SDL_UnlockAudioDevice(device_);
  ++played_;
}

void Speaker::hush() {
  SDL_LockAudioDevice(device_);
  mixer_ = {};
  SDL_UnlockAudioDevice(device_);
}

void Speaker::set_volume(float volume, bool muted) {
  SDL_LockAudioDevice(device_);
  volume_ = volume;
  muted_ = muted;
  SDL_UnlockAudioDevice(device_);
}

}  // namespace jumplab::engine
