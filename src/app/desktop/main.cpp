// The desktop program. It opens the same links and files as the page.
#include <CLI/CLI.hpp>
#include <iostream>

#include "app/app.h"
#include "app/desktop/asset_watch.h"
#include "app/desktop/desktop.h"
#include "text/files.h"

namespace {

using namespace jumplab;

// SDL hands out text that the receiver must free.
std::string take(char* text) {
  std::string copy = text != nullptr ? text : "";
  SDL_free(text);
  return copy;
}

void open(App& app, const std::string& file_or_link, bool announce) {
  app.playground().context().attempt([&] { app.open(read_file_or_link(file_or_link), announce); });
}

void run(const std::vector<std::string>& arguments, const std::string& assets, bool runner) {
  Desktop desktop;
  App app(desktop);
  SDL_SetWindowMinimumSize(app.engine().window.handle(), 480, 400);
  SDL_GL_SetSwapInterval(1);
  for (const std::string& argument : arguments) {
    open(app, argument, /*announce=*/false);
    if (argument.ends_with(".json")) ++app.playground().context().chosen_lane;
  }
  if (runner) app.go_to(Screen::Runner);
  AssetWatch watch(assets.empty() ? JUMPLAB_ASSETS : assets, /*load_now=*/!assets.empty());

  const auto on_event = [&](const SDL_Event& event) {
    if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) open(app, take(event.drop.file), true);
    const bool pastes = event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_v &&
                        (event.key.keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0;
    if (pastes && !ImGui::GetIO().WantTextInput) app.paste(take(SDL_GetClipboardText()));
  };
  const App::Extras extras{on_event, [&](ui::Rect& box) { desktop.show(app, box); }};
  while (!app.engine().quit_requested()) {
    const double start = engine::seconds_now();
    watch.poll(app.engine().assets, desktop, start);
    app.frame(start, extras);
    if (engine::seconds_now() - start < 0.002) SDL_Delay(2);  // nothing waited for the display
  }
}

}  // namespace

int main(int argc, char** argv) {
  try {
    CLI::App options("A playground for platformer movement.", "jumplab");
    std::vector<std::string> arguments;
    options.add_option("open", arguments,
                       "A link or a replay file; tuning files, one for each lane; or an Aseprite PNG and JSON");
    std::string assets;
    options.add_option("--assets", assets, "A folder of assets to load and watch")->check(CLI::ExistingDirectory);
    const CLI::Option* runner = options.add_flag("--runner", "Start in the endless runner");
    CLI11_PARSE(options, argc, argv);
    run(arguments, assets, runner->count() > 0);
    return 0;
  } catch (const std::exception& error) {
    std::cerr << text("error.no_window", {error.what()}) << '\n';
    return 1;
  }
}
