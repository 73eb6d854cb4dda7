#include "ui/collision_bench.h"

#include <cmath>
#include <glm/geometric.hpp>

#include "engine/camera.h"
#include "text/text.h"
#include "ui/columns.h"
#include "ui/widgets.h"

namespace jumplab::ui {

using namespace shapes;

namespace {

constexpr Point world_size{16, 11};
constexpr float handle_reach = 3;
constexpr std::array fit_keys = {"fit.circle", "fit.aabb", "fit.several", "fit.oriented", "fit.exact"};

std::string key_of(Fit fit) { return fit_keys[static_cast<std::size_t>(fit)]; }
Color color_of(std::size_t body) { return colors().lanes[body]; }
std::string two_places(float value) { return format_fixed(value, 2); }

Polygon slab(Point min, Point max) { return {min, {max.x, min.y}, max, {min.x, max.y}}; }

Body rocket() {
  return {.parts = {{{-2.2F, -0.9F}, {-1.2F, -0.4F}, {-1.2F, 0.4F}, {-2.2F, 0.9F}},
                    slab({-1.2F, -0.4F}, {0, 0.4F}),
                    slab({0, -0.4F}, {1.2F, 0.4F}),
                    {{1.2F, -0.4F}, {2.3F, 0}, {1.2F, 0.4F}}},
          .position = {6.3F, 6.4F},
          .angle = 0.7F};
}

Body boot() {
  return {.parts = {slab({-1.6F, -0.4F}, {-0.5F, 1.8F}),
                    slab({-1.6F, -1.4F}, {0.4F, -0.4F}),
                    {{0.4F, -1.4F}, {1.9F, -1.4F}, {1.7F, -0.8F}, {0.4F, -0.4F}}},
          .position = {9.4F, 4.3F},
          .angle = -0.15F};
}

bool is_under(const Body& body, Point point) {
  const Polygon speck = slab(point - 0.15F, point + 0.15F);
  return std::ranges::any_of(outlines(body, Fit::Exact),
                             [&](const Polygon& part) { return collide(part, speck).has_value(); });
}

void heading_row(const char* key) {
  draw_text(next_row(30).inset(Columns::margin, 0), text(key), colors().text, Font::Bold);
}

void reading_row(const std::string& id, const std::string& label, const std::string& value, Color color) {
  Rect row = next_row(22).inset(Columns::margin, 0);
  place_label(id, row, value);
  draw_text(row.take_right(text_width(value)), value, color);
  draw_text(row, label, colors().text, Font::Small);
}

}  // namespace

struct CollisionBench::View {
  engine::Camera camera;

  ImVec2 at(Point point) const { return to_imgui(camera.to_window(point)); }
  Point pointer() const { return glm::clamp(camera.to_world(to_glm(ImGui::GetMousePos())), Point(0), world_size); }

  // The window's y is down, which turns the corners into the clockwise order that ImGui wants.
  void draw(const Polygon& polygon, Color inside, Color edge, Point shift = {}) const {
    std::vector<ImVec2> corners(polygon.size());
    std::ranges::transform(polygon, corners.rbegin(), [&](Point corner) { return at(corner + shift); });
    canvas().AddConvexPolyFilled(corners.data(), static_cast<int>(corners.size()), inside);
    canvas().AddPolyline(corners.data(), static_cast<int>(corners.size()), edge, ImDrawFlags_Closed, 1.5F);
  }

  void arrow(Point from, Point to, Color color) const {
    canvas().AddLine(at(from), at(to), color, 2.5F);
    if (from == to) return;
    const Point back = glm::normalize(from - to) * (11 / camera.scale);
    const Point side(back.y / 2, -back.x / 2);
    canvas().AddTriangleFilled(at(to - back / 3.0F), at(to + back + side), at(to + back - side), color);
  }

  // Returns true while it is dragged.
  bool handle(const std::string& id, Point point, Color color) const {
    const Pointer state = sense(id, Rect::around(at(point), {28, 28}));
    canvas().AddCircleFilled(at(point), state.hovered || state.held ? 9 : 7, color);
    canvas().AddCircleFilled(at(point), 4, colors().sky);
    return state.held && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1);
  }
};

