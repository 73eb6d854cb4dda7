// The collision bench: two shapes to drag and turn, and what each kind of bounding shape makes of them.
#pragma once

#include "shapes/bounds.h"
#include "ui/draw.h"

namespace jumplab::ui {

class CollisionBench {
 public:
  CollisionBench();

  // The shapes, in place of the lanes.
  void show_stage(Rect box);

  // The figures, as rows of the panel.
  void show_readings();

 private:
  struct View;

  void drag_bodies(const View& view);
  void draw_sweep(const View& view) const;
  void draw_contact(const View& view) const;
  void draw_shadows(const View& view, Rect box) const;
  void list_fits();
  void list_comparisons() const;

  std::array<shapes::Body, 2> bodies_;
  shapes::Point motion_{7.4F, -2};  // of the first body: right through the second
  shapes::Fit fit_ = shapes::Fit::Aabb;
  bool sweeping_ = false;
  std::optional<std::size_t> held_;
  shapes::Point grip_{};
};

}  // namespace jumplab::ui
