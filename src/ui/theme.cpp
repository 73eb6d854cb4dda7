#include "ui/theme.h"

#include <backends/imgui_impl_opengl3.h>
#include <backends/imgui_impl_sdl2.h>

#include <array>
#include <cmath>

#include "embedded/font_bold.h"
#include "embedded/font_regular.h"

namespace jumplab::ui {
namespace {

bool dark_theme = false;

// Glyphs are drawn for the display's own pixels, so they are made again when the ratio changes.
void build_fonts(float density) {
  // Latin-1, then dashes, quotes and the ellipsis, as scripts/font.mjs keeps them.
  static constexpr std::array<ImWchar, 5> ranges = {0x20, 0xff, 0x2013, 0x2026, 0};
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  atlas.Flags |= ImFontAtlasFlags_NoMouseCursors | ImFontAtlasFlags_NoBakedLines;
  for (const auto& [which, size] : {std::pair{Font::Regular, 16.0F}, {Font::Bold, 16.0F}, {Font::Small, 14.0F}}) {
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.RasterizerDensity = density;
    config.OversampleH = density < 2 ? 2 : 1;
    const std::string_view file = font_file(which);
    atlas.AddFontFromMemoryTTF(const_cast<char*>(file.data()), static_cast<int>(file.size()), size, &config,
                               ranges.data());
  }
}

// ImGui aligns text to window units. At a ratio such as 1.25 those fall between pixels, and blur.
void snap_text_to_pixels(ImDrawData& data) {
  const float ratio = data.FramebufferScale.y;
  const ImVec2 not_a_glyph = ImGui::GetIO().Fonts->TexUvWhitePixel;
  for (ImDrawList* list : data.CmdLists) {
    for (ImDrawVert& vertex : list->VtxBuffer) {
      if (vertex.uv.x == not_a_glyph.x && vertex.uv.y == not_a_glyph.y) continue;
      vertex.pos.y =
          std::floor(vertex.pos.y * ratio + 0.55F) / ratio;  // off the half, where ties would stretch a glyph
    }
  }
}

}  // namespace

const Palette& colors() { return palette(dark_theme); }
bool is_dark() { return dark_theme; }
ImFont* font(Font which) { return ImGui::GetIO().Fonts->Fonts[static_cast<int>(which)]; }
std::string_view font_file(Font which) { return which == Font::Bold ? embedded::font_bold : embedded::font_regular; }

void set_dark(bool dark) {
  dark_theme = dark;
  const Palette& c = colors();
  const std::initializer_list<std::pair<ImGuiCol, Color>> roles = {
      {ImGuiCol_Text, c.text},
      {ImGuiCol_TextDisabled, c.muted},
      {ImGuiCol_WindowBg, c.panel},
      {ImGuiCol_PopupBg, c.panel},
      {ImGuiCol_Border, c.line},
      {ImGuiCol_FrameBg, c.field},
      {ImGuiCol_TextSelectedBg, faded(c.accent, 0.3F)},
      {ImGuiCol_ScrollbarBg, 0},
      {ImGuiCol_ScrollbarGrab, c.line},
      {ImGuiCol_ScrollbarGrabHovered, c.muted},
      {ImGuiCol_ScrollbarGrabActive, c.muted},
      {ImGuiCol_NavHighlight, 0},
  };
  for (const auto& [role, color] : roles) ImGui::GetStyle().Colors[role] = ImColor(color);
}

Gui::Gui(const engine::Window& window) : window_(&window) {
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowPadding = style.ItemSpacing = {0, 0};
  style.WindowMinSize = {1, 1};
  style.WindowBorderSize = 0;
  style.FrameRounding = 5;
  style.PopupRounding = 8;
  style.ScrollbarSize = 10;
  set_dark(false);
  ImGui_ImplSDL2_InitForOpenGL(window.handle(), window.context());
  ImGui_ImplOpenGL3_Init("#version 300 es");
}

Gui::~Gui() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplSDL2_Shutdown();
  ImGui::DestroyContext();
}

void Gui::handle(const SDL_Event& event) { ImGui_ImplSDL2_ProcessEvent(&event); }

void Gui::begin_frame() {
  const float density = window_->size_in_pixels().y / window_->size().y;
  if (std::abs(density - font_density_) > 0.02F) {
    font_density_ = density;
    build_fonts(density);
    ImGui_ImplOpenGL3_DestroyDeviceObjects();  // the next line makes them again, with the new glyphs
  }
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplSDL2_NewFrame();
  ImGui::NewFrame();
}

void Gui::draw() {
  ImGui::Render();
  snap_text_to_pixels(*ImGui::GetDrawData());
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

}  // namespace jumplab::ui
