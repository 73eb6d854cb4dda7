#include "ui/playground.h"

#include "formats/tuning_json.h"
#include "text/strings.h"
#include "ui/lane_overlay.h"
#include "ui/toolbar.h"
#include "ui/widgets.h"

namespace jumplab::ui {
namespace {

constexpr float divider = 2;

// The panel stands beside the lanes in a wide window, and under them in a tall one.
Rect take_panel(Rect& box, int lanes) {
  if (box.width() >= box.height() * (box.width() >= 600 ? 1.0F : 1.5F)) {
    const Rect panel = box.take_right(std::round(std::min(Columns::ideal_width(lanes), box.width() / 2)));
    box.take_right(divider);
    return panel;
  }
  const Rect panel = box.take_bottom(std::round(box.height() * 0.44F));
  box.take_bottom(divider);
  return panel;
}

}  // namespace

void Playground::show(Rect box, float seconds) {
  handle_shortcuts();
  panel_.show(context_, take_panel(box, context_.lane_count()));
  toolbar(context_, box.take_bottom(toolbar_height(box.width())));
  show_lanes(box, seconds);
  if (!ImGui::IsAnyItemActive()) context_.lab.finish_edit();
}

void Playground::handle_shortcuts() {
  const ImGuiIO& io = ImGui::GetIO();
  if (io.WantTextInput || !(io.KeyCtrl || io.KeySuper)) return;
  if (ImGui::IsKeyPressed(ImGuiKey_Y) || (ImGui::IsKeyPressed(ImGuiKey_Z) && io.KeyShift)) return context_.lab.redo();
  if (ImGui::IsKeyPressed(ImGuiKey_Z)) context_.lab.undo();
}

void Playground::show_lanes(Rect box, float seconds) {
  const Session& session = context_.lab.session();
  const int count = session.lane_count();
  if (std::ssize(worlds_) != count || !worlds_.front().shows(session.level(), colors())) {
    worlds_.clear();
    for (int lane = 0; lane < count; ++lane) worlds_.emplace_back(lane, session.shared_level(), colors());
  }

  // Zooming during a drag would move the ground from under the pointer.
  const float wanted = tiles_to_show(session);
  if (tiles_high_ == 0) tiles_high_ = wanted;
  if (!dragging_apex_) tiles_high_ = engine::chase(tiles_high_, wanted, wanted, seconds, 0.12F);

  dragging_apex_ = false;
  for (int lane = 0; LaneWorld& world : worlds_) {
    Rect view = box.take_top(std::round(box.height() / static_cast<float>(count - lane)));
    view.take_bottom(divider);
    world.update(session, {to_glm(view.min), glm::max(to_glm(view.size()), 16.0F)}, tiles_high_, seconds);
    dragging_apex_ |= lane_overlay(context_, lane++, world);
  }
}

void Playground::draw_lanes(const engine::Window& window, engine::SpriteBatch& batch) const {
  for (const LaneWorld& world : worlds_) world.draw(window, batch);
}

bool Playground::open(std::string_view content, bool announce) {
  return context_.attempt([&] {
    const int lane = std::min(context_.chosen_lane, context_.lane_count() - 1);
    context_.lab.open(content, lane);
    if (!announce) return;
    context_.host->notify(looks_like_json(content) ? text("notice.tuning_opened",
                                                          {quote(context_.lab.named(lane).name), look_of(lane).letter})
                                                   : text("notice.link_opened"),
                          Tone::Info);
  });
}

}  // namespace jumplab::ui
