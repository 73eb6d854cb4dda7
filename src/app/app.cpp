#include "app/app.h"

#include "game/bindings.h"
#include "ui/widgets.h"

namespace jumplab {
namespace {

Buttons buttons_among(std::uint32_t actions) { return Buttons::from_bits(actions & ((1U << button_names.size()) - 1)); }

}  // namespace

App::App(ui::Host& host)
    : window_("Jumplab", {1280, 800}), controls_(key_bindings, pad_bindings), gui_(window_), playground_(host) {}

double App::seconds_now() {
  return static_cast<double>(SDL_GetPerformanceCounter()) / static_cast<double>(SDL_GetPerformanceFrequency());
}

void App::frame(double now, const Extras& extras) {
  read_input(now, extras);
  play(now);

  const glm::vec2 size = window_.size();
  const auto seconds =
      static_cast<float>(std::clamp(now - std::exchange(last_frame_, now), 0.0, FrameClock::longest_frame));
  if (size.x < 1 || size.y < 1) return;
  gui_.begin_frame();
  ui::forget_widgets();
  ui::Rect box{{0, 0}, ui::to_imgui(size)};
  if (extras.show) extras.show(box);
  playground_.show(box, seconds);

  window_.begin_viewport({{0, 0}, size}, ui::colors().line);
  playground_.draw_lanes(window_, batch_);
  ui::Gui::draw();
  window_.present();
  ++frames_;
}

// Only the lab on the screen plays. One that comes back into view must be told what is held now.
void App::play(double now) {
  Lab& lab = playground_.context().lab();
  if (!playground_.shows_lanes()) {
    pressed_ = 0;
    return lab.interrupt();
  }
  if (changes_.empty() && lab.held() != buttons_among(held_)) changes_.push_back({now, buttons_among(held_)});
  lab.frame(now, changes_);
  run_commands(now);
}

void App::read_input(double now, const Extras& extras) {
  changes_.clear();
  const double ticks_origin = seconds_now() - SDL_GetTicks() / 1000.0;
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    ui::Gui::handle(event);
    controls_.handle(event, ImGui::GetIO().WantTextInput);
    read_controls(ticks_origin + event.common.timestamp / 1000.0);

    if (extras.on_event) extras.on_event(event);
    if (event.type == SDL_QUIT) quit_requested_ = true;
    if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_HIDDEN)
      playground_.context().lab().interrupt();
  }
  read_controls(now);
}

void App::read_controls(double time) {
  const std::uint32_t held = controls_.held();
  if (buttons_among(held) != buttons_among(held_)) changes_.push_back({time, buttons_among(held)});
  pressed_ |= held & ~std::exchange(held_, held);
}

void App::run_commands(double now) {
  Lab& lab = playground_.context().lab();
  const auto pressed = [actions = std::exchange(pressed_, 0)](unsigned action) {
    return (actions >> action & 1U) != 0;
  };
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
    const bool repeats = (held_ >> action & 1U) != 0 && now >= next_step_;
    if (!pressed(action) && !repeats) continue;
    next_step_ = now + (pressed(action) ? 0.4 : 0.05);
    lab.transport().step(direction);
  }
}

void App::paste(const std::string& content) {
  ImGuiIO& io = ImGui::GetIO();
  if (!io.WantTextInput) {
    playground_.open(content, /*announce=*/true);
    return;
  }
  // The shortcut's modifier is still down, and a field ignores letters that come with one.
  io.AddKeyEvent(ImGuiMod_Ctrl, false);
  io.AddKeyEvent(ImGuiMod_Super, false);
  io.AddInputCharactersUTF8(content.c_str());
}

}  // namespace jumplab
