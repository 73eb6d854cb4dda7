// The endless runner as a game on the engine. `frame` lists everything that happens in one, in order.
#pragma once

#include <optional>

#include "game/runner_menu.h"
#include "game/world.h"
#include "lab/runner.h"

namespace jumplab {

class RunnerGame {
 public:
  // The character looks like that lane's. Throws InputError if the race cannot be played.
  RunnerGame(const Race& race, int lane, const Studio& studio, Storage& storage);

  // Plays and draws. Returns a menu's choice, if it is one that the game cannot carry out by itself.
  // While `covered`, something else has the input, and the game pauses.
  std::optional<Choice> frame(double now, float seconds, engine::Viewport screen, bool covered);

  void pause();

  Runner& runner() { return runner_; }
  const Runner& runner() const { return runner_; }
  const World& world() const { return world_; }
  const std::optional<RunnerMenu>& menu() const { return menu_; }

 private:
  void read_input(bool covered);
  std::optional<Choice> run_menus(float seconds);
  void check_for_loss();
  void stream_map();
  void move_and_collide(double now, float seconds);
  void score();
  void move_camera(float seconds);
  void draw_sprites() const;
  void draw_menus_and_text() const;

  void open_menu();
  void set_up_world();
  void mirror_runs();
  Map map() const { return {runner_.run().level(), runner_.run().origin(), /*has_roots=*/true}; }

  const Studio* studio_;
  int lane_;
  Runner runner_;
  World world_;
  entt::entity player_{};
  entt::entity ghost_{};
  std::optional<RunnerMenu> menu_;
  engine::Viewport screen_;
  std::vector<ButtonChange> changes_;
  std::uint32_t ignored_ = ~0U;  // actions that were down in a menu, until they are let go
  float resuming_ = 0;           // seconds until a pause ends, in which to see where things stand
  Micros afterwards_ = 0;        // since the run ended, for its last effects to play out
};

}  // namespace jumplab
