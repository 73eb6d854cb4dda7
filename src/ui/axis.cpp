#include "ui/axis.h"

#include <cmath>

#include "text/text.h"

namespace jumplab::ui {

double round_step(double at_least) {
  const double power = std::pow(10, std::floor(std::log10(at_least)));
  for (const double step : {1, 2, 5}) {
    if (step * power >= at_least) return step * power;
  }
  return 10 * power;
}

std::string format_time(Micros time, int decimals) {
  constexpr Micros minute = 60 * micros_per_second;
  const std::string seconds = format_fixed(to_seconds(time % minute), decimals);
  if (time < minute) return seconds + " s";
  return std::to_string(time / minute) + (time % minute < 10 * micros_per_second ? ":0" : ":") + seconds;
}

void draw_ruler(Rect row, float bottom, const TimeAxis& axis) {
  constexpr float label_spacing = 64;
  const double seconds =
      round_step(std::max(0.01, to_seconds(axis.time_at(axis.left + label_spacing) - axis.span.from)));
  const auto step = static_cast<Micros>(std::lround(seconds * 1000)) * micros_per_ms;
  const int decimals = static_cast<int>(seconds < 1) + static_cast<int>(seconds < 0.1);
  for (Micros time = (axis.span.from + step - 1) / step * step; time <= axis.span.to; time += step) {
    const float x = std::round(axis.x_of(time));
    fill({{x, row.min.y + 3}, {x + 1, bottom}}, faded(colors().line, 0.6F));
    const std::string label = format_time(time, decimals);
    if (x + 4 + text_width(label, Font::Small) > axis.right) continue;
    draw_text({{x + 4, row.min.y}, row.max}, label, colors().muted, Font::Small);
  }
}

}  // namespace jumplab::ui
