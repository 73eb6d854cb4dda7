#include "analysis/course/pilot.h"

#include "sim/mechanics/coyote.h"
#include "sim/mechanics/jump_buffer.h"

namespace jumplab {
namespace {

constexpr double longest_wait_seconds = 40;

int patience(const Rules& rules) { return static_cast<int>(longest_wait_seconds / rules.tick_seconds.to_double()); }

// Nothing more will come of going on: it has died, or hit the side of something and is not rising past it.
bool is_lost(const Pilot& pilot, const Events& events) {
  return pilot.state.status != Status::Playing || (events.has(Event::HitWall) && pilot.state.velocity.y <= zero);
}

// A slow fall into the pit is not worth waiting for.
bool has_fallen_short(const Trial& trial, const State& state) {
  const bool below = state.position.y + trial.rules.height < Fixed::whole(trial.landing.y - 1);
  return below && state.velocity.y < zero && !has_footing(state, trial.rules);
}

// Chooses the buttons for each tick of a jump.
class Hands {
 public:
  Hands(const Technique& technique, const Rules& rules)
      : technique_(technique), rules_(&rules), cruise_(cruise(rules)), hold_left_(technique.hold_ticks) {}

  Buttons next(const State& state) {
    left_ground_ = left_ground_ || state.jump != JumpPhase::None;
    // Where holding counts as pressing, holding on to the end would bounce, or jump off the far wall.
    const bool lets_go = rules_->refill_buffer && !technique_.air_moves && state.velocity.y < -rules_->apex_band;
    if (left_ground_ && (state.grounded || lets_go)) hold_left_ = 0;
    ticks_let_go_ = hold_left_ > 0 ? 0 : ticks_let_go_ + 1;
    if (const std::optional<Buttons> move = air_move(state)) return *move;
    return hold_left_-- > 0 ? cruise_ | Buttons{Button::Jump} : cruise_;
  }

  // No press is still on its way through a delay.
  bool are_idle() const { return ticks_let_go_ > rules_->delay.longest(); }

 private:
  std::optional<Buttons> air_move(const State& state) {
    if (!technique_.air_moves || !left_ground_ || state.grounded) return std::nullopt;
    const bool falling = state.velocity.y < zero && state.move == Move::Free;
    ticks_falling_ = falling ? ticks_falling_ + 1 : 0;
    if (ticks_falling_ != technique_.hesitation + 1) return std::nullopt;
    if (state.spent.air_jumps < std::min(rules_->air_jumps, 2))
      return cruise_;  // letting go for a tick makes a fresh press
    if (state.spent.dashes < std::min(rules_->dash.count, 1)) return cruise_ | Buttons{Button::Dash, Button::Jump};
    return std::nullopt;
  }

