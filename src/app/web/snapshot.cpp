#include "app/web/snapshot.h"

#include "formats/tuning_json.h"
#include "game/factories.h"
#include "lab/report.h"
#include "ui/widgets.h"

namespace jumplab {
namespace {

Json report_lane(const Lab& lab, int index, std::span<const LaneWorld> worlds) {
  const Lane& lane = lab.session().lane(index);
  Json json = report_motion(lane);
  json["ticks"] = lane.ticks();
  json["deaths"] = lane.deaths();
  json["coins"] = lane.coins().size();
  json["tuning"] = Json::parse(tuning_to_json(lab.named(index)));
  if (index < std::ssize(worlds)) {
    const engine::Camera& camera = worlds[static_cast<std::size_t>(index)].camera();
    const glm::vec2 feet = to_glm(lane.position_at(lab.session().now()));
    json["drawn"] = {{"x", feet.x}, {"y", feet.y}};
    json["camera"] = {{"x", camera.center.x}, {"y", camera.center.y}, {"scale", camera.scale}};
  }
  return json;
}

// The result at the recording's end, as `jumplab-cli replay` gives it.
Json report_recording(Timeline timeline) {
  timeline.seek(timeline.end());
  return report_result(timeline.session());
}

}  // namespace

std::string snapshot_json(const App& app) {
  const Lab& lab = app.playground().context().lab;
  const Session& session = lab.session();
  Json json{
      {"frame", app.frames()},
      {"mode", lab.mode() == Mode::Live ? "live" : "replay"},
      {"demo", lab.is_demo()},
      {"dark", ui::is_dark()},
      {"typing", ImGui::GetIO().WantTextInput},
      {"fallingBehind", lab.falling_behind()},
      {"time", static_cast<double>(session.now()) / micros_per_second},
      {"leader", session.leader()},
      {"autoRejoin", session.auto_rejoin()},
      {"recording", report_recording(lab.timeline())},
      {"held", Json::array()},
  };
  for (std::size_t i = 0; i < button_names.size(); ++i) {
    if (session.held().has(static_cast<Button>(i))) json["held"].push_back(button_names[i]);
  }
  for (int lane = 0; lane < session.lane_count(); ++lane)
    json["lanes"].push_back(report_lane(lab, lane, app.playground().worlds()));
  for (const auto& [id, box, visible] : ui::placed_widgets()) {
    json["widgets"][id] = {
        {"x", box.min.x}, {"y", box.min.y}, {"width", box.width()}, {"height", box.height()}, {"visible", visible}};
  }
  return json.dump();
}

}  // namespace jumplab
