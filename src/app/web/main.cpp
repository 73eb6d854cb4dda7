// The page's entry points. web/src/core.ts is the other half: it calls the exported functions, and
// supplies `Module.host`.
#include <emscripten.h>
#include <emscripten/html5.h>

#include <cstdlib>
#include <memory>

#include "app/web/snapshot.h"
#include "game/bindings.h"
#include "lab/report.h"
#include "ui/widgets.h"

// clang-format off
EM_JS_DEPS(jumplab_host, "$UTF8ToString,$stringToNewUTF8");
EM_JS(void, page_notify, (const char* message, bool error), { Module.host.notify(UTF8ToString(message), !!error); });
EM_JS(void, page_dismiss, (), { Module.host.dismiss(); });
EM_JS(void, page_copy, (const char* content, const char* done), { Module.host.copy(UTF8ToString(content), UTF8ToString(done)); });
EM_JS(void, page_save_file, (const char* name, const char* bytes, size_t size), { Module.host.saveFile(UTF8ToString(name), HEAPU8.slice(bytes, bytes + size)); });
EM_JS(char*, page_address, (), { return stringToNewUTF8(Module.host.site()); });
EM_JS(void, page_pick_file, (), { Module.host.pickFile(); });
EM_JS(char*, page_stored, (const char* prefix), { return stringToNewUTF8(JSON.stringify(Module.host.stored(UTF8ToString(prefix)))); });
EM_JS(bool, page_store, (const char* key, const char* content), { return Module.host.store(UTF8ToString(key), content ? UTF8ToString(content) : null); });
EM_JS(bool, page_resume_sound, (), { const context = Module.SDL2?.audioContext; const waited = context?.state != "running"; context?.resume(); return waited; });
// clang-format on

namespace jumplab {
namespace {

// The page hands over text that we must free.
std::string take(char* text) {
  const std::unique_ptr<char, decltype(&std::free)> owner(text, std::free);
  return text;
}

class Page : public ui::Host {
 public:
  void notify(const std::string& message, ui::Tone tone) override {
    page_notify(message.c_str(), tone == ui::Tone::Error);
  }
  void dismiss() override { page_dismiss(); }
  void copy(const std::string& content, const std::string& done) override { page_copy(content.c_str(), done.c_str()); }
  void save_file(const std::string& name, const std::string& content) override {
    page_save_file(name.c_str(), content.data(), content.size());
  }
  std::string site() override { return take(page_address()); }
  void pick_file() override { page_pick_file(); }

  std::vector<std::string> read_all(const std::string& folder) override {
    const Json items = Json::parse(take(page_stored((folder + '.').c_str())), nullptr, /*allow_exceptions=*/false);
    return items.is_array() ? items.get<std::vector<std::string>>() : std::vector<std::string>{};
  }
  void write(const std::string& folder, const std::string& key, const std::string& content) override {
    store(folder + '.' + key, content.c_str());
  }
  void remove(const std::string& folder, const std::string& key) override { store(folder + '.' + key, nullptr); }

