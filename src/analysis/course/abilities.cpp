#include "analysis/course/abilities.h"

#include <cmath>

#include "analysis/course/pilot.h"
#include "analysis/flat_ground.h"
#include "analysis/reach.h"
#include "text/text.h"
#include "tuning/game_loop.h"

namespace jumplab {
namespace {

constexpr int highest_ceiling = 8;

// The most that the feet rise, with jump held for that many ticks.
double rise_with_hold(FlatGround ground, Buttons held, int hold_ticks) {
  double highest = 0;
  for (int tick = 0; tick <= ground.input_delay() || ground.state().velocity.y > zero; ++tick) {
    ground.tick(tick < hold_ticks ? held | Buttons{Button::Jump} : held);
    highest = std::max(highest, ground.travelled().y.to_double());
  }
  return highest;
}

}  // namespace

Abilities::Abilities(const Tuning& tuning) : rules(derive(tuning)), tick_rate(steps_per_second(tuning)) {
  if (!rules.can_jump()) throw InputError("error.course_no_jump");
  Rules sound = rules;
  sound.overlap_collision = false;  // as `measure` has it
  const Buttons held = cruise(rules);
  FlatGround running(sound);
  running.reach_top_speed(held);
  if (running.speed() == zero) throw InputError("error.course_no_speed");
  top_speed = running.state().velocity.x;
  widest_gap = jumplab::widest_gap(sound, top_speed, held);
  if (widest_gap > longest_jump) throw InputError("error.course_too_far", {std::lround(widest_gap), longest_jump});
  highest_ledge = jumplab::highest_ledge(sound, top_speed, held);

  // Hanging spikes hurt from the middle of their cell up.
  const double body = rules.height.to_double();
  hop_room = static_cast<int>(std::ceil(rise_with_hold(running, held, ticks(long_tap)) + body - 0.45));
  const bool varies = hop_room + 0.5 < rise_with_hold(running, held, long_ago) + body;

  motifs = {Motif::Leap, Motif::Drop, Motif::Hurdle};
  if (highest_ledge > 0) motifs.add(Motif::Stair);
  if (varies && hop_room <= highest_ceiling) motifs.add(Motif::Hop);
  if (rules.air_jumps > 0 || rules.dash.count > 0) motifs.add(Motif::Chasm);
}

int Abilities::ticks(double seconds) const { return std::max(1, static_cast<int>(std::lround(seconds * tick_rate))); }

}  // namespace jumplab