CollisionBench::CollisionBench() : bodies_{rocket(), boot()} {}

void CollisionBench::show_stage(Rect box) {
  begin_area("bench", box, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  fill(box, colors().sky);
  const View view{{{to_glm(box.min), to_glm(box.size())},
                   world_size / 2.0F,
                   std::max(1.0F, std::min(box.width() / world_size.x, box.height() / world_size.y))}};
  const glm::ivec2 first = glm::ceil(view.camera.center - view.camera.half_extent());
  const glm::ivec2 last = glm::floor(view.camera.center + view.camera.half_extent());
  for (int x = first.x; x <= last.x; ++x)
    fill({{view.at({x, 0}).x, box.min.y}, {view.at({x, 0}).x + 1, box.max.y}}, colors().grid);
  for (int y = first.y; y <= last.y; ++y)
    fill({{box.min.x, view.at({0, y}).y}, {box.max.x, view.at({0, y}).y + 1}}, colors().grid);

  if (sweeping_) draw_sweep(view);
  const bool hit = collide(bodies_[0], bodies_[1], fit_).has_value();
  for (std::size_t i = 0; i < bodies_.size(); ++i) {
    for (const Polygon& part : outlines(bodies_[i], Fit::Exact)) view.draw(part, color_of(i), color_of(i));
    const Color edge = hit ? colors().danger : colors().success;
    for (const Polygon& bound : outlines(bodies_[i], fit_)) view.draw(bound, faded(edge, 0.08F), edge);
  }
  if (fit_ == Fit::Aabb) draw_shadows(view, box);
  draw_contact(view);
  drag_bodies(view);
  draw_tag({box.center().x, box.min.y + 30}, text("bench.hint"), colors().muted, faded(colors().panel, 0.9F));
  end_area();
}

void CollisionBench::drag_bodies(const View& view) {
  if (sweeping_ && view.handle("bench.motion", bodies_[0].position + motion_, colors().text))
    motion_ = view.pointer() - bodies_[0].position;
  for (std::size_t i = 0; i < bodies_.size(); ++i) {
    Body& body = bodies_[i];
    const std::string name = look_of(static_cast<int>(i)).letter;
    const Point grip = body.to_world({handle_reach, 0});
    canvas().AddLine(view.at(body.position), view.at(grip), faded(color_of(i), 0.5F));
    if (view.handle("bench.turn." + name, grip, color_of(i))) {
      body.angle = std::atan2(view.pointer().y - body.position.y, view.pointer().x - body.position.x);
    }
    const Rect letter = Rect::around(view.at(body.to_world(i == 0 ? Point(-0.6F, 0) : Point(-1.05F, -0.9F))), {20, 20});
    draw_text(letter, name, colors().on_accent, Font::Bold, Align::Center);
    place_label("bench.body." + name, letter, name);
  }

  const Pointer pointer = sense("bench.floor", {ImGui::GetWindowPos(), ImGui::GetWindowPos() + ImGui::GetWindowSize()});
  if (!pointer.held) held_.reset();
  for (std::size_t i = 0; pointer.pressed && i < bodies_.size(); ++i) {
    if (!is_under(bodies_[i], view.pointer())) continue;
    held_ = i;
    grip_ = bodies_[i].position - view.pointer();
  }
  if (held_) bodies_[*held_].position = view.pointer() + grip_;
}

void CollisionBench::draw_sweep(const View& view) const {
  const std::optional<float> impact = time_of_impact(bodies_[0], motion_, bodies_[1], fit_);
  for (const Polygon& bound : outlines(bodies_[0], fit_)) {
    view.draw(swept_volume(bound, motion_), faded(color_of(0), 0.1F), faded(color_of(0), 0.3F));
    view.draw(bound, 0, faded(color_of(0), 0.6F), motion_);
    if (impact) view.draw(bound, faded(colors().danger, 0.15F), colors().danger, motion_ * *impact);
  }
  view.arrow(bodies_[0].position, bodies_[0].position + motion_, colors().text);
}

// The arrow is the normal times the depth. Moving the first body by it would just part them.
void CollisionBench::draw_contact(const View& view) const {
  const std::optional<Contact> contact = collide(bodies_[0], bodies_[1], fit_);
  if (!contact) return;
  const Point push = contact->normal * contact->depth;
  for (const Polygon& bound : outlines(bodies_[0], fit_)) view.draw(bound, 0, faded(colors().muted, 0.45F), push);
  view.arrow(bodies_[0].position, bodies_[0].position + push, colors().text);
}

// Each box's shadow on both axes: the four comparisons, as a picture.
void CollisionBench::draw_shadows(const View& view, Rect box) const {
  for (std::size_t i = 0; i < bodies_.size(); ++i) {
    const Polygon bound = outlines(bodies_[i], Fit::Aabb).front();
    const ImVec2 min = view.at(bound[0]);
    const ImVec2 max = view.at(bound[2]);
    const float offset = 8 + 10 * static_cast<float>(i);
    fill({{min.x, box.max.y - offset - 7}, {max.x, box.max.y - offset}}, color_of(i), 2);
    fill({{box.min.x + offset, max.y}, {box.min.x + offset + 7, min.y}}, color_of(i), 2);
  }
}

void CollisionBench::show_readings() {
  list_fits();
  list_comparisons();

  heading_row("bench.contact");
  const std::optional<Contact> contact = collide(bodies_[0], bodies_[1], fit_);
  const std::string none = text("bench.none");
  reading_row("bench.normal", text("bench.normal"),
              contact ? two_places(contact->normal.x) + ", " + two_places(contact->normal.y) : none, colors().text);
  reading_row("bench.depth", text("bench.depth"), contact ? two_places(contact->depth) : none, colors().text);

  heading_row("bench.sweep");
  toggle_row("bench.sweeping", next_row(26).inset(Columns::margin, 0), sweeping_);
  if (!sweeping_) return;
  Body arrived = bodies_[0];
  arrived.position += motion_;
  const bool hits_on_arrival = collide(arrived, bodies_[1], fit_).has_value();
  const std::optional<float> impact = time_of_impact(bodies_[0], motion_, bodies_[1], fit_);
  reading_row("bench.arrival", text("bench.arrival"), text(hits_on_arrival ? "bench.hit" : "bench.miss"),
              colors().text);
  const std::string swept = impact ? text("bench.hit_at", {format_number(100 * *impact, 0)}) : text("bench.miss");
  reading_row("bench.impact", text("bench.impact"), contact ? text("bench.hit_at_start") : swept, colors().text);
  if (contact) paragraph_row(text("bench.start_clear"), colors().muted);
  if (impact > 0.0F && !hits_on_arrival) paragraph_row(text("bench.tunnels"), colors().danger);
}

void CollisionBench::list_fits() {
  heading_row("bench.fits");
  const bool touching = collide(bodies_[0], bodies_[1], Fit::Exact).has_value();
  for (const Fit fit : all_fits) {
    const bool hit = collide(bodies_[0], bodies_[1], fit).has_value();
    const char* hit_key = touching ? "bench.hit" : "bench.false_hit";
    const std::string verdict = text(hit ? hit_key : "bench.miss");
    const Rect row = next_row(26).inset(4, 0);
    if (fit == fit_) fill(row, colors().field, 6);
    if (menu_item(key_of(fit), row, text(key_of(fit)), {}, fit == fit_)) fit_ = fit;
    draw_text(row.inset(8, 0), verdict, hit ? colors().danger : colors().success, Font::Regular, Align::Right);
    place_label(key_of(fit) + ".verdict", row, verdict);
  }
  paragraph_row(text("about." + key_of(fit_)), colors().muted);
}

void CollisionBench::list_comparisons() const {
  constexpr std::array questions = {"A.min.x < B.max.x", "B.min.x < A.max.x", "A.min.y < B.max.y", "B.min.y < A.max.y"};
  heading_row("bench.comparisons");
  for (std::size_t i = 0; const Comparison& comparison : compare_aabbs(bodies_[0], bodies_[1])) {
    const std::string answer = text(comparison.holds() ? "bench.true" : "bench.false",
                                    {two_places(comparison.min), two_places(comparison.max)});
    reading_row("bench.comparison." + std::to_string(i), questions[i], answer,
                comparison.holds() ? colors().danger : colors().success);
    ++i;
  }
}

}  // namespace jumplab::ui
