#include "game/preferences.h"

#include "assets/fields.h"
#include "game/bindings.h"
#include "text/text.h"

namespace jumplab {
namespace {

using namespace engine;

constexpr const char* folder = "settings";

Preferences parse_preferences(std::string_view json) {
  const Json document = parse_json(json);
  const Field root(document);
  Preferences read{static_cast<float>(root["volume"].number(0, 1)), root["muted"].flag(false)};
  if (root["reduced_motion"].is_given()) read.reduced_motion = root["reduced_motion"].flag(false);
  for (const Field& entry : root["rebindings"].entries()) {
    const auto action =
        static_cast<unsigned>(std::ranges::find(action_names, entry["action"].words()) - action_names.begin());
    const Source source{static_cast<Device>(entry["device"].whole(0, 2)),
                        entry["code"].whole(0, SDL_NUM_SCANCODES - 1)};
    if (action < action_names.size()) read.rebindings.push_back({action, source, entry["web_code"].words("")});
  }
  return read;
}

}  // namespace

std::vector<Binding> Preferences::bindings() const {
  std::vector<Binding> all = default_bindings();
  for (const Binding& binding : rebindings) rebind(all, binding);
  return all;
}

void Preferences::add_rebinding(const Binding& binding) {
  const std::vector<Binding> before = bindings();
  rebindings.push_back(binding);
  if (bindings() == before) rebindings.pop_back();
}

Preferences load_preferences(Storage& storage) {
  try {
    const std::vector<std::string> stored = storage.read_all(folder);
    return stored.empty() ? Preferences{} : parse_preferences(stored.front());
  } catch (const InputError&) {
    return {};
  }
}

void save_preferences(const Preferences& preferences, Storage& storage) {
  Json json{{"jumplab", 1}, {"volume", preferences.volume}, {"muted", preferences.muted}};
  if (preferences.reduced_motion) json["reduced_motion"] = *preferences.reduced_motion;
  for (const auto& [action, source, web_code] : preferences.rebindings) {
    json["rebindings"].push_back({{"action", action_names[action]},
                                  {"device", static_cast<int>(source.device)},
                                  {"code", source.code},
                                  {"web_code", web_code}});
  }
  storage.write(folder, "settings", json.dump());
}

}  // namespace jumplab
