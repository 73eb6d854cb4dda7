#include "analysis/measure.h"

#include <array>

#include "analysis/flat_ground.h"
#include "analysis/reach.h"
#include "text/text.h"
#include "tuning/game_loop.h"

namespace jumplab {
namespace {

struct Flight {
  double height = 0;
  double distance = 0;
  int ticks = 0;
};

// Presses jump for a tick, then holds `afterwards` until the landing.
Flight fly(FlatGround ground, Buttons afterwards) {
  const Fixed start = ground.travelled().x;
  Flight flight;
  do {
    ground.tick(flight.ticks == 0 ? afterwards | Buttons{Button::Jump} : afterwards);
    ++flight.ticks;
    flight.height = std::max(flight.height, ground.travelled().y.to_double());
  } while (!ground.state().grounded || flight.ticks <= ground.input_delay());
  flight.distance = (ground.travelled().x - start).to_double();
  return flight.height > 0 ? flight : Flight{};
}

std::optional<double> coast(FlatGround ground, Buttons held) {
  const Fixed start = ground.travelled().x;
  for (int ticks = 0; ticks < ground.patience(); ++ticks) {
    const Fixed before = ground.state().velocity.x;
    ground.tick(held);
    if (ground.state().velocity.x == zero) return (ground.travelled().x - start).to_double();
    if (ground.state().velocity.x == before && ticks >= ground.input_delay()) break;
  }
  return std::nullopt;
}

}  // namespace

Measurements measure(const Tuning& tuning, Buttons extra) {
  const double tick_rate = steps_per_second(tuning);
  Rules rules = derive(tuning);
  rules.overlap_collision = false;  // the track's floor is thin, and it is not what is being measured
  const FlatGround standing(rules);
  FlatGround running = standing;
  const int ticks_to_top = running.reach_top_speed(extra);
  const Fixed run_up = running.state().velocity.x;

  const Flight full = fly(standing, extra | Buttons{Button::Jump});
  const Flight leap = fly(running, extra | Buttons{Button::Jump, Button::Right});
  return {
      .top_speed = running.speed().to_double() * tick_rate,
      .frames_to_top = ticks_to_top,
      .stop_distance = coast(running, extra),
      .full_jump_height = full.height,
      .tap_jump_height = fly(standing, extra).height,
      .full_jump_airtime = full.ticks,
      .run_jump_height = leap.height,
      .run_jump_distance = leap.distance,
      .widest_gap = widest_gap(rules, run_up, extra),
      .highest_ledge = highest_ledge(rules, run_up, extra),
      .airtime = full.ticks / tick_rate,
      .time_to_top = ticks_to_top / tick_rate,
  };
}

std::string Figure::label() const { return text("figure." + std::string(key)); }

std::string Figure::format(const Measurements& measured) const {
  const std::optional<double>& value = measured.*field;
  return value ? format_fixed(*value, decimals) : text("figure.none");
}

std::span<const Figure> figures() {
  static constexpr std::array all = {
      Figure{"full_jump_height", &Measurements::full_jump_height, "tiles", 2},
      Figure{"tap_jump_height", &Measurements::tap_jump_height, "tiles", 2},
      Figure{"airtime", &Measurements::airtime, "s", 2},
      Figure{"full_jump_airtime", &Measurements::full_jump_airtime, "ticks", 0},
      Figure{"run_jump_height", &Measurements::run_jump_height, "tiles", 2},
      Figure{"run_jump_distance", &Measurements::run_jump_distance, "tiles", 2},
      Figure{"widest_gap", &Measurements::widest_gap, "tiles", 2},
      Figure{"highest_ledge", &Measurements::highest_ledge, "tiles", 0},
      Figure{"top_speed", &Measurements::top_speed, "tiles/s", 2},
      Figure{"time_to_top", &Measurements::time_to_top, "s", 2},
      Figure{"frames_to_top", &Measurements::frames_to_top, "ticks", 0},
      Figure{"stop_distance", &Measurements::stop_distance, "tiles", 2},
  };
  return all;
}

}  // namespace jumplab
