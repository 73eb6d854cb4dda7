// Axes: where a time falls across a rectangle, and which round numbers to label.
#pragma once

#include "lab/trace.h"
#include "ui/draw.h"

namespace jumplab::ui {

struct TimeAxis {
  float left, right;
  TimeSpan span;

  float x_of(Micros time) const {
    return left + (right - left) * static_cast<float>(time - span.from) /
                      static_cast<float>(std::max<Micros>(span.length(), 1));
  }
  Micros time_at(float x) const {
    return span.from +
           static_cast<Micros>(static_cast<double>(span.length()) * (x - left) / std::max(right - left, 1.0F));
  }
};

// The smallest of 1, 2 or 5 times a power of ten that is at least `at_least`.
double round_step(double at_least);

// Such as "7.25 s" or "12:07.25".
std::string format_time(Micros time, int decimals);

// Labels along `row`, and a faint line down from each to `bottom`.
void draw_ruler(Rect row, float bottom, const TimeAxis& axis);

}  // namespace jumplab::ui
