// The playground screen: lanes, timeline and panel, laid out for whatever size the window is.
#pragma once

#include <vector>

#include "game/lane_world.h"
#include "ui/panel.h"
#include "ui/timeline_dock.h"

namespace jumplab::ui {

class Playground {
 public:
  Playground(Host& host, const Studio& studio) : context_{.host = &host, .studio = &studio} {}

  // Builds this frame's interface in `box`, and brings the lanes' worlds up to date.
  void show(Rect box, float seconds);

  void draw_lanes() const;

  // A link, a replay or a tuning. Throws InputError.
  void open(std::string_view content, bool announce);

  // What Share sends: the lanes on the screen, unless they are a blind test's.
  Recording shared() const { return (context_.is_blind() ? context_.own : context_.lab()).shared(); }

  bool shows_lanes() { return panel_.bench() == nullptr; }
  Context& context() { return context_; }
  const Context& context() const { return context_; }
  std::span<const LaneWorld> worlds() const { return worlds_; }

 private:
  void show_timeline(Rect& box);
  void prepare_worlds();
  void show_lanes(Rect box, float seconds);
  void handle_shortcuts();

  Context context_;
  Panel panel_;
  TimelineDock dock_;
  std::vector<LaneWorld> worlds_;
  float tiles_high_ = 0;
  bool dragging_apex_ = false;
};

}  // namespace jumplab::ui