 private:
  static void store(const std::string& key, const char* content) {
    if (!page_store(key.c_str(), content)) throw InputError("error.storage");
  }
};

Page page;
std::unique_ptr<App> app;

// Text going either way waits here, so that the page never manages memory.
std::string mailbox;

const char* reply(std::string content) {
  mailbox = std::move(content);
  return mailbox.c_str();
}

// SDL follows only the browser window's resize events, and the canvas can change without one.
void fit_canvas() {
  static glm::vec<3, double> fitted{};
  glm::vec<3, double> now{0, 0, emscripten_get_device_pixel_ratio()};
  emscripten_get_element_css_size("#canvas", &now.x, &now.y);
  if (std::exchange(fitted, now) == now || now.x < 1 || now.y < 1) return;
  SDL_SetWindowSize(app->engine().window.handle(), static_cast<int>(std::lround(now.x)),
                    static_cast<int>(std::lround(now.y)));
}

}  // namespace

extern "C" {

// Makes room for `size` bytes of text, for the next call to take.
EMSCRIPTEN_KEEPALIVE char* jumplab_mailbox(std::size_t size) {
  mailbox = std::string(size, '\0');
  return mailbox.data();
}

// Returns why it could not start, or "".
EMSCRIPTEN_KEEPALIVE const char* jumplab_start() {
  try {
    app = std::make_unique<App>(page);
    ImGui::GetIO().SetClipboardTextFn = [](void*, const char* content) { page_copy(content, ""); };
    ImGui::GetIO().ConfigMacOSXBehaviors = EM_ASM_INT({ return navigator.userAgent.includes("Mac OS"); }) != 0;
    return "";
  } catch (const std::exception& error) {
    return reply(error.what());
  }
}

// `age` is how many milliseconds ago the display's frame began. Returns App::revision().
EMSCRIPTEN_KEEPALIVE int jumplab_frame(double age) {
  const double now = engine::seconds_now() - age / 1000;
  fit_canvas();
  app->frame(now, {});
  return app->revision();
}

EMSCRIPTEN_KEEPALIVE bool jumplab_open(bool announce) { return app->open(std::exchange(mailbox, {}), announce); }
EMSCRIPTEN_KEEPALIVE void jumplab_paste() { app->paste(std::exchange(mailbox, {})); }

EMSCRIPTEN_KEEPALIVE const char* jumplab_fragment() { return reply(app->fragment()); }
EMSCRIPTEN_KEEPALIVE void jumplab_share() { app->share(); }
EMSCRIPTEN_KEEPALIVE int jumplab_screen() { return static_cast<int>(app->screen()); }
EMSCRIPTEN_KEEPALIVE void jumplab_go_to(int screen) { app->go_to(static_cast<Screen>(screen)); }
EMSCRIPTEN_KEEPALIVE void jumplab_pause_runner() { app->pause_runner(); }
EMSCRIPTEN_KEEPALIVE void jumplab_open_settings() { app->settings().open(); }
EMSCRIPTEN_KEEPALIVE void jumplab_set_reduced_motion(bool on) { app->settings().set_system_reduces_motion(on); }

EMSCRIPTEN_KEEPALIVE void jumplab_load_sounds() { app->engine().assets.load_sounds(std::exchange(mailbox, {})); }
EMSCRIPTEN_KEEPALIVE bool jumplab_is_muted() { return app->engine().speaker.is_muted(); }
EMSCRIPTEN_KEEPALIVE void jumplab_toggle_mute() { app->settings().toggle_mute(); }
EMSCRIPTEN_KEEPALIVE void jumplab_wake_sound() {
  app->engine().speaker.wake();
  if (page_resume_sound()) app->engine().speaker.hush();  // what was played to a suspended page is not saved up
}

EMSCRIPTEN_KEEPALIVE const char* jumplab_snapshot() { return reply(snapshot_json(*app)); }
EMSCRIPTEN_KEEPALIVE void jumplab_set_dark(bool dark) { ui::set_dark(dark); }
EMSCRIPTEN_KEEPALIVE void jumplab_release_keys() { app->engine().controls.release_all(); }
EMSCRIPTEN_KEEPALIVE void jumplab_cancel_pointer() { ui::cancel_press(); }
EMSCRIPTEN_KEEPALIVE bool jumplab_is_typing() { return ImGui::GetIO().WantTextInput; }

// Takes a KeyboardEvent's `code`.
EMSCRIPTEN_KEEPALIVE bool jumplab_uses_key() {
  const bool has_menus = app->screen() == Screen::Runner || ui::is_menu_open();
  return app->engine().controls.wants_key(mailbox, has_menus ? 0 : 1U << menu_action | 1U << confirm_action);
}

// The page borrows the panel's font, rather than download it again.
EMSCRIPTEN_KEEPALIVE const char* jumplab_font(bool bold) {
  return ui::font_file(bold ? ui::Font::Bold : ui::Font::Regular).data();
}
EMSCRIPTEN_KEEPALIVE std::size_t jumplab_font_size(bool bold) {
  return ui::font_file(bold ? ui::Font::Bold : ui::Font::Regular).size();
}

}  // extern "C"

}  // namespace jumplab
