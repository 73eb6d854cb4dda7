#include "ui/debug_overlay.h"

#include "text/text.h"
#include "ui/widgets.h"

namespace jumplab::ui {
namespace {

constexpr float line_height = 15;
constexpr float width = 176;

struct Line {
  std::string key;  // in the catalogue
  std::vector<std::string> values;
  bool stands_out = false;
};

// Each table goes under the last, or beside it when there is no room there.
void draw_table(const std::vector<Line>& lines, ImVec2& corner, Rect box) {
  const ImVec2 size(width, line_height * static_cast<float>(lines.size()) + 10);
  if (corner.y + size.y > box.max.y && corner.y > box.min.y) corner = {corner.x + width + 4, box.min.y};
  Rect plate{corner, corner + size};
  corner.y += size.y + 4;
  fill(plate, colors().panel, 6);
  plate = plate.inset(8, 5);
  for (const auto& [key, values, stands_out] : lines) {
    Rect row = plate.take_top(line_height);
    const Color color = stands_out ? colors().accent : colors().text;
    std::string all;
    for (const std::string& value : values) all += (all.empty() ? "" : " ") + value;
    place_label(key, row, all);
    Rect cells = row.take_right(44 * static_cast<float>(values.size()));
    for (const std::string& value : values) draw_text(cells.take_left(44), value, color, Font::Small, Align::Right);
    draw_text(row, text(key), stands_out ? color : colors().muted, Font::Small);
  }
}

// The stages that changed the velocity stand out.
std::vector<Line> stage_lines(const Lane& lane, const Level& level) {
  constexpr std::array keys = {"stage.start",    "stage.moves",   "stage.run",      "stage.jump",
                               "stage.jump_cut", "stage.gravity", "stage.collision"};
  const StageSpeeds speeds = lane.last_stages(level);
  const auto per_second = [&](Fixed speed) { return format_fixed(speed.to_double() * lane.tick_rate(), 2); };
  std::vector<Line> lines{{"debug.velocity", {"x", "y"}}};
  for (std::size_t i = 0; i < speeds.size(); ++i)
    lines.push_back({keys[i], {per_second(speeds[i].x), per_second(speeds[i].y)}, i > 0 && speeds[i] != speeds[i - 1]});
  return lines;
}

}  // namespace

void debug_overlay(Rect box, const engine::Engine& engine, std::size_t entities, const Lane& lane, const Level& level) {
  const engine::SpriteBatch::Counts& counts = engine.last_counts();
  std::vector<Line> times{{"debug.systems", {"ms"}}};
  for (const engine::Profile::Entry& entry : engine.profile.entries())
    times.push_back({std::string(entry.name), {format_fixed(entry.seconds * 1000, 3)}});

  box.take_top(68);
  box = box.inset(8, 4);
  ImVec2 corner = box.min;
  redirect_canvas(ImGui::GetForegroundDrawList());
  draw_table({{"debug.frame_rate", {format_fixed(engine.profile.frames_per_second(), 0)}},
              {"debug.entities", {std::to_string(entities)}},
              {"debug.drawn", {std::to_string(counts.drawn)}},
              {"debug.culled", {std::to_string(counts.culled)}},
              {"debug.draw_calls", {std::to_string(counts.draw_calls)}}},
             corner, box);
  draw_table(stage_lines(lane, level), corner, box);
  draw_table(times, corner, box);
  redirect_canvas(nullptr);
}

}  // namespace jumplab::ui
