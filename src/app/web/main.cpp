// The page's entry points. web/src/core.ts is the other half: it calls the exported functions, and
// supplies `Module.host`.
#include <emscripten.h>
#include <emscripten/html5.h>

#include <cstdlib>
#include <memory>

#include "app/web/snapshot.h"
#include "formats/link.h"
#include "lab/report.h"
#include "ui/widgets.h"

// clang-format off
EM_JS_DEPS(jumplab_host, "$UTF8ToString,$stringToNewUTF8");
EM_JS(void, page_notify, (const char* message, bool error), { Module.host.notify(UTF8ToString(message), !!error); });
EM_JS(void, page_dismiss, (), { Module.host.dismiss(); });
EM_JS(void, page_copy, (const char* content, const char* done), { Module.host.copy(UTF8ToString(content), UTF8ToString(done)); });
EM_JS(void, page_save_file, (const char* name, const char* bytes, size_t size), { Module.host.saveFile(UTF8ToString(name), HEAPU8.slice(bytes, bytes + size)); });
EM_JS(char*, page_address, (), { return stringToNewUTF8(location.href.split("#")[0]); });
EM_JS(void, page_pick_file, (), { Module.host.pickFile(); });
EM_JS(char*, page_stored, (), { return stringToNewUTF8(JSON.stringify(Module.host.stored())); });
EM_JS(bool, page_store, (const char* key, const char* content), { return Module.host.store(UTF8ToString(key), content ? UTF8ToString(content) : null); });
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
  std::string link_to(const Recording& recording) override {
    return take(page_address()) + '#' + to_fragment(recording);
  }
  void pick_file() override { page_pick_file(); }

  std::vector<std::string> read_all() override {
    const Json items = Json::parse(take(page_stored()), nullptr, /*allow_exceptions=*/false);
    return items.is_array() ? items.get<std::vector<std::string>>() : std::vector<std::string>{};
  }
  void write(const std::string& key, const std::string& content) override { store(key, content.c_str()); }
  void remove(const std::string& key) override { store(key, nullptr); }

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
  SDL_SetWindowSize(app->window().handle(), static_cast<int>(std::lround(now.x)), static_cast<int>(std::lround(now.y)));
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

// `age` is how many milliseconds ago the display's frame began. Returns the lab's revision.
EMSCRIPTEN_KEEPALIVE int jumplab_frame(double age) {
  const double now = App::seconds_now() - age / 1000;
  fit_canvas();
  app->frame(now, {});
  return app->playground().context().own.revision();
}

EMSCRIPTEN_KEEPALIVE bool jumplab_open(bool announce) {
  return app->playground().open(std::exchange(mailbox, {}), announce);
}
EMSCRIPTEN_KEEPALIVE void jumplab_paste() { app->paste(std::exchange(mailbox, {})); }

// The address bar holds the user's own lanes even during an experiment, so a reload never loses them.
EMSCRIPTEN_KEEPALIVE const char* jumplab_address() {
  return reply(page.link_to(app->playground().context().own.shared()));
}
EMSCRIPTEN_KEEPALIVE void jumplab_share() {
  page.copy(page.link_to(app->playground().shared()), text("notice.link_copied"));
}
EMSCRIPTEN_KEEPALIVE const char* jumplab_snapshot() { return reply(snapshot_json(*app)); }
EMSCRIPTEN_KEEPALIVE void jumplab_set_dark(bool dark) { ui::set_dark(dark); }
EMSCRIPTEN_KEEPALIVE void jumplab_release_keys() { app->controls().release_all(); }
EMSCRIPTEN_KEEPALIVE void jumplab_cancel_pointer() { ui::cancel_press(); }
EMSCRIPTEN_KEEPALIVE bool jumplab_is_typing() { return ImGui::GetIO().WantTextInput; }

// Takes a KeyboardEvent's `code`.
EMSCRIPTEN_KEEPALIVE bool jumplab_uses_key() {
  const bool closes_menu = mailbox == "Escape" && ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
  return closes_menu || app->controls().binds(mailbox);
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
