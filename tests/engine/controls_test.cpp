#include "engine/controls.h"

#include <gtest/gtest.h>

#include "engine/key_event.h"
#include "engine/memory_storage.h"
#include "game/bindings.h"
#include "game/preferences.h"

namespace jumplab::engine {
namespace {

constexpr Source space_key{Device::Keyboard, SDL_SCANCODE_SPACE};
constexpr Source q_key{Device::Keyboard, SDL_SCANCODE_Q};

struct Actions : testing::Test {
  static constexpr unsigned hop = 0;
  static constexpr unsigned walk = 1;
  using History = std::vector<std::pair<double, std::uint32_t>>;

  void TearDown() override { SDL_Quit(); }

  void key(SDL_Scancode code, bool down, double time = 0, Claims claims = {}) {
    controls.handle(test::key_event(code, down), time, claims);
  }

  SDL_JoystickID plug_in() {
    SDL_Event event{};
    event.type = SDL_CONTROLLERDEVICEADDED;
    event.cdevice.which = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0);
    EXPECT_GE(event.cdevice.which, 0) << SDL_GetError();
    controls.handle(event, 0, {});
    return SDL_JoystickGetDeviceInstanceID(event.cdevice.which);
  }

  void unplug(SDL_JoystickID pad) {
    controls.handle({.cdevice = {.type = SDL_CONTROLLERDEVICEREMOVED, .which = pad}}, 0, {});
  }

  void press(SDL_JoystickID pad, std::uint8_t button) {
    controls.handle({.cbutton = {.type = SDL_CONTROLLERBUTTONDOWN, .which = pad, .button = button}}, 0, {});
  }

  void lean(SDL_JoystickID pad, std::int16_t value) {
    controls.handle(
        {.caxis = {.type = SDL_CONTROLLERAXISMOTION, .which = pad, .axis = SDL_CONTROLLER_AXIS_LEFTX, .value = value}},
        0, {});
  }

  History history() const {
    History events;
    events.reserve(controls.events().size());
    for (const auto& [time, held] : controls.events()) events.emplace_back(time, held);
    return events;
  }

  Controls controls{{{hop, space_key},
                     {hop, {Device::Keyboard, SDL_SCANCODE_Z}},
                     {hop, {Device::Mouse, SDL_BUTTON_LEFT}},
                     {hop, {Device::Pad, SDL_CONTROLLER_BUTTON_A}},
                     {walk, {Device::Keyboard, SDL_SCANCODE_RIGHT}},
                     {walk, {Device::Pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT}}}};
};

TEST_F(Actions, EventsLastOneFrameAndPolledStateLastsUntilTheRelease) {
  key(SDL_SCANCODE_RIGHT, true, 1);
  key(SDL_SCANCODE_Q, true, 2);
  key(SDL_SCANCODE_SPACE, true, 3);
  EXPECT_EQ(history(), (History{{1, 0b10}, {3, 0b11}}));
  EXPECT_TRUE(controls.was_pressed(hop) && controls.was_pressed(walk));

  controls.begin_frame(4);
  key(SDL_SCANCODE_SPACE, true, 5);  // the keyboard repeats it
  key(SDL_SCANCODE_RIGHT, false, 6);
  EXPECT_EQ(history(), (History{{6, 0b01}}));
  EXPECT_TRUE(controls.is_held(hop));
  EXPECT_FALSE(controls.was_pressed(hop) || controls.is_held(walk));
}

TEST_F(Actions, ATapInsideOneFrameCounts) {
  key(SDL_SCANCODE_SPACE, true, 0.001);
  key(SDL_SCANCODE_SPACE, false, 0.002);
  EXPECT_TRUE(controls.was_pressed(hop));
  EXPECT_FALSE(controls.is_held(hop));
  EXPECT_EQ(history(), (History{{0.001, 1}, {0.002, 0}}));
}

TEST_F(Actions, TwoSourcesHoldAnActionUntilBothLetGo) {
  key(SDL_SCANCODE_SPACE, true, 1);
  controls.handle({.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = 30, .y = 40}}, 2, {});
  key(SDL_SCANCODE_SPACE, false, 3);
  controls.handle({.button = {.type = SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_LEFT}}, 4, {});
  EXPECT_EQ(history(), (History{{1, 1}, {4, 0}}));
  EXPECT_EQ(controls.pointer(), glm::vec2(30, 40));
}

TEST_F(Actions, TheInterfaceAndShortcutsTakePressesButNeverReleases) {
  key(SDL_SCANCODE_SPACE, true, 1, {.keyboard = true});
  SDL_Event undo = test::key_event(SDL_SCANCODE_Z, true);
  undo.key.keysym.mod = KMOD_LCTRL;
  controls.handle(undo, 2, {});
  key(SDL_SCANCODE_RIGHT, true, 3);
  key(SDL_SCANCODE_RIGHT, false, 4, {.keyboard = true});
  EXPECT_EQ(history(), (History{{3, 0b10}, {4, 0}}));
}

