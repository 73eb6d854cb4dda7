// Libraries refer to code that the page never runs, so it would be linked in and downloaded.
// The linker sends the calls of each NAME to its stand-in here (see cmake/lean.cmake), and drops the original.
#include <SDL.h>

#include <cstdlib>

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the linker chooses these names
extern "C" {

// Looking OpenGL functions up by name needs every one of them. We call ours directly.
void* __wrap_eglGetProcAddress(const char*) { return nullptr; }

// Everything is drawn with WebGL, so there is no SDL_Renderer and no SDL_Surface.
int __wrap_SDL_GetRendererOutputSize(SDL_Renderer*, int*, int*) { return SDL_Unsupported(); }
void __wrap_SDL_DestroyRendererWithoutFreeing(SDL_Renderer*) {}
SDL_Surface* __wrap_SDL_CreateRGBSurface(Uint32, int, int, int, Uint32, Uint32, Uint32, Uint32) { return nullptr; }
SDL_Surface* __wrap_SDL_ConvertSurfaceFormat(SDL_Surface*, Uint32, Uint32) { return nullptr; }
void __wrap_SDL_FreeSurface(SDL_Surface*) {}

// The page has no files.
SDL_RWops* __wrap_SDL_RWFromFile(const char*, const char*) { return nullptr; }

// Sound is made in the device's own format (floats, at its rate, a power of two at a time), so none is converted.
SDL_AudioStream* __wrap_SDL_NewAudioStream(SDL_AudioFormat, Uint8, int, SDL_AudioFormat, Uint8, int) {
  SDL_SetError("This build cannot convert sound");
  return nullptr;
}
int __wrap_SDL_AudioStreamPut(SDL_AudioStream*, const void*, int) { return SDL_Unsupported(); }

// In a browser SDL knows a gamepad only by name, so its table of USB numbers never matches.
int __wrap_GuessControllerType(int, int) { return 30; }  // k_eControllerType_UnknownNonSteamController
const char* __wrap_GuessControllerName(int, int) { return nullptr; }

// Fingers are reported, but not recognised as gestures.
void __wrap_SDL_GestureProcessEvent(SDL_Event*) {}

// ImFontAtlas::AddFontDefault. We bring our own font.
void* __wrap__ZN11ImFontAtlas14AddFontDefaultEPK12ImFontConfig(void*, const void*) { return nullptr; }

// ImGui's tables and columns, by their mangled names. We lay out our own.
void __wrap__ZN5ImGui11TableEndRowEP10ImGuiTable(void*) { std::abort(); }
void __wrap__ZN5ImGui10EndColumnsEv() { std::abort(); }
void __wrap__ZN5ImGui31TableSettingsAddSettingsHandlerEv() {}
void __wrap__ZN5ImGui22TableGcCompactSettingsEv() {}

// Events are not logged. cmake/lean.cmake has SDL ask this.
int sdl_event_log_level(const char*) { return 0; }

}  // extern "C"
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
