#include "ui/lane_overlay.h"

#include "analysis/arcs.h"
#include "formats/built_in_levels.h"
#include "game/factories.h"
#include "ui/lane_menu.h"
#include "ui/widgets.h"

namespace jumplab::ui {
namespace {

ImVec2 on_screen(const engine::Camera& camera, Vec2 point) {
  return to_imgui(camera.to_window(jumplab::to_glm(point)));
}

void draw_signs(const Context& context, const engine::Camera& camera, Rect view) {
  const std::span<const Cell> stations = context.lab.session().level().stations();
  if (stations.size() < 2) return;
  for (int index = 0; const Cell station : stations) {
    const ImVec2 place = on_screen(camera, feet_at(station)) + ImVec2(0, camera.scale * 0.2F + 10);
    if (place.x > view.min.x - 100 && place.x < view.max.x + 100) {
      const std::string sign = text("station.sign", {index + 1, station_name(context.lab.level_source(), index)});
      draw_text(Rect::around(place, {200, 20}), sign, palette(true).text, Font::Small, Align::Center);
    }
    ++index;
  }
}

void draw_arc(LaneWorld& world, std::span<const Vec2> points, Color color, float thickness) {
  for (std::size_t i = 1; i < points.size(); ++i) {
    world.mark_line(jumplab::to_glm(points[i - 1]), jumplab::to_glm(points[i]), thickness, color);
  }
}

bool drag_apex(Context& context, int lane, const engine::Camera& camera, const State& standing, Vec2 apex) {
  const ImVec2 handle = on_screen(camera, apex);
  const Pointer pointer = sense(lane_id(lane, "apex"), Rect::around(handle, {26, 26}));
  if (pointer.held && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 2)) {
    const glm::vec2 offset = camera.to_world(to_glm(ImGui::GetMousePos())) - jumplab::to_glm(standing.position);
    context.edit(lane, with_apex_at(context.tuning(lane), offset.x * static_cast<float>(standing.facing), offset.y));
  }

  const Color color = colors().lane(lane);
  const bool lit = pointer.hovered || pointer.held;
  if (lit) canvas().AddCircleFilled(handle, 12, faded(color, 0.25F));
  canvas().AddCircleFilled(handle, 6.5F, color);
  canvas().AddCircleFilled(handle, 4, colors().sky);
  if (lit || context.lab.session().quiet_for() > micros_per_second / 4) {
    const Tuning& tuning = context.tuning(lane);
    const std::string figures =
        text(pointer.held ? "lane.apex" : "lane.apex_hint",
             {format_number(tuning[Param::JumpHeight], 2), format_number(tuning[Param::TimeToApex], 2)});
    draw_tag(handle - ImVec2(0, 11), figures, colors().muted, faded(colors().sky, 0.85F));
  }
  return pointer.held;
}

bool show_arcs(Context& context, int lane, LaneWorld& world) {
  const Session& session = context.lab.session();
  const Lane& shown = session.lane(lane);
  if (!shown.tuning().is_on(Param::UseJump) || shown.state().status != Status::Playing) return false;

  // In the air, the arcs stay where the feet left the ground, to hold the real jump against.
  State standing = shown.last_standing();
  if (shown.state().grounded) standing.position.x = shown.position_at(session.now()).x;
  settle(standing, shown.rules(), session.level());
  if (!standing.grounded) standing = shown.last_standing();
  if (!standing.grounded) return false;

  const Arcs arcs = predict_arcs(standing, shown.tuning(), shown.rules(), session.level());
  draw_arc(world, arcs.tap, faded(colors().lane(lane), 0.35F), 1.5F);
  draw_arc(world, arcs.full, faded(colors().lane(lane), 0.55F), 2);
  return drag_apex(context, lane, world.camera(), standing, arcs.apex);
}

void show_title(Context& context, int lane, Rect view) {
  const Session& session = context.lab.session();
  const Lane& shown = session.lane(lane);
  const Color plate = faded(colors().panel, 0.9F);
  Rect strip = view.inset(8, 8).take_top(28);

  const std::string score = text("lane.score", {shown.coins().size(), shown.deaths()});
  const Rect score_box = strip.take_right(text_width(score, Font::Small) + 18);
  fill(score_box, plate, 7);
  draw_text(score_box, score, colors().muted, Font::Small, Align::Center);

  const std::string title = lane_title(context, lane);
  const bool leads = session.leader() == lane;
  const std::string role = session.lane_count() == 1 ? "" : text(leads ? "lane.leads" : "lane.follows");
  const float role_width = role.empty() ? 0 : text_width(role, Font::Small) + 8;
  Rect box = strip.take_left(std::min(strip.width() - 6, text_width(title, Font::Bold) + role_width + 40));
  const Pointer pointer = sense(lane_id(lane, "lead"), box);
  if (pointer.clicked && !leads) context.lab.lead(lane);
  fill(box, pointer.hovered && !leads ? colors().field : plate, 7);
  draw_badge(box.take_left(28).center(), lane);
  box = box.inset(2, 0);
  draw_text(box.take_right(role_width + 4), role, leads ? colors().lane(lane) : colors().muted, Font::Small,
            Align::Center);
  draw_text(box, title, colors().text, Font::Bold);
  if (pointer.hovered && !leads) {
    const std::string hint = text("lane.lead_hint");
    draw_tag({view.min.x + 15 + text_width(hint, Font::Small) / 2, box.max.y + 24}, hint, colors().panel,
             colors().text);
  }
}

}  // namespace

bool lane_overlay(Context& context, int lane, LaneWorld& world) {
  const engine::Camera& camera = world.camera();
  const Rect view{to_imgui(camera.viewport.corner), to_imgui(camera.viewport.corner + camera.viewport.size)};
  begin_area(lane_id(lane, "view").c_str(), view,
             ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  draw_signs(context, camera, view);
  const bool dragging = show_arcs(context, lane, world);
  const Lane& shown = context.lab.session().lane(lane);
  if (shown.state().status == Status::Finished) {
    draw_tag(on_screen(camera, shown.state().position + Vec2{zero, one * 2}), text("lane.goal"), colors().on_accent,
             colors().success);
  }
  show_title(context, lane, view);
  end_area();
  return dragging;
}

}  // namespace jumplab::ui
