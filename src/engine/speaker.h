// Plays sounds. A browser allows none until the user has touched the page, so the device is opened by
// the first gesture. Nothing waits for it: what is played before then is dropped, not queued.
#pragma once

#include <SDL.h>

#include "engine/mixer.h"

namespace jumplab::engine {

class Speaker {
 public:
  Speaker() = default;
  ~Speaker();
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;

  // Call it from a gesture. Where there is no sound card, the game stays silent.
  void wake();

  void play(const Sound& sound, float pitch = 1);

  // Cuts off all that is playing.
  void hush();

  // `volume` is from 0 to 1.
  void set_volume(float volume, bool muted);

  float volume() const { return volume_; }
  bool is_muted() const { return muted_; }
  bool is_awake() const { return device_ != 0; }
  int sounds_played() const { return played_; }

 private:
  Mixer mixer_;
  SDL_AudioDeviceID device_ = 0;
  int rate_ = 0;
  int played_ = 0;
  float volume_ = 0.7F;
  bool muted_ = false;
  bool tried_ = false;
};

}  // namespace jumplab::engine
