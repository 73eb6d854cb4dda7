// The playground screen: lanes, toolbar and panel, laid out for whatever size the window is.
#pragma once

#include <vector>

#include "game/lane_world.h"
#include "ui/panel.h"

namespace jumplab::ui {

class Playground {
 public:
  explicit Playground(Host& host) : context_{.lab = {}, .host = &host} {}

  // Builds this frame's interface in `box`, and brings the lanes' worlds up to date.
  void show(Rect box, float seconds);

  void draw_lanes(const engine::Window& window, engine::SpriteBatch& batch) const;

  // A link, a replay or a tuning. The user is told how it went. Returns false if it was refused.
  bool open(std::string_view content, bool announce);

  Context& context() { return context_; }
  const Context& context() const { return context_; }
  std::span<const LaneWorld> worlds() const { return worlds_; }

 private:
  void show_lanes(Rect box, float seconds);
  void handle_shortcuts();

  Context context_;
  Panel panel_;
  std::vector<LaneWorld> worlds_;
  float tiles_high_ = 0;
  bool dragging_apex_ = false;
};

}  // namespace jumplab::ui
