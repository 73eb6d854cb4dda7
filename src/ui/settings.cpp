#include "ui/settings.h"

#include "game/bindings.h"
#include "ui/widgets.h"

namespace jumplab::ui {
namespace {

Rect row() { return next_row(menu_row_height).inset(8, 0); }

bool button_row(const char* key) { return button(key, next_row(34).inset(8, 3), text(key)); }

}  // namespace

Settings::Settings(Studio& studio, Host& host)
    : studio_(&studio), host_(&host), chosen_(load_preferences(host)), stored_(chosen_) {
  apply();
}

void Settings::apply() {
  studio_->engine->speaker.set_volume(chosen_.volume, chosen_.muted);
  studio_->engine->controls.set_bindings(chosen_.bindings());
}

void Settings::toggle_mute() {
  chosen_.muted = !chosen_.muted;
  apply();
  studio_->engine->speaker.wake();
}

void Settings::show(Rect box) {
  engine::Controls& controls = studio_->engine->controls;
  const std::optional<engine::Binding> caught = controls.take_caught();
  if (caught && rebinding_) {
    chosen_.add_rebinding({*rebinding_, caught->source, caught->web_code});
    apply();
  }
  if (caught) rebinding_.reset();
  const ImVec2 corner(box.max.x, box.min.y);
  if (begin_menu("settings", {corner, corner}, std::exchange(opening_, false), 380)) {
    show_rows();
    show_bindings();
    end_menu();
  } else {
    rebinding_.reset();
  }
  controls.catch_next(rebinding_.has_value());
  studio_->reduced_motion = chosen_.reduced_motion.value_or(system_reduces_motion_);

  if (chosen_ == stored_ || ImGui::IsAnyItemActive()) return;
  stored_ = chosen_;
  try {
    save_preferences(chosen_, *host_);
  } catch (const InputError&) {
    if (!std::exchange(told_of_storage_, true)) host_->notify(text("notice.settings_not_kept"), Tone::Info);
  }
}

void Settings::show_rows() {
  Rect sound = row();
  if (toggle("settings.sound", sound.take_left(130), !chosen_.muted, colors().accent, text("settings.sound")))
    toggle_mute();
  draw_text(sound.take_right(42), text("settings.percent", {std::lround(chosen_.volume * 100)}), colors().muted,
            Font::Small, Align::Right);
  const std::optional<double> volume =
      slider("settings.volume", sound, chosen_.volume, {0, 1, 0.05}, chosen_.muted ? colors().muted : colors().accent);
  if (volume && static_cast<float>(*volume) != chosen_.volume) {
    chosen_.volume = static_cast<float>(*volume);
    apply();
    studio_->engine->play("select");
  }

  bool reduced = studio_->reduced_motion;
  toggle_row("settings.reduced_motion", row(), reduced);
  if (reduced != studio_->reduced_motion) chosen_.reduced_motion = reduced;
  toggle_row("settings.debug", row(), studio_->debug);

  menu_heading(text("settings.character"));
  if (button_row("settings.own_character")) host_->pick_file();
  if (studio_->own_character != nullptr && button_row("settings.hero")) studio_->own_character = nullptr;
}

void Settings::show_bindings() {
  const Rect heading = next_row(24).inset(8, 0);
  draw_text(heading, text("settings.controls"), colors().muted, Font::Small);
  draw_text(heading, text("settings.gamepad"), colors().muted, Font::Small, Align::Right);
  const std::vector<engine::Binding>& bindings = studio_->engine->controls.bindings();
  for (unsigned action = 0; action < action_names.size(); ++action) {
    const std::string id = "binding." + std::string(action_names[action]);
    const Rect whole = next_row(24);
    const Pointer pointer = sense(id, whole);
    if (pointer.clicked) rebinding_ = action;
    if (pointer.hovered || rebinding_ == action) fill(whole, colors().field, 6);

    Rect line = whole.inset(8, 0);
    draw_text(line.take_left(line.width() * 0.36F), text("action." + std::string(action_names[action])), colors().text);
    if (rebinding_ == action) {
      draw_text(line, text("settings.press"), colors().accent, Font::Small);
      continue;
    }
    const std::string keys = describe(bindings, action, /*on_pad=*/false);
    draw_text(line.take_right(66), describe(bindings, action, /*on_pad=*/true), colors().muted, Font::Small,
              Align::Right);
    draw_text(line, keys.empty() ? text("settings.unbound") : keys, keys.empty() ? colors().danger : colors().muted,
              Font::Small);
    place_label(id + ".keys", line, keys);
  }
  if (chosen_.rebindings.empty() || !button_row("settings.reset")) return;
  chosen_.rebindings.clear();
  apply();
}

}  // namespace jumplab::ui
