#include "ui/lane_overlay.h"

#include "analysis/arcs.h"
#include "formats/built_in_levels.h"
#include "text/strings.h"
#include "ui/lane_history.h"
#include "ui/lane_title.h"
#include "ui/widgets.h"

namespace jumplab::ui {
namespace {

ImVec2 on_screen(const engine::Camera& camera, Vec2 point) {
  return to_imgui(camera.to_window(jumplab::to_glm(point)));
}

void draw_signs(const Context& context, const engine::Camera& camera, Rect view) {
  const std::span<const Cell> stations = context.lab().session().level().stations();
  if (stations.size() < 2) return;
  for (int index = 0; const Cell station : stations) {
    const ImVec2 place = on_screen(camera, feet_at(station)) + ImVec2(0, camera.scale * 0.2F + 10);
    if (place.x > view.min.x - 100 && place.x < view.max.x + 100) {
      const std::string sign = text("station.sign", {index + 1, station_name(context.lab().level_source(), index)});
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

double run_up_gain(Context& context, int lane) {
  const Measurements& measured = context.measured(lane);
  return measured.run_jump_height.value_or(1) / measured.full_jump_height.value_or(1);
}

bool drag_apex(Context& context, int lane, const engine::Camera& camera, const State& standing, Vec2 apex) {
  const ImVec2 handle = on_screen(camera, apex);
  const Pointer pointer = sense(lane_id(lane, "apex"), Rect::around(handle, {26, 26}));
  if (pointer.held && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 2)) {
    const glm::vec2 offset = camera.to_world(to_glm(ImGui::GetMousePos())) - jumplab::to_glm(standing.position);
    context.edit(lane, with_apex_at(context.tuning(lane), offset.x * static_cast<float>(standing.facing),
                                    offset.y / run_up_gain(context, lane)));
  }

  const Color color = colors().lane(lane);
  const bool lit = pointer.hovered || pointer.held;
  if (lit) canvas().AddCircleFilled(handle, 12, faded(color, 0.25F));
  canvas().AddCircleFilled(handle, 6.5F, color);
  canvas().AddCircleFilled(handle, 4, colors().sky);
  if (lit || context.lab().session().quiet_for() > micros_per_second / 4) {
    const Tuning& tuning = context.tuning(lane);
    const std::string figures =
        text(pointer.held ? "lane.apex" : "lane.apex_hint",
             {format_number(tuning[Param::JumpHeight], 2), format_number(tuning[Param::TimeToApex], 2)});
    draw_tag(handle - ImVec2(0, 11), figures, colors().muted, faded(colors().sky, 0.85F));
  }
  return pointer.held;
}

bool show_arcs(Context& context, const Shot& shot, int lane, LaneWorld& world) {
  const Session& session = context.lab().session();
  const Lane& shown = session.lane(lane);
  if (!shown.tuning().is_on(Param::UseJump) || shown.state().status != Status::Playing) return false;

  // In the air, the arcs stay where the feet left the ground, to hold the real jump against.
  State standing = shown.last_standing();
  if (shown.state().grounded) standing.position.x = shot.feet(lane).x;
  settle(standing, shown.rules(), session.level());
  if (!standing.grounded) standing = shown.last_standing();
  if (!standing.grounded || shown.state().move != Move::Free) return false;

  standing.clock = shown.state().clock;
  const Arcs arcs = predict_arcs(standing, shown.tuning(), shown.rules(), session.level(), run_up_gain(context, lane));
  draw_arc(world, arcs.tap, faded(colors().lane(lane), 0.35F), 1.5F);
  draw_arc(world, arcs.full, faded(colors().lane(lane), 0.55F), 2);
  return drag_apex(context, lane, world.camera(), standing, arcs.apex);
}

// A catalogue key, which has a shorter wording under "<key>_short".
std::optional<std::string> hint_for(const Lab& lab) {
  if (lab.falling_behind()) return "hint.slow";
  if (lab.is_demo() && lab.mode() == Mode::Replay && !lab.transport().loop()) return "hint.demo";
  if (lab.transport().loop()) return lab.mode() == Mode::Paused ? "hint.loop_paused" : "hint.loop";
  if (lab.mode() != Mode::Live) return lab.mode() == Mode::Paused ? "hint.paused" : "hint.replay";
  if (lab.transport().now() < 12 * micros_per_second) return "hint.keys";
  return std::nullopt;
}

// Returns the space that it took.
std::vector<Rect> show_hint(const Context& context, Rect view) {
  const std::optional<std::string> key = context.is_blind() ? std::nullopt : hint_for(context.lab());
  if (!key) return {};
  // A second line would hide the character, and so would a long one in a low view.
  const bool fits = view.height() >= 64 && text_width(text(*key), Font::Small) + 1 <= view.width() - 16;
  const std::string hint = text(fits ? *key : *key + "_short");
  const float width = std::min(text_width(hint, Font::Small) + 1, view.width() - 16);
  const Rect box = view.take_bottom(paragraph_height(hint, width) + 8).take_right(width + 16);
  fill(box, faded(colors().panel, 0.94F), 6);
  draw_paragraph(box.inset(8, 0), hint, context.lab().falling_behind() ? colors().danger : colors().text);
  place_label("hint", box, hint);
  return {box};
}

// A station that needs a move which the leader lacks offers to switch it on.
void offer_missing_move(Context& context, Rect view) {
  const int leader = context.lab().session().leader();
  const Station* station = find_station(context.lab().level_source(), context.lab().station());
  if (station == nullptr || context.is_blind()) return;
  const auto missing =
      std::ranges::find_if(station->needs, [&](Param id) { return !context.tuning(leader).is_on(id); });
  if (missing == station->needs.end()) return;
  const std::string label = text("station.turn_on", {lower_case(parameter(*missing).label), look_of(leader).letter});
  if (button("station.turn_on", view.take_top(32).inset(0, 2).take_left(button_width(label)), label,
             Emphasis::Strong)) {
    context.edit(leader, Tuning(context.tuning(leader)).set(*missing, 1));
  }
}

// A ghost that is out of sight leaves its letter at the nearest edge.
void point_to_ghost(ImVec2 place, int lane, Rect view) {
  const Rect reach = view.inset(12, 12);
  const ImVec2 nearest(std::max(reach.min.x, std::min(place.x, reach.max.x)),
                       std::max(reach.min.y, std::min(place.y, reach.max.y)));
  if (std::abs(nearest.x - place.x) + std::abs(nearest.y - place.y) > 40)
    draw_badge(nearest - ImVec2(0, 22 * static_cast<float>(lane)), lane);
}

}  // namespace

bool lane_overlay(Context& context, const Shot& shot, LaneWorld& world, bool with_hint) {
  const engine::Camera& camera = world.camera();
  Rect view{to_imgui(camera.viewport.corner), to_imgui(camera.viewport.corner + camera.viewport.size)};
  begin_area(lane_id(world.lanes().front(), "view").c_str(), view,
             ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  draw_signs(context, camera, view);
  view = view.inset(7, 6);

  // Arcs, dots and call-outs would all give a blind test away.
  const ViewOptions options =
      context.is_blind() ? ViewOptions{.trails = false, .arcs = false, .notes = false} : context.view;
  const bool ghosts = world.lanes().size() > 1;
  bool dragging = false;
  for (const int lane : world.lanes()) {
    const bool in_hand = !ghosts || lane == std::min(context.chosen_lane, context.lane_count() - 1);
    if (options.arcs && in_hand && context.experiment == nullptr) dragging |= show_arcs(context, shot, lane, world);
    if (ghosts) point_to_ghost(on_screen(camera, shot.feet(lane)), lane, view);
    if (shot.session.lane(lane).state().status != Status::Finished) continue;
    draw_tag(on_screen(camera, shot.feet(lane) + Vec2{zero, one * 2}), text("lane.goal"), colors().on_accent,
             colors().success);
  }
  if (options.trails) draw_trails(context, world);

  if (context.is_blind()) {
    draw_tag({view.center().x, view.min.y + 24}, context.lab().named(0).name, colors().on_accent, colors().accent);
  } else {
    for (const int lane : world.lanes()) show_lane_title(context, lane, view, /*with_score=*/!ghosts);
  }
  if (std::ranges::count(world.lanes(), shot.session.leader()) > 0) offer_missing_move(context, view);
  const std::vector<Rect> hint = with_hint ? show_hint(context, view) : std::vector<Rect>{};
  if (options.notes) draw_call_outs(context, world, view, hint);
  end_area();
  return dragging;
}

}  // namespace jumplab::ui
