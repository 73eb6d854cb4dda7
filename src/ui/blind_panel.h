// The blind test's side of the panel: choosing two lanes, playing the rounds, and the verdict.
#pragma once

#include "ui/context.h"

namespace jumplab::ui {

class BlindPanel {
 public:
  // Adds rows to the panel.
  void show(Context& context);

 private:
  void show_set_up(Context& context);

  std::array<int, 2> lanes_{0, 1};
  int length_ = 1;
};

}  // namespace jumplab::ui
