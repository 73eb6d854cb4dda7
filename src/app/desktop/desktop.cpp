#include "app/desktop/desktop.h"

#include <cstdio>

#include "formats/link.h"
#include "text/files.h"
#include "ui/widgets.h"

namespace jumplab {

namespace fs = std::filesystem;
using namespace ui;

namespace {

// Empty where the user has no data folder.
fs::path path_of(const std::string& folder) {
  char* found = SDL_GetPrefPath("jumplab", folder.c_str());
  fs::path path = found != nullptr ? found : "";
  SDL_free(found);
  return path;
}

// Any name makes a safe file name, even where letter case is ignored.
fs::path path_of(const std::string& folder, const std::string& key) {
  const fs::path home = path_of(folder);
  if (home.empty()) throw InputError("error.storage");
  std::string name;
  for (const char letter : key) {
    const bool plain = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
    name += plain ? std::string(1, letter) : '_' + std::to_string(static_cast<unsigned char>(letter)) + '_';
  }
  return home / (name + ".json");
}

}  // namespace

void Desktop::show(App& app, Rect& box) {
  Rect strip = box.take_top(44);
  box.take_top(1);
  begin_area("title", strip, ImGuiWindowFlags_NoScrollbar);
  strip = strip.inset(12, 7);
  const auto clicked = [&](const char* key, Emphasis emphasis) {
    const std::string label = text(key);
    const Rect place = strip.take_right(button_width(label) + 6);
    strip.take_right(6);
    return button(key, place, label, emphasis);
  };
  if (clicked("title.share", Emphasis::Strong)) app.share();
  if (clicked("title.open", Emphasis::Quiet)) pick_file();
  if (clicked("title.theme", Emphasis::Quiet)) set_dark(!is_dark());
  if (clicked("title.settings", Emphasis::Quiet)) app.settings().open();
  if (strip.width() > 270) draw_text(strip.take_left(84), "Jumplab", colors().text, Font::Bold);
  const std::array screens = {text("title.playground"), text("title.runner")};
  if (const std::optional<int> chosen =
          segments("screen", strip.take_left(180), screens, static_cast<int>(app.screen())))
    app.go_to(static_cast<Screen>(*chosen));
  end_area();
  show_notice(box);
}

// News goes by itself. An error stays until it is clicked away.
void Desktop::show_notice(Rect box) {
  if (tone_ == Tone::Info && SDL_GetTicks64() - notice_since_ > 6000) notice_.clear();
  if (notice_.empty()) return;
  const float width = std::min({text_width(notice_) + 4, 520.0F, box.width() - 80});
  const ImVec2 size(width + 56, paragraph_height(notice_, width, Font::Regular) + 20);
  Rect plate = Rect::around({box.center().x, box.min.y + 12 + size.y / 2}, size);

  ImGui::SetNextWindowPos(plate.min);
  ImGui::SetNextWindowSize(size);
  ImGui::Begin("notice", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoFocusOnAppearing);
  const bool dismissed = sense("notice.close", plate).clicked;
  fill(plate, tone_ == Tone::Error ? colors().danger : colors().text, 8);
  draw_icon(plate.take_right(32).center(), Icon::Close, colors().panel);
  draw_paragraph(plate.inset(12, 0), notice_, colors().panel, Font::Regular);
  ImGui::End();
  if (dismissed) notice_.clear();
}

void Desktop::notify(const std::string& message, Tone tone) {
  notice_ = message;
  tone_ = tone;
  notice_since_ = SDL_GetTicks64();
  if (tone == Tone::Error) std::fprintf(stderr, "%s\n", message.c_str());
}

void Desktop::copy(const std::string& content, const std::string& done) {
  if (SDL_SetClipboardText(content.c_str()) == 0) return notify(done, Tone::Info);
  std::puts(content.c_str());
  notify(text("error.clipboard", {SDL_GetError()}), Tone::Error);
}

// Into the working folder, and never over a file that is there.
void Desktop::save_file(const std::string& name, const std::string& content) {
  const fs::path wanted = name;
  fs::path path = wanted;
  std::error_code ignored;
  for (int copy = 2; fs::exists(path, ignored); ++copy) {
    path = wanted.stem().string() + '-' + std::to_string(copy) + wanted.extension().string();
  }
  write_file(path, content);
  notify(text("notice.file_saved", {fs::absolute(path, ignored).string()}), Tone::Info);
}

void Desktop::pick_file() { notify(text("notice.drop_a_file"), Tone::Info); }

std::vector<std::string> Desktop::read_all(const std::string& folder) {
  std::vector<std::string> contents;
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(path_of(folder), ignored)) {
    try {
      if (entry.path().extension() == ".json") contents.push_back(read_file(entry.path()));
    } catch (const InputError& error) {
      notify(error.what(), Tone::Error);
    }
  }
  return contents;
}

void Desktop::write(const std::string& folder, const std::string& key, const std::string& content) {
  write_file(path_of(folder, key), content);
}

void Desktop::remove(const std::string& folder, const std::string& key) {
  std::error_code error;
  fs::remove(path_of(folder, key), error);
  if (error) throw InputError("error.file_write", {path_of(folder, key).string(), error.message()});
}

}  // namespace jumplab
