// The panel beside the lanes, with a tab for each way of working on them.
#pragma once

#include "ui/blind_panel.h"
#include "ui/collision_bench.h"
#include "ui/lane_menu.h"
#include "ui/parameter_list.h"

namespace jumplab::ui {

class Panel {
 public:
  void show(Context& context, Rect box);

  // Null unless it is open, in place of the lanes.
  CollisionBench* bench() { return bench_ ? &*bench_ : nullptr; }
  void close_bench() { bench_.reset(); }

 private:
  enum class Tab : std::uint8_t { Tune, Compare, Experiments, Blind };

  void show_tabs(Context& context, Rect row);
  void show_lane_menus(Context& context, Rect row, const Columns& columns);
  void show_measured(Context& context, const Columns& columns);
  void show_comparison(Context& context, const Columns& columns);
  void show_experiments(Context& context, const Columns& columns);

  Tab tab_ = Tab::Tune;
  LaneMenu menu_;
  ParameterList list_{{Group::Jump, Group::Assists, Group::Run, Group::Air}};
  ParameterList engine_list_{{Group::Engine, Group::Mistakes}};
  BlindPanel blind_;
  std::optional<CollisionBench> bench_;
  std::string search_;
  bool measured_open_ = true;
  bool differences_open_ = true;
  bool tally_open_ = true;
};

}  // namespace jumplab::ui
