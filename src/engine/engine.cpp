#include "engine/engine.h"

#include <utility>

#include "embedded/asset_atlas.h"
#include "embedded/asset_index.h"
#ifndef __EMSCRIPTEN__
#include "embedded/asset_sounds.h"
#endif

namespace jumplab::engine {

Engine::Engine(const char* title, glm::ivec2 size, std::vector<Binding> bindings)
    : window(title, size), controls(std::move(bindings)) {
  assets.load(embedded::asset_index, embedded::asset_atlas);
#ifndef __EMSCRIPTEN__  // a page fetches them after its first frame
  assets.load_sounds(embedded::asset_sounds);
#endif
}

float Engine::begin_frame(double now, const std::function<Claims(const SDL_Event&)>& interface) {
  controls.begin_frame(now);
  const double ticks_origin = seconds_now() - SDL_GetTicks() / 1000.0;
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    controls.handle(event, ticks_origin + event.common.timestamp / 1000.0, interface ? interface(event) : Claims{});
    quit_requested_ = quit_requested_ || event.type == SDL_QUIT;
  }
  if (!controls.events().empty()) speaker.wake();

  const double seconds = std::clamp(now - std::exchange(last_frame_, now), 0.0, 0.25);
  profile.end_frame(seconds);
  return static_cast<float>(seconds);
}

void Engine::begin_view(const Camera& camera, Color background) {
  batch.begin(camera, window.begin_viewport(camera.viewport, background));
}

void Engine::end_frame() {
  last_counts_ = batch.take_counts();
  window.present();
}

}  // namespace jumplab::engine
