#include "app/app.h"

#include "engine/systems.h"
#include "formats/link.h"
#include "formats/tuning_json.h"
#include "game/bindings.h"
#include "ui/debug_overlay.h"
#include "ui/widgets.h"

namespace jumplab {

App::App(ui::Host& host)
    : engine_("Jumplab", {1280, 800}, default_bindings()),
      gui_(engine_.window),
      settings_(studio_, host),
      playground_(host, studio_),
      runner_(playground_.context()) {}

void App::frame(double now, const Extras& extras) {
  const float seconds = engine_.begin_frame(now, [&](const SDL_Event& event) {
    // A press that is caught for a rebinding must not also close the menu.
    const bool caught =
        engine_.controls.is_catching() && (event.type == SDL_KEYDOWN || event.type == SDL_MOUSEBUTTONDOWN);
    if (!caught) ui::Gui::handle(event);
    if (extras.on_event) extras.on_event(event);
    if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_HIDDEN)
      playground_.context().lab().interrupt();
    // The playground plays on under a menu. The runner waits.
    const bool covered = screen_ == Screen::Runner && ui::is_menu_open();
    return engine::Claims{.keyboard = ImGui::GetIO().WantTextInput || covered, .mouse = ui::is_menu_open()};
  });
  if (engine_.controls.was_pressed(mute_action)) settings_.toggle_mute();
  if (engine_.controls.was_pressed(debug_action)) studio_.debug = !studio_.debug;
  engine_.profile.enabled = studio_.debug;
  studio_.colors = &ui::colors();
  if (screen_ == Screen::Playground) engine_.profile.time("system.move", [&] { play(now); });

  const glm::vec2 size = engine_.window.size();
  if (size.x < 1 || size.y < 1) return;
  engine_.window.begin_viewport({{0, 0}, size}, ui::colors().line);
  gui_.begin_frame();
  ui::forget_widgets();
  ui::Rect box{{0, 0}, ui::to_imgui(size)};
  if (extras.show) extras.show(box);
  if (screen_ == Screen::Playground) {
    playground_.show(box, seconds);
    playground_.draw_lanes();
  } else if (!runner_.show(box, now, seconds)) {
    go_to(Screen::Playground);
  }
  settings_.show(box);
  if (studio_.debug) show_debug(box);
  engine_.profile.time("system.interface", ui::Gui::draw);
  engine_.end_frame();
  ++frames_;
}

// Only the lab on the screen plays. One that comes back into view must be told what is held now.
void App::play(double now) {
  Lab& lab = playground_.context().lab();
  if (!playground_.shows_lanes()) return lab.interrupt();
  changes_.clear();
  for (const auto& [time, actions] : engine_.controls.events()) {
    if (std::exchange(held_, buttons_among(actions)) != buttons_among(actions)) changes_.push_back({time, held_});
  }
  held_ = buttons_among(engine_.controls.held());
  if (changes_.empty() && lab.held() != held_) changes_.push_back({now, held_});
  lab.frame(now, changes_);
  run_commands(now);
}

void App::run_commands(double now) {
  Lab& lab = playground_.context().lab();
  const auto pressed = [&](unsigned action) { return engine_.controls.was_pressed(action); };
  if (pressed(rejoin_action)) lab.rejoin();
  if (pressed(restart_action)) lab.go_to(lab.station());
  for (unsigned station = 0; station < station_keys && station < lab.session().level().stations().size(); ++station) {
    if (pressed(first_station_action + station)) lab.go_to(static_cast<int>(station));
  }
  if (playground_.context().is_blind()) return;
  if (pressed(pause_action)) lab.toggle_pause();
  if (pressed(loop_action)) lab.transport().toggle_loop();

  // A step key that is held down repeats.
  for (const auto& [action, direction] : {std::pair{step_back_action, -1}, {step_forward_action, 1}}) {
    const bool repeats = engine_.controls.is_held(action) && now >= next_step_;
    if (!pressed(action) && !repeats) continue;
    next_step_ = now + (pressed(action) ? 0.4 : 0.05);
    lab.transport().step(direction);
  }
}

void App::show_debug(ui::Rect box) {
  const Session& session = playground_.context().lab().session();
  if (screen_ == Screen::Playground) {
    if (playground_.shows_lanes() && !playground_.context().is_blind())
      ui::debug_overlay(box, engine_, count_entities(), session.lane(session.leader()), session.level());
  } else if (const std::optional<RunnerGame>& game = runner_.game()) {
    ui::debug_overlay(box, engine_, count_entities(), game->runner().run().lane(), game->runner().run().level());
  }
}

std::size_t App::count_entities() const {
  const std::optional<RunnerGame>& game = runner_.game();
  if (screen_ == Screen::Runner) return game ? engine::count_entities(game->world().entities()) : 0;
  std::size_t count = 0;
  for (const LaneWorld& lane : playground_.worlds()) count += engine::count_entities(lane.world().entities());
  return count;
}

void App::go_to(Screen screen) {
  if (screen == Screen::Runner) runner_.enter();
  if (std::exchange(screen_, screen) == screen) return;
  runner_.pause();
  playground_.context().lab().interrupt();
  engine_.profile.clear();
  ++moves_;
}

bool App::open(std::string_view content, bool announce) {
  const ui::Context& context = playground_.context();
  return context.attempt([&] {
    if (CharacterDrop::takes(content))
      return context.host->notify(character_drop_.take(content, studio_), ui::Tone::Info);
    const bool is_tuning = looks_like_json(content);
    if (const std::optional<Race> race = is_tuning ? std::nullopt : parse_race(content)) {
      runner_.open(*race);
      ++moves_;
      return go_to(Screen::Runner);
    }
    playground_.open(content, announce);
    go_to(is_tuning ? screen_ : Screen::Playground);
  });
}

void App::share() {
  runner_.pause();
  if (screen_ == Screen::Runner) return runner_.share();
  ui::Host& host = *playground_.context().host;
  host.copy(host.link_to(playground_.shared()), text("notice.link_copied"));
}

// The user's own lanes, even during an experiment, so that a reload never loses them. With none to lose, a race.
std::string App::fragment() const {
  const Lab& own = playground_.context().own;
  const std::optional<Race>& race = runner_.challenge();
  return screen_ == Screen::Runner && race && own.revision() == 0 ? to_fragment(*race) : to_fragment(own.shared());
}

void App::paste(const std::string& content) {
  ImGuiIO& io = ImGui::GetIO();
  if (!io.WantTextInput) {
    open(content, /*announce=*/true);
    return;
  }
  // The shortcut's modifier is still down, and a field ignores letters that come with one.
  io.AddKeyEvent(ImGuiMod_Ctrl, false);
  io.AddKeyEvent(ImGuiMod_Super, false);
  io.AddInputCharactersUTF8(content.c_str());
}

}  // namespace jumplab