  Technique technique_;
  const Rules* rules_;
  Buttons cruise_;
  int hold_left_;
  int ticks_let_go_ = 0;
  int ticks_falling_ = 0;
  bool left_ground_ = false;
};

// Presses jump now, and plays on until the pilot stands with nothing pending. True if that is on the far side.
// `watch(held)` is called after each tick.
bool leap(const Trial& trial, Pilot& pilot, const Technique& technique, auto&& watch) {
  Hands hands(technique, trial.rules);
  bool jumped = false;
  for (int tick = 0, limit = patience(trial.rules); tick < limit; ++tick) {
    const Buttons held = hands.next(pilot.state);
    const Events events = trial.tick(pilot, held);

    // The take-off must be from the ground. A save in mid-air is the player's own to find.
    const bool saved = events.has(Event::WallJumped) || (events.has(Event::AirJumped) && !jumped);
    jumped = jumped || events.has(Event::Jumped);
    if (saved || (!jumped && tick >= trial.rules.delay.jump_press)) return false;
    watch(held);
    if (is_lost(pilot, events) || has_fallen_short(trial, pilot.state)) return false;
    if (!jumped || !pilot.state.grounded) continue;
    if (!trial.has_arrived(pilot)) return false;
    if (hands.are_idle() && !wants_to_jump(pilot.state, trial.rules)) return true;
  }
  return false;
}

// Where the feet last sink through that height, or land above it. Far behind, if they do neither.
Fixed reach_of(const Trial& trial, Pilot pilot, const Technique& technique, Fixed height) {
  Fixed reach = -one;
  Vec2 from = pilot.state.position;
  leap(trial, pilot, technique, [&](Buttons) {
    const Vec2 to = pilot.state.position;
    if (from.y > height && to.y <= height) reach = from.x + (to.x - from.x) * ((from.y - height) / (from.y - to.y));
    if (pilot.state.grounded && from.y > to.y && to.y > height) reach = to.x;
    from = to;
  });
  return reach;
}

}  // namespace

Buttons cruise(const Rules& rules) {
  const bool runs = rules.has_run_button && rules.run.on_ground.top_speed > rules.walk.on_ground.top_speed;
  return runs ? Buttons{Button::Right, Button::Run} : Buttons{Button::Right};
}

Events Trial::tick(Pilot& pilot, Buttons held) const {
  pilot.latch.hold(held);
  const int shift = std::max(origin, pilot.state.position.x.floor() - level.width() + treadmill_length / 2);
  pilot.state.position.x -= Fixed::whole(shift);
  const Events events = step(pilot.state, pilot.latch.take(), rules, level);
  pilot.state.position.x += Fixed::whole(shift);
  return events;
}

bool Trial::has_arrived(const Pilot& pilot) const {
  const Vec2 feet = pilot.state.position;
  return pilot.state.grounded && feet.x + rules.half_width > Fixed::whole(landing.x) &&
         feet.y <= Fixed::whole(landing.y);
}

std::vector<Pilot> run_up(const Trial& trial, Pilot pilot) {
  std::vector<Pilot> moments;
  const Buttons held = cruise(trial.rules);
  const auto limit = static_cast<std::size_t>(patience(trial.rules));
  while (moments.size() < limit && has_footing(pilot.state, trial.rules) && !trial.has_arrived(pilot)) {
    moments.push_back(pilot);
    if (is_lost(pilot, trial.tick(pilot, held))) break;
  }
  return moments;
}

// A later press gets farther, until it is too late. So the best window is the latest whose last jump
// is no shorter than its first.
std::optional<Window> best_window(const Trial& trial, std::span<const Pilot> moments, const Technique& technique,
                                  int length, Fixed height) {
  const auto reach = [&](int tick) {
    return reach_of(trial, moments[static_cast<std::size_t>(tick)], technique, height);
  };
  std::optional<Window> best;
  int low = length - 1;
  int high = static_cast<int>(moments.size()) - 1;
  while (low <= high) {
    const int last = (low + high + 1) / 2;
    const Fixed earliest = reach(last - length + 1);
    const Fixed latest = reach(last);
    const Window window{last - length + 1, last, std::min(earliest, latest)};
    if (window.reach > (best ? best->reach : zero)) best = window;
    if (latest >= earliest && latest > zero) {
      low = last + 1;
    } else {
      high = last - 1;
    }
  }
  return best;
}

std::optional<Proof> prove(const Trial& trial, std::span<const Pilot> moments, std::span<const Technique> techniques,
                           Window window) {
  const auto at = [&](int tick) { return moments[static_cast<std::size_t>(tick)]; };
  const int middle = (window.first + window.last) / 2;
  Proof proof{{at(middle), {}, {}}, middle, at(middle)};
  const auto works = [&](int tick, const Technique& technique) {
    Pilot pilot = at(tick);
    if (!leap(trial, pilot, technique, [](Buttons) {})) return false;
    if (pilot.state.position.x > proof.farthest.state.position.x) proof.farthest = pilot;
    return true;
  };
  for (const Technique& technique : techniques) {
    if (!works(window.first, technique) || !works(window.last, technique) || !works(middle, technique))
      return std::nullopt;
  }
  for (int tick = window.first + 1; tick < window.last; ++tick) {
    if (!works(tick, techniques.front())) return std::nullopt;
  }

  Crossing& crossing = proof.crossing;
  crossing.inputs.push_back({middle, cruise(trial.rules)});
  leap(trial, crossing.landed, techniques.front(), [&](Buttons held) {
    append(crossing.inputs, {1, held});
    if (!crossing.landed.state.grounded) crossing.flight.push_back(crossing.landed.state.position);
  });
  return proof;
}

bool runs_across(const Trial& trial, Pilot pilot) {
  const Buttons held = cruise(trial.rules);
  for (int tick = 0, limit = patience(trial.rules); tick < limit && !trial.has_arrived(pilot); ++tick) {
    if (is_lost(pilot, trial.tick(pilot, held)) || has_fallen_short(trial, pilot.state)) return false;
  }
  return trial.has_arrived(pilot);
}

}  // namespace jumplab
