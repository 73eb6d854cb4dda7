// Turns keys, mouse buttons and gamepads into a game's own numbered actions, both as events and as
// state to poll. Keys are bound by where they are on the keyboard, not by what is printed on them, so
// WASD is in the same place on every layout. Gamepads may come and go.
#pragma once

#include <SDL.h>

#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace jumplab::engine {

// Stored bindings hold these numbers: add at the end, and never reorder.
enum class Device : std::uint8_t { Keyboard, Mouse, Pad };

// Something to press. A finger counts as the left mouse button, and the left stick as the d-pad.
struct Source {
  Device device;
  int code;  // an SDL_Scancode, an SDL_BUTTON_ number or an SDL_GameControllerButton

  bool operator==(const Source&) const = default;
};

struct Binding {
  unsigned action;  // under 32
  Source source;
  std::string web_code{};  // a browser's name for a key, by which the page knows to hand it over

  bool operator==(const Binding&) const = default;
};

// The moment that some action went down or up.
struct ActionEvent {
  double time;         // on the clock of seconds_now()
  std::uint32_t held;  // from then on, a bit for each action
};

// What the game's interface has taken for itself. Releases always get through.
struct Claims {
  bool keyboard = false;
  bool mouse = false;
};

class Controls {
 public:
  explicit Controls(std::vector<Binding> bindings);

  // Forgets the last frame's events and presses.
  void begin_frame(double now);
  void handle(const SDL_Event& event, double time, Claims claims);
  void release_all();

  std::span<const ActionEvent> events() const { return events_; }
  std::uint32_t held() const { return held_; }
  bool is_held(unsigned action) const { return (held_ >> action & 1U) != 0; }
  bool was_pressed(unsigned action) const { return (pressed_ >> action & 1U) != 0; }  // however briefly, in this frame
  glm::vec2 pointer() const { return pointer_; }
  bool lost_focus() const { return lost_focus_; }  // in this frame

  const std::vector<Binding>& bindings() const { return bindings_; }
  void set_bindings(std::vector<Binding> bindings) { bindings_ = std::move(bindings); }

  // The next thing to be pressed does nothing, but is kept for take_caught(). It is how a player rebinds.
  void catch_next(bool on) { catching_ = on; }
  bool is_catching() const { return catching_; }
  std::optional<Binding> take_caught();

  // The page asks before it hands a key over. `idle` has a bit for each action that would do nothing just now.
  bool wants_key(std::string_view web_code, std::uint32_t idle);

 private:
  struct Pad {
    SDL_JoystickID id;
    SDL_GameController* handle;
  };

  // Two pads, or a stick and a d-pad, can hold the same button, and it is down until both let go.
  struct Press {
    Source source;
    SDL_JoystickID pad = -1;
    bool by_stick = false;

    bool operator==(const Press&) const = default;
  };

  void set(Press press, bool down);
  void handle_stick(const SDL_ControllerAxisEvent& event);
  void unplug(SDL_JoystickID id);
  void update_actions(double time);

  std::vector<Binding> bindings_;
  std::vector<Press> down_;
  std::vector<Pad> pads_;
  std::vector<ActionEvent> events_;
  std::uint32_t held_ = 0;
  std::uint32_t pressed_ = 0;
  glm::vec2 pointer_{-1};
  bool lost_focus_ = false;
  bool catching_ = false;
  std::optional<Binding> caught_;
  std::optional<Press> still_caught_;  // until it is let go, so that its repeats do nothing either
  std::string offered_web_code_;
};

}  // namespace jumplab::engine
