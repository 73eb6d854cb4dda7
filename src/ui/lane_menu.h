// The button at the head of a lane's column, and its menu of presets, saved tunings and files.
#pragma once

#include "ui/context.h"
#include "ui/draw.h"

namespace jumplab::ui {

class LaneMenu {
 public:
  void show(Context& context, int lane, Rect box);

 private:
  void list_saved(Context& context, int lane);
  void offer_saving(Context& context, int lane);

  std::string name_;
  std::string doomed_;  // the saved tuning that one more click deletes
};

}  // namespace jumplab::ui
