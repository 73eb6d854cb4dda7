#include "app/web/snapshot.h"

#include <entt/entity/registry.hpp>

#include "formats/tuning_json.h"
#include "lab/report.h"
#include "ui/widgets.h"

namespace jumplab {
namespace {

Json report_look(const World& world, int lane) {
  const entt::registry& entities = world.entities();
  for (auto [entity, actor, transform, sprite, animator] :
       entities.view<const Actor, const engine::Transform, const engine::Sprite, const engine::Animator>().each()) {
    if (actor.lane != lane) continue;
    const std::vector<engine::Animation>& animations = sprite.sheet->animations;
    const auto playing = static_cast<std::size_t>(animator.animation);
    return {{"sheet", sprite.sheet->name},
            {"animation", playing < animations.size() ? animations[playing].name : ""},
            {"frame", sprite.frame},
            {"scaleX", transform.scale.x},
            {"scaleY", transform.scale.y},
            {"rotation", transform.rotation},
            {"particles", entities.view<const engine::Particle>().size()}};
  }
  return {};
}

Json report_run(const Run& run) {
  Json json = report_result(run);
  json.update(report_motion(run.lane()));
  json["x"] = json["x"].get<double>() + run.origin();
  return json;
}

Json report_runner(const RunnerGame& game) {
  const Runner& runner = game.runner();
  const std::optional<Ghost>& ghost = runner.ghost();
  const std::optional<RunnerMenu>& menu = game.menu();
  Json json = report_run(runner.run());
  json["phase"] = std::array{"ready", "playing", "paused", "over"}[static_cast<std::size_t>(runner.phase())];
  json["seed"] = runner.run().race().seed;
  json["tuning"] = runner.run().race().named.name;
  json["best"] = runner.best();
  json["ghost"] = ghost ? report_run(ghost->run()) : Json();
  json["selected"] = menu ? Json(key_of(menu->selected())) : Json();
  return json;
}

Json report_lane(const Lab& lab, int index, std::span<const LaneWorld> worlds) {
  const Lane& lane = lab.session().lane(index);
  Json json = report_motion(lane);
  json["ticks"] = lane.ticks();
  json["deaths"] = lane.deaths();
  json["coins"] = lane.coins().size();
  json["tuning"] = Json::parse(tuning_to_json(lab.named(index)));
  json["saved"] = lane.tally().saved();
  json["lost"] = lane.tally().lost;
  for (const LaneWorld& world : worlds) {
    if (std::ranges::count(world.lanes(), index) == 0) continue;
    const engine::Camera& camera = world.camera();
    const glm::vec2 feet = to_glm(Shot{lab.session(), lab.mode() == Mode::Paused, 0, 0}.feet(index));
    json["drawn"] = {{"x", feet.x}, {"y", feet.y}};
    json["look"] = report_look(world.world(), index);
    json["camera"] = {{"x", camera.center.x}, {"y", camera.center.y}, {"scale", camera.scale}};
  }
  return json;
}

Json report_span(TimeSpan span) { return {{"from", to_seconds(span.from)}, {"to", to_seconds(span.to)}}; }

// The result at the recording's end, as `jumplab-cli replay` gives it.
Json report_recording(Timeline timeline) {
  timeline.seek(timeline.end());
  return report_result(timeline.session());
}

}  // namespace

std::string snapshot_json(const App& app) {
  const Lab& lab = app.playground().context().lab();
  const Session& session = lab.session();
  const engine::Speaker& speaker = app.studio().engine->speaker;
  const std::optional<RunnerGame>& game = app.runner().game();
  Json json{
      {"frame", app.frames()},
      {"screen", app.screen() == Screen::Runner ? "runner" : "playground"},
      {"runner", game ? report_runner(*game) : Json()},
      {"entities", app.count_entities()},
      {"sound",
       {{"awake", speaker.is_awake()},
        {"muted", speaker.is_muted()},
        {"volume", speaker.volume()},
        {"played", speaker.sounds_played()}}},
      {"mode", std::array{"live", "replay", "paused"}[static_cast<std::size_t>(lab.mode())]},
      {"demo", lab.is_demo()},
      {"dark", ui::is_dark()},
      {"typing", ImGui::GetIO().WantTextInput},
      {"fallingBehind", lab.falling_behind()},
      {"time", to_seconds(session.now())},
      {"duration", to_seconds(lab.timeline().end())},
      {"hash", report_result(session)["hash"]},
      {"window", report_span(app.playground().context().window)},
      {"loop", lab.transport().loop() ? report_span(lab.transport().loop().value_or(TimeSpan{})) : Json()},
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
  for (const auto& [id, box, visible, label] : ui::placed_widgets()) {
    json["widgets"][id] = {
        {"x", box.min.x}, {"y", box.min.y}, {"width", box.width()}, {"height", box.height()}, {"visible", visible}};
    if (!label.empty()) json["widgets"][id]["text"] = label;
  }
  return json.dump();
}

}  // namespace jumplab
