// The timeline under the lanes: an overview of the whole recording, and a closer look at part of it
// with bars and plots. Dragging in either scrubs.
#pragma once

#include "ui/axis.h"
#include "ui/context.h"

namespace jumplab::ui {

class TimelineDock {
 public:
  enum class Detail : std::uint8_t { Overview, Bars, Plots };

  static float height(Detail detail, int lanes, float window_height);
  void show(Context& context, Rect box, Detail detail);

 private:
  void follow_playhead(Context& context) const;
  void zoom(int steps);
  void show_overview(Context& context, Rect row, bool with_details);
  void show_details(Context& context, Rect box, bool with_plots);
  void drag_in_details(Context& context, Rect box, const TimeAxis& axis);

  std::size_t zoom_ = 3;
  std::optional<Micros> loop_anchor_;  // while a loop is being drawn out
};

}  // namespace jumplab::ui
