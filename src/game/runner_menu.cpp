#include "game/runner_menu.h"

#include <utility>

#include "game/bindings.h"
#include "text/text.h"

namespace jumplab {
namespace {

using namespace engine;

constexpr float padding = 16;
constexpr float gap = 8;
constexpr float heading_height = 78;
constexpr float fine_print_height = 50;

// Over the score, which is on the lowest layers.
enum MenuLayer : std::uint8_t { Dimming = 4, Panel, Words };

}  // namespace

const char* key_of(Choice choice) {
  constexpr std::array keys = {"runner.resume", "runner.retry", "runner.new_course", "runner.share", "runner.quit"};
  return keys[static_cast<std::size_t>(choice)];
}

void draw_lettering(const Studio& studio, Viewport screen, const Lettering& line, std::uint8_t layer) {
  const Label label{&studio.sheet("lettering"), line.words, line.color, layer, line.anchor};
  const float size = std::min(line.size, line.room / std::max(width_of(label), 1.0F));
  studio.engine->batch.add({Camera::flat(screen).to_world(line.position), 0, glm::vec2(size)}, label);
}

RunnerMenu::RunnerMenu(std::string title, std::string subtitle, const std::vector<Choice>& choices, float wait_seconds)
    : title_(std::move(title)), subtitle_(std::move(subtitle)), wait_seconds_(wait_seconds) {
  items_.reserve(choices.size());
  for (const Choice choice : choices) items_.push_back({choice});
}

// In a low window the choices stand two abreast.
void RunnerMenu::lay_out(Viewport screen) {
  columns_ = screen.size.y < 400 ? 2 : 1;
  const float item_height = screen.size.y < 270 ? 32 : 44;
  const std::size_t rows = (items_.size() + columns_ - 1) / columns_;
  const glm::vec2 size(
      std::min(columns_ == 1 ? 340.0F : 460.0F, screen.size.x - 16),
      heading_height + fine_print_height + static_cast<float>(rows) * (item_height + gap) + padding - gap);
  panel_ = {glm::round(screen.corner + (screen.size - size) / 2.0F), size};
  fine_print_ = {panel_.corner + glm::vec2(padding, heading_height - 4), {size.x - 2 * padding, fine_print_height}};

  const glm::vec2 pitch((size.x - 2 * padding + gap) / static_cast<float>(columns_), item_height + gap);
  for (std::size_t i = 0; i < items_.size(); ++i) {
    const glm::uvec2 place(i % columns_, i / columns_);
    items_[i].box = {panel_.corner + glm::vec2(padding, heading_height + fine_print_height) + pitch * glm::vec2(place),
                     pitch - gap};
  }
}

std::optional<Choice> RunnerMenu::update(Engine& engine, Viewport screen, float seconds) {
  lay_out(screen);
  wait_seconds_ -= seconds;
  if (!is_shown()) return std::nullopt;
  const Controls& controls = engine.controls;
  const std::size_t count = items_.size();
  const std::size_t before = selected_;
  for (const auto& [button, step] : {std::pair{Button::Down, columns_},
                                     {Button::Up, count - columns_},
                                     {Button::Right, 1},
                                     {Button::Left, count - 1}}) {
    if (controls.was_pressed(action_of(button))) selected_ = (selected_ + step) % count;
  }

  // A pointer that lies still takes no part.
  const auto under =
      std::ranges::find_if(items_, [&](const Item& item) { return item.box.contains(controls.pointer()); });
  const auto hovered =
      under == items_.end() ? std::nullopt : std::optional(static_cast<std::size_t>(under - items_.begin()));
  const bool moved =
      std::exchange(last_pointer_, controls.pointer()).value_or(controls.pointer()) != controls.pointer();
  if (hovered && (moved || controls.was_pressed(tap_action))) selected_ = *hovered;
  if (selected_ != before) engine.play("select");

  if (controls.was_pressed(tap_action)) pressed_ = hovered;
  const bool clicked = !controls.is_held(tap_action) && hovered && pressed_ == hovered;
  if (!controls.is_held(tap_action)) pressed_.reset();
  const bool confirmed = controls.was_pressed(confirm_action) || controls.was_pressed(action_of(Button::Jump));
  return clicked || confirmed ? std::optional(selected()) : std::nullopt;
}

void RunnerMenu::draw(const Studio& studio, Viewport screen) const {
  if (!is_shown()) return;
  const Palette& colors = *studio.colors;
  const auto plate = [&](Viewport box, Color color, std::uint8_t layer, float radius) {
    studio.engine->batch.add({Camera::flat(screen).to_world(box.center())},
                             Shape{box.size, color, layer, Form::Box, radius});
  };
  plate(screen, faded(palette(true).page, 0.55F), Dimming, 0);
  plate({panel_.corner - 1.0F, panel_.size + 2.0F}, faded(colors.muted, 0.45F), Panel, 15);
  plate(panel_, colors.panel, Panel, 14);

  const float room = panel_.size.x - 2 * padding;
  const glm::vec2 top(panel_.center().x, panel_.corner.y);
  draw_lettering(studio, screen, {title_, top + glm::vec2(0, 30), 28, colors.text, 0.5F, room}, Words);
  draw_lettering(studio, screen, {subtitle_, top + glm::vec2(0, 62), 15, colors.muted, 0.5F, room}, Words);
  for (const auto& [choice, box] : items_) {
    const bool lit = choice == selected();
    plate(box, lit ? colors.accent : colors.field, Panel, 9);
    draw_lettering(
        studio, screen,
        {text(key_of(choice)), box.center(), 16, lit ? colors.on_accent : colors.text, 0.5F, box.size.x - 16}, Words);
  }
}

}  // namespace jumplab
