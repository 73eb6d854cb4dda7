// SDL's video code refers to its software blitters, so they would be linked in: 220 KB of
// WebAssembly. Everything is drawn with WebGL, and the linker takes these in their place.
#include <SDL.h>

namespace {
int refuse() { return SDL_SetError("This build has no software blitters"); }
}  // namespace

extern "C" {
int SDL_CalculateBlit(SDL_Surface*) { return refuse(); }
int SDL_RLESurface(SDL_Surface*) { return refuse(); }
void SDL_UnRLESurface(SDL_Surface*, int) {}
}
