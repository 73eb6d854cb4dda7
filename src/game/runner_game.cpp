#include "game/runner_game.h"

#include <entt/entity/registry.hpp>

#include "engine/systems.h"
#include "game/actors.h"
#include "game/bindings.h"
#include "game/factories.h"
#include "text/text.h"

namespace jumplab {
namespace {

using namespace engine;
using Phase = Runner::Phase;

constexpr int origin_step = 256;  // columns

// Anywhere on the game, a click or a finger is the jump button.
Buttons buttons_with_tap(std::uint32_t actions) {
  return buttons_among(actions) | ((actions >> tap_action & 1U) != 0 ? Buttons{Button::Jump} : Buttons{});
}

}  // namespace

std::optional<Choice> RunnerGame::frame(double now, float seconds, Viewport screen, bool covered) {
  Engine& engine = *studio_->engine;
  Profile& profile = engine.profile;
  std::optional<Choice> choice;
  screen_ = screen;

  profile.time("system.input", [&] { read_input(covered); });
  profile.time("system.menus", [&] { choice = run_menus(seconds); });
  profile.time("system.lose", [&] { check_for_loss(); });
  profile.time("system.stream", [&] { stream_map(); });
  profile.time("system.move", [&] { move_and_collide(now, seconds); });
  profile.time("system.score", [&] { score(); });
  profile.time("system.animate", [&] { world_.animate(runner_.phase() == Phase::Paused ? 0 : seconds); });
  profile.time("system.camera", [&] { move_camera(seconds); });
  profile.time("system.sound", [&] { sound_cues(world_.actor(player_), engine); });
  profile.time("system.remove", [&] { remove_dead(world_.entities()); });

  profile.time("system.background", [&] { world_.draw_background(); });
  profile.time("system.sprites", [&] { draw_sprites(); });
  profile.time("system.text", [&] { draw_menus_and_text(); });
  return choice;
}

RunnerGame::RunnerGame(const Race& race, int lane, const Studio& studio, Storage& storage)
    : studio_(&studio), lane_(lane), runner_(race, storage), world_(studio) {
  set_up_world();
}

void RunnerGame::set_up_world() {
  world_ = World(*studio_);
  player_ = spawn_player(world_.entities(), *studio_, lane_);
  ghost_ = spawn_player(world_.entities(), *studio_, lane_);
  world_.actor(ghost_).colorless = true;
  afterwards_ = 0;
  mirror_runs();
}

void RunnerGame::pause() {
  runner_.pause();
  resuming_ = 0;
}

void RunnerGame::read_input(bool covered) {
  const Controls& controls = studio_->engine->controls;
  if (covered || controls.lost_focus()) pause();
  if (covered || menu_) ignored_ = ~0U;
  if (controls.was_pressed(tap_action) && !screen_.contains(controls.pointer())) ignored_ |= 1U << tap_action;

  changes_.clear();
  for (const auto& [time, held] : controls.events()) {
    const Buttons buttons = buttons_with_tap(held & ~ignored_);
    if (runner_.phase() == Phase::Ready && buttons.has_any({Button::Jump, Button::Right})) {
      runner_.start();
      ignored_ = held;  // the press that starts a run is not its first jump
    } else {
      changes_.push_back({time, buttons});
    }
  }
  ignored_ &= controls.held();
}

std::optional<Choice> RunnerGame::run_menus(float seconds) {
  const Controls& controls = studio_->engine->controls;
  const bool toggled = controls.was_pressed(menu_action) || controls.was_pressed(pause_action);
  std::optional<Choice> choice = menu_ ? menu_->update(*studio_->engine, screen_, seconds) : std::nullopt;
  if (toggled && runner_.phase() == Phase::Paused && menu_) choice = Choice::Resume;
  if (controls.was_pressed(restart_action) && runner_.phase() != Phase::Ready) choice = Choice::Retry;
  if (toggled) pause();

  if (choice == Choice::Resume) {
    menu_.reset();
    resuming_ = 0.5F;
  } else if (resuming_ > 0) {
    resuming_ -= seconds;
    if (resuming_ <= 0) runner_.resume();
  }
  if (choice == Choice::Retry) {
    runner_.retry();
    set_up_world();
  }
  if (runner_.phase() == Phase::Playing) menu_.reset();
  if (runner_.phase() == Phase::Paused && !menu_ && resuming_ <= 0) open_menu();
  return choice > Choice::Retry ? choice : std::nullopt;
}

void RunnerGame::check_for_loss() {
  runner_.check_for_loss();
  if (runner_.phase() != Phase::Over || (menu_ && menu_->items().front().choice == Choice::Retry)) return;
  open_menu();
  if (runner_.is_new_best()) studio_->engine->play("fanfare");
}

void RunnerGame::open_menu() {
  using enum Choice;
  const Run& run = runner_.run();
  const std::string subtitle = text("runner.result", {run.score(), run.distance()});
  if (runner_.phase() == Phase::Paused) {
    menu_.emplace(text("runner.paused"), subtitle, std::vector{Resume, Retry, NewCourse, Quit}, 0.0F);
  } else {
    menu_.emplace(text(runner_.is_new_best() ? "runner.new_best" : "runner.over"), subtitle,
                  std::vector{Retry, NewCourse, Share, Quit}, 0.4F);
  }
  menu_->update(*studio_->engine, screen_, 0);
}

void RunnerGame::stream_map() {
  runner_.run().stream();
  if (world_.view().center.x > origin_step)
    world_.move_origin(world_.origin() + static_cast<int>(world_.view().center.x));
  move_camera(0);  // a new world, or a new window size, has had no camera yet
  world_.stream(map());
}

void RunnerGame::move_and_collide(double now, float seconds) {
  runner_.play(now, changes_);
  if (runner_.phase() == Phase::Over) afterwards_ += static_cast<Micros>(seconds * micros_per_second);
  mirror_runs();
}

void RunnerGame::mirror_runs() {
  const auto show = [&](Actor& actor, const Run& run) {
    const Lane& lane = run.lane();
    const glm::vec2 feet = world_.place({run.level(), run.origin()}, lane.position_at(runner_.now()));
    mirror(actor, lane, run.level(), runner_.now() + afterwards_, feet, *studio_);
    actor.gone = lane.state().status == Status::Dead;
  };
  show(world_.actor(player_), runner_.run());

  Actor& ghost = world_.actor(ghost_);
  if (const std::optional<Ghost>& rival = runner_.ghost()) {
    show(ghost, rival->run());
    if (rival->is_done()) ghost.pose = Pose::Idle;  // its run was shared from a pause
  }
  ghost.ghost = true;
  ghost.gone = ghost.gone || !runner_.ghost();
}

void RunnerGame::score() {
  const std::vector<Cell>& taken = runner_.run().lane().coins();
  for (auto [entity, coin] : world_.entities().view<const Coin>().each()) {
    if (std::ranges::binary_search(taken, map().local(coin.cell))) world_.entities().emplace_or_replace<Dead>(entity);
  }
  runner_.keep_score();
}

// The view is wide enough to see the far side of the longest jump, and never wider than what is generated.
void RunnerGame::move_camera(float seconds) {
  const Run& run = runner_.run();
  const Framing framing{
      .viewport = screen_,
      .tiles_high = tiles_to_show(run.lane().tuning()) + 3,
      .tiles_wide = std::max(15.0F, 2.1F * static_cast<float>(run.course().abilities().widest_gap)),
      .most_wide = static_cast<float>(run.sight() - 2 * chunk_size),
      .largest_tile = 56,
      .ground_share = 0.3F,
      .lead_share = 0.3F,
      .lowest_ground = 5,
      .left = 0.25F - static_cast<float>(world_.origin()),
  };
  world_.camera().follow(world_.actor(player_), framing, seconds);
}

void RunnerGame::draw_sprites() const {
  const Camera& view = world_.view();
  SpriteBatch& batch = studio_->engine->batch;

  // A post marks where the run to beat ended.
  if (const std::optional<Runner::Rival>& rival = runner_.rival()) {
    const Color color = studio_->colors->muted;
    const auto x = static_cast<float>(rival->distance + Course::spawn().x - world_.origin());
    batch.add({{x, view.center.y}}, Shape{{0.08F, 2 * view.half_extent().y}, faded(color, 0.45F), Grid});
    batch.add({{x + 0.3F, view.center.y + 0.55F * view.half_extent().y}, 0, glm::vec2(0.5F)},
              Label{&studio_->sheet("lettering"), text("runner.ghost_score", {rival->score}), color, Grid, 0});
  }
  const Actor& ghost = world_.entities().get<Actor>(ghost_);
  if (!ghost.gone) {
    batch.add({ghost.feet + glm::vec2(0, ghost.size.y + 0.6F), 0, glm::vec2(0.3F)},
              Label{&studio_->sheet("lettering"), text("runner.ghost"), studio_->colors->muted, Ghosts});
  }
  // Mist thickens below the level, where a fall ends.
  const glm::vec2 mist = 2.0F * view.half_extent();
  for (int band = 0; band < 6 && view.center.y - mist.y / 2 < -static_cast<float>(band); ++band)
    batch.add({{view.center.x, -static_cast<float>(band) - mist.y / 2}},
              Shape{mist, faded(studio_->colors->named("hills"), 1 / static_cast<float>(6 - band)), Marks});
  if (studio_->debug) world_.draw_colliders(map(), zero);
  world_.draw_sprites();
}

void RunnerGame::draw_menus_and_text() const {
  const Palette& colors = *studio_->colors;
  const Camera flat = Camera::flat(screen_);
  SpriteBatch& batch = studio_->engine->batch;
  batch.look_through(flat);

  const glm::vec2 left = screen_.corner + 30.0F;
  const glm::vec2 right = screen_.corner + glm::vec2(screen_.size.x - 18, 30);
  const auto write = [&](const Lettering& line) { draw_lettering(*studio_, screen_, line, 1); };
  batch.add({flat.to_world(left), 0, glm::vec2(56)}, studio_->sprite("coin", 1));
  write({std::to_string(runner_.run().score()), left + glm::vec2(22, 0), 30, colors.text, 0});
  write({text("runner.best", {runner_.best()}), right, 18, runner_.is_new_best() ? colors.success : colors.text, 1});
  write({text("runner.distance", {runner_.run().distance()}), left + glm::vec2(-14, 30), 13, colors.muted, 0});
  if (runner_.phase() == Phase::Ready) {
    const char* key = runner_.rival() ? "runner.ready_to_race" : "runner.ready";
    write(
        {text(key), screen_.corner + screen_.size * glm::vec2(0.5F, 0.3F), 34, colors.text, 0.5F, screen_.size.x - 32});
  }
  if (menu_) menu_->draw(*studio_, screen_);
  batch.flush();
}

}  // namespace jumplab
