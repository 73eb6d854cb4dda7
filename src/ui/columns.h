// The panel's grid: a label, then a cell for each lane.
#pragma once

#include <cmath>

#include "ui/draw.h"

namespace jumplab::ui {

class Columns {
 public:
  static constexpr float margin = 12;
  static constexpr float gap = 10;

  // The width at which nothing has to be shortened.
  static float ideal_width(int lanes) {
    return 2 * margin + 140 + static_cast<float>(lanes) * (lanes > 2 ? 100.0F : 132.0F);
  }

  Columns(Rect panel, int lanes) : left_(panel.min.x + margin) {
    const float width = panel.width() - 2 * margin;
    const float share = lanes > 2 ? 1.4F / (1.4F + static_cast<float>(lanes)) : 0.35F;
    label_width_ = std::round(std::clamp(width * share, 92.0F, 170.0F));
    cell_width_ = std::floor((width - label_width_) / static_cast<float>(lanes));
  }

  Rect label(Rect row) const { return {{left_, row.min.y}, {left_ + label_width_, row.max.y}}; }

  Rect cell(Rect row, int lane) const {
    const float start = left_ + label_width_ + cell_width_ * static_cast<float>(lane);
    return {{start + gap, row.min.y}, {start + cell_width_, row.max.y}};
  }

 private:
  float left_;
  float label_width_;
  float cell_width_;
};

}  // namespace jumplab::ui