TEST_F(Actions, LosingFocusLetsGoOfEverything) {
  key(SDL_SCANCODE_RIGHT, true, 1);
  controls.handle({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_MOVED}}, 2, {});
  controls.handle({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}}, 3, {});
  EXPECT_EQ(history(), (History{{1, 0b10}, {3, 0}}));
  EXPECT_TRUE(controls.lost_focus());
  controls.begin_frame(4);
  EXPECT_FALSE(controls.lost_focus());
}

TEST_F(Actions, AnUnpluggedPadLetsGoOfItsOwnButtonsOnly) {
  const SDL_JoystickID first = plug_in();
  const SDL_JoystickID second = plug_in();
  press(first, SDL_CONTROLLER_BUTTON_A);
  press(second, SDL_CONTROLLER_BUTTON_A);
  lean(first, 30000);
  EXPECT_EQ(controls.held(), 0b11U);
  unplug(first);
  EXPECT_EQ(controls.held(), 0b01U);
  unplug(second);
  EXPECT_EQ(controls.held(), 0U);
}

TEST_F(Actions, AStickCountsBeyondItsDeadZoneAndLeavesTheDPadAlone) {
  const SDL_JoystickID pad = plug_in();
  lean(pad, 8000);
  EXPECT_FALSE(controls.is_held(walk));
  lean(pad, 20000);
  EXPECT_TRUE(controls.is_held(walk));
  press(pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
  lean(pad, 0);
  EXPECT_TRUE(controls.is_held(walk));
}

TEST_F(Actions, ACaughtKeyDoesNothingAndIsHandedOverOnce) {
  controls.catch_next(true);
  EXPECT_TRUE(controls.wants_key("Space", 0));
  key(SDL_SCANCODE_SPACE, true, 1, {.keyboard = true});
  EXPECT_EQ(history(), History{});
  EXPECT_FALSE(controls.is_catching());
  EXPECT_EQ(controls.take_caught(), (Binding{0, space_key, "Space"}));
  EXPECT_EQ(controls.take_caught(), std::nullopt);

  key(SDL_SCANCODE_SPACE, false, 2);
  controls.set_bindings({{walk, space_key}});
  key(SDL_SCANCODE_SPACE, true, 3);
  EXPECT_EQ(history(), (History{{3, 0b10}}));
}

TEST_F(Actions, ACaughtKeyDoesNothingWhenItRepeats) {
  controls.catch_next(true);
  SDL_Event event = test::key_event(SDL_SCANCODE_SPACE, true);
  controls.handle(event, 1, {});
  event.key.repeat = 1;
  controls.handle(event, 2, {});
  EXPECT_EQ(history(), History{});
}

TEST(Preferences, TheyComeBackAsTheyWereSaved) {
  test::MemoryStorage storage;
  EXPECT_EQ(load_preferences(storage), Preferences{});
  Preferences chosen{0.35F, true, false};
  chosen.add_rebinding({action_of(Button::Jump), q_key, "KeyQ"});
  chosen.add_rebinding({mute_action, {Device::Pad, SDL_CONTROLLER_BUTTON_Y}});
  save_preferences(chosen, storage);
  EXPECT_EQ(load_preferences(storage), chosen);
  save_preferences({}, storage);
  EXPECT_EQ(load_preferences(storage), Preferences{});
}

TEST(Preferences, ARebindingTakesTheKeyFromItsOldActionButNeverEscape) {
  Preferences chosen;
  chosen.add_rebinding({action_of(Button::Dash), {Device::Keyboard, SDL_SCANCODE_ESCAPE}, "Escape"});
  EXPECT_EQ(chosen, Preferences{});
  chosen.add_rebinding({action_of(Button::Dash), space_key, "Space"});
  EXPECT_EQ(describe(chosen.bindings(), action_of(Button::Dash), false), "Space");
  EXPECT_EQ(describe(chosen.bindings(), action_of(Button::Jump), false), "Z");
  EXPECT_EQ(describe(chosen.bindings(), action_of(Button::Dash), true), "B");
}

TEST(Preferences, CorruptStorageGivesTheDefaults) {
  for (const char* content :
       {"", "\xff\xfe", "[]", "null", R"({"volume": 0.)", R"({"volume": 7})", R"({"volume": "loud"})",
        R"({"volume": 0.1, "muted": 1})", R"({"volume": 0.1, "rebindings": [3]})",
        R"({"volume": 0.1, "rebindings": [{"action": "jump", "device": 9, "code": 4}]})",
        R"({"volume": 0.1, "rebindings": [{"action": "jump", "device": 0, "code": -1}]})"}) {
    test::MemoryStorage storage;
    storage.write("settings", "settings", content);
    EXPECT_EQ(load_preferences(storage), Preferences{}) << content;
  }
}

TEST(Preferences, AnActionFromANewerVersionIsSkipped) {
  test::MemoryStorage storage;
  storage.write("settings", "settings",
                R"({"volume": 0.5, "rebindings": [{"action": "fly", "device": 0, "code": 4}]})");
  EXPECT_EQ(load_preferences(storage), Preferences{0.5F});
}

}  // namespace
}  // namespace jumplab::engine
