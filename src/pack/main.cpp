// jumplab-pack FOLDER OUTPUT: checks and packs the assets. The build runs it, for the site under Node.js.
#include <cstdio>
#include <string>

#include "assets/pack.h"
#include "text/files.h"

int main(int argc, char** argv) {
  try {
    if (argc != 3) throw std::invalid_argument("usage: jumplab-pack FOLDER OUTPUT");
    const jumplab::engine::Pack pack = jumplab::engine::pack_folder(argv[1]);
    const std::filesystem::path output = argv[2];
    std::filesystem::create_directories(output);
    jumplab::write_file(output / "index.json", pack.index);
    jumplab::write_file(output / "atlas.png", pack.atlas);
    jumplab::write_file(output / "sounds.pcm", pack.sounds);
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "error: %s\n", error.what());
    return 2;
  }
}
