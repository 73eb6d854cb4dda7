#include "ui/toolbar.h"

#include <functional>

#include "formats/built_in_levels.h"
#include "formats/link.h"
#include "ui/widgets.h"

namespace jumplab::ui {
namespace {

struct Tool {
  float width;
  std::function<void(Rect)> show;
};

Tool action_tool(const char* key, bool lit, const std::function<void()>& action) {
  return {button_width(text(key)) - 4, [=](Rect box) {
            if (button(key, box, text(key), lit ? Emphasis::Strong : Emphasis::Normal)) action();
          }};
}

Tool menu_tool(const char* id, const std::string& label, float width, float menu_width,
               const std::function<void()>& items) {
  return {width, [=](Rect box) {
            if (!begin_menu(id + std::string(".menu"), box, button(id, box, label, Emphasis::Normal, Icon::ChevronDown),
                            menu_width))
              return;
            items();
            end_menu();
          }};
}

Tool menu_tool(const char* key, float menu_width, const std::function<void()>& items) {
  return menu_tool(key, text(key), button_width(text(key), Icon::ChevronDown) - 6, menu_width, items);
}

void playback_buttons(Lab& lab, Rect box) {
  Transport& transport = lab.transport();
  const bool paused = lab.mode() == Mode::Paused;
  const float width = box.width() / 4;
  if (button("rewind", box.take_left(width), "", Emphasis::Quiet, Icon::Rewind))
    transport.scrub_to(transport.loop().value_or(TimeSpan{}).from);
  ImGui::PushButtonRepeat(true);
  if (button("step.back", box.take_left(width), "", Emphasis::Quiet, Icon::ChevronLeft)) transport.step(-1);
  if (button("step.forward", box.take_right(width), "", Emphasis::Quiet, Icon::ChevronRight)) transport.step(1);
  ImGui::PopButtonRepeat();
  if (button("pause", box, "", paused ? Emphasis::Strong : Emphasis::Normal, paused ? Icon::Play : Icon::Pause))
    lab.toggle_pause();
}

Tool speed_tool(Transport& transport) {
  const auto name = [](double speed) { return format_number(speed) + "×"; };
  const std::string label = name(transport.speed());
  return menu_tool("speed", label, button_width(label, Icon::ChevronDown) - 6, 120, [&transport, name] {
    for (const double speed : {1.0, 0.5, 0.25, 0.1}) {
      if (menu_item("speed." + format_number(speed), next_row(menu_row_height), name(speed), {},
                    speed == transport.speed()))
        transport.set_speed(speed);
    }
  });
}

Tool station_tool(Lab& lab) {
  const auto name = [&lab](int station) {
    return text("station.sign", {station + 1, station_name(lab.level_source(), station)});
  };
  const float width = ImGui::GetIO().DisplaySize.x < 700 ? 140 : 160;  // on a phone, wider would cost a row
  return menu_tool("stations", name(lab.station()), width, 250, [&lab, name] {
    std::vector<std::string> titles;
    for (const BuiltInLevel& level : built_in_levels()) titles.push_back(level.title());
    const auto current =
        std::ranges::find(built_in_levels(), lab.level_source(), &BuiltInLevel::source) - built_in_levels().begin();
    const std::optional<int> chosen = segments("level", next_row(32).inset(0, 2), titles, static_cast<int>(current));
    if (chosen && *chosen != current) lab.change_level(built_in_levels()[static_cast<std::size_t>(*chosen)].source());

    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(lab.session().level().stations().size()), menu_row_height);
    while (clipper.Step()) {
      for (int station = clipper.DisplayStart; station < clipper.DisplayEnd; ++station) {
        const std::string id = "station." + std::to_string(station + 1);
        if (menu_item(id, next_row(menu_row_height), name(station), {}, station == lab.station())) lab.go_to(station);
      }
    }
  });
}

void view_items(Context& context) {
  const auto row = [](const char* key, bool& on) { toggle_row(key, next_row(menu_row_height).inset(8, 0), on); };
  row("view.ghosts", context.view.ghosts);
  row("view.trails", context.view.trails);
  row("view.arcs", context.view.arcs);
  row("view.notes", context.view.notes);
  bool automatic = context.lab().session().auto_rejoin();
  row("view.auto_rejoin", automatic);
  if (automatic != context.lab().session().auto_rejoin()) context.lab().set_auto_rejoin(automatic);
}

void recording_items(Context& context) {
  const auto link = [&] { return context.host->link_to(context.lab().timeline().with_checks()); };
  if (menu_command("recording.copy")) context.share(link(), "replay.jumplab", text("notice.recording_copied"));
  if (menu_command("recording.save"))
    context.attempt([&] { context.host->save_file("replay.jumplab", link() + '\n'); });
  if (menu_command("recording.open")) context.host->pick_file();
  if (menu_command("recording.clear")) context.lab().clear_recording();
}

std::vector<Tool> tools_for(Context& context, bool plots_shown) {
  Lab& lab = context.lab();
  const Tool restart = action_tool("toolbar.restart", false, [&lab] { lab.go_to(lab.station()); });
  if (context.is_blind()) return {station_tool(lab), restart};

  std::vector<Tool> tools = {
      {108, [&lab](Rect box) { playback_buttons(lab, box); }},
      speed_tool(lab.transport()),
      action_tool("toolbar.loop", lab.transport().loop().has_value(), [&lab] { lab.transport().toggle_loop(); }),
      action_tool("toolbar.plots", plots_shown, [&context, plots_shown] { context.view.plots = !plots_shown; }),
      menu_tool("toolbar.recording", 250, [&context] { recording_items(context); }),
      menu_tool("toolbar.view", 250, [&context] { view_items(context); }),
  };
  if (context.experiment == nullptr) tools.push_back(station_tool(lab));
  tools.push_back(restart);
  if (context.lane_count() > 1) tools.push_back(action_tool("toolbar.rejoin", false, [&lab] { lab.rejoin(); }));
  return tools;
}

}  // namespace

void toolbar(Context& context, Rect& box, bool plots_shown) {
  constexpr float margin = 8;
  const bool cramped = box.height() < 280;  // as on a small phone on its side
  const float gap = cramped ? 3 : 5;
  const float tool_height = cramped ? 22 : 28;
  const std::vector<Tool> tools = tools_for(context, plots_shown);

  std::vector<ImVec2> corners;
  ImVec2 next(margin, gap);
  for (const Tool& tool : tools) {
    if (next.x > margin && next.x + tool.width > box.width() - gap) next = {margin, next.y + tool_height + gap};
    corners.push_back(next);
    next.x += tool.width + gap;
  }

  const Rect strip = box.take_bottom(next.y + tool_height + gap);
  begin_area("toolbar", strip, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  for (std::size_t i = 0; i < tools.size(); ++i) {
    tools[i].show({strip.min + corners[i], strip.min + corners[i] + ImVec2(tools[i].width, tool_height)});
  }
  end_area();
}

}  // namespace jumplab::ui
