// Sound, motion, the debug overlay and the keys: what belongs to the person, not to a tuning.
#pragma once

#include "game/preferences.h"
#include "ui/context.h"
#include "ui/draw.h"

namespace jumplab::ui {

class Settings {
 public:
  Settings(Studio& studio, Host& host);

  // The menu hangs from the top right corner of `box`.
  void show(Rect box);

  void open() { opening_ = true; }
  void toggle_mute();
  void set_system_reduces_motion(bool reduces) { system_reduces_motion_ = reduces; }

 private:
  void show_rows();
  void show_bindings();
  void apply();

  Studio* studio_;
  Host* host_;
  Preferences chosen_;
  Preferences stored_;
  std::optional<unsigned> rebinding_;  // the action that waits for a key
  bool opening_ = false;
  bool system_reduces_motion_ = false;
  bool told_of_storage_ = false;
};

}  // namespace jumplab::ui
