// Packs the assets again whenever a file in their folder is saved, so that an artist sees it at once.
#pragma once

#include <string>

#include "engine/assets.h"
#include "ui/host.h"

namespace jumplab {

class AssetWatch {
 public:
  // With `load_now`, the folder is taken to differ from what was built in. One that is not there is never read.
  AssetWatch(std::string folder, bool load_now);

  // A bad asset is reported, and the last good ones stay.
  void poll(engine::Assets& assets, ui::Host& host, double now);

 private:
  std::string folder_;
  std::string stamp_;
  double next_look_ = 0;
};

}  // namespace jumplab
