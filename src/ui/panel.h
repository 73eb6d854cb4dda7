// The tuning panel: every parameter with a column for each lane, and what the lanes measure.
#pragma once

#include <array>

#include "ui/columns.h"
#include "ui/lane_menu.h"

namespace jumplab::ui {

class Panel {
 public:
  void show(Context& context, Rect box);

 private:
  void show_head(Context& context, const Columns& columns, Rect box);
  bool show_group(Context& context, const Columns& columns, Group group);
  void show_measured(Context& context, const Columns& columns);

  LaneMenu menu_;
  std::string search_;
  std::string_view expanded_;
  bool launch_view_ = false;
  bool measured_open_ = true;
  std::array<bool, static_cast<std::size_t>(Group::Count)> open_{true, true, true, true};
};

}  // namespace jumplab::ui
