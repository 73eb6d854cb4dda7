#include "app/desktop/asset_watch.h"

#include <utility>

#include "assets/pack.h"
#include "text/text.h"

namespace jumplab {

AssetWatch::AssetWatch(std::string folder, bool load_now)
    : folder_(std::move(folder)), stamp_(load_now ? "" : engine::folder_stamp(folder_)) {}

void AssetWatch::poll(engine::Assets& assets, ui::Host& host, double now) {
  if (now < next_look_) return;
  next_look_ = now + 0.5;
  const std::string stamp = engine::folder_stamp(folder_);
  if (std::exchange(stamp_, stamp) == stamp) return;
  try {
    const engine::Pack pack = engine::pack_folder(folder_);
    assets.load(pack.index, pack.atlas);
    assets.load_sounds(pack.sounds);
    host.notify(text("notice.assets_loaded", {folder_}), ui::Tone::Info);
  } catch (const InputError& error) {
    host.notify(error.what(), ui::Tone::Error);
  }
}

}  // namespace jumplab
