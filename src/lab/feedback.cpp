#include "lab/feedback.h"

#include <cmath>

#include "collision/grid.h"
#include "sim/mechanics/apex_hang.h"
#include "sim/mechanics/coyote.h"
#include "text/text.h"
#include "tuning/game_loop.h"

namespace jumplab {
namespace {

// A press that misses its window by more than this was not meant for it.
constexpr double near_miss_seconds = 0.25;

// The value to type so that the window lasts that many ticks: in hundredths of a second, as sliders are.
double seconds_for(int ticks, const Tuning& tuning) {
  double hundredths = std::round(100 * ticks / steps_per_game_second(tuning));
  while (to_ticks(tuning, hundredths / 100) < ticks) ++hundredths;
  return hundredths / 100;
}

std::optional<Note> near_miss(Remark remark, Vec2 position, int ticks, int window, Param setting,
                              const Tuning& tuning) {
  if (ticks <= window || ticks - window > to_ticks(tuning, near_miss_seconds)) return std::nullopt;
  const double needed = seconds_for(ticks, tuning);
  if (needed > parameter(setting).range.max) return std::nullopt;
  return Note{remark, position, ticks - window, needed};
}

std::optional<Note> watch_assists(const TickReport& tick) {
  const auto note = [&](Remark remark, double amount) {
    return Note{.remark = remark, .position = tick.after.position, .amount = amount};
  };
  if (tick.events.has(Event::SlippedRoundCorner))
    return note(Remark::SlippedRoundCorner, tick.events.nudge.to_double());
  if (tick.events.has(Event::SteppedUp)) return note(Remark::SteppedUp, tick.events.nudge.to_double());
  const bool begins_hang = is_at_apex(tick.after, tick.rules) && !is_at_apex(tick.before, tick.rules);
  if (begins_hang && tick.tuning[Param::ApexGravity] < 1) return note(Remark::Hung, tick.tuning[Param::ApexGravity]);
  return std::nullopt;
}

std::optional<Note> watch_overlaps(const TickReport& tick) {
  if (tick.events.has(Event::Tunnelled)) return Note{Remark::Tunnelled, tick.after.position - tick.events.path.total()};
  if (!tick.events.has(Event::Sank)) return std::nullopt;
  const Vec2 push = way_out(tick.level, body_at(tick.after.position, tick.rules));
  const double depth = std::max(abs(push.x), abs(push.y)).to_double();
  if (depth < 0.1) return std::nullopt;  // leaning on a wall sinks a little on every tick
  return Note{.remark = Remark::Sank, .position = tick.after.position, .amount = depth};
}

}  // namespace

std::string Note::words() const {
  const std::string count = text(ticks == 1 ? "ticks.one" : "ticks.many", {ticks});
  switch (remark) {
    case Remark::CoyoteSaved: return text("note.coyote_saved", {count});
    case Remark::BufferSaved: return text("note.buffer_saved", {count});
    case Remark::TooLate: return text("note.too_late", {count, amount});
    case Remark::TooEarly: return text("note.too_early", {count, amount});
    case Remark::SlippedRoundCorner: return text("note.corner", {format_number(std::max(amount, 0.01), 2)});
    case Remark::SteppedUp: return text("note.step_up", {format_number(std::max(amount, 0.01), 2)});
    case Remark::Hung: return text("note.hang", {amount});
    case Remark::Crushed: return text("note.crushed");
    case Remark::Bounced: return text("note.bounced");
    case Remark::Sank: return text("note.sank", {format_number(amount, 2)});
    case Remark::Tunnelled: return text("note.tunnelled");
  }
  return {};
}

std::optional<Note> Feedback::watch(const TickReport& tick) {
  const std::optional<Note> note = tick.rules.can_jump() ? watch_presses(tick) : std::nullopt;
  if (tick.events.has(Event::Crushed)) return Note{Remark::Crushed, tick.after.position};
  if (note) return note;
  return tick.rules.overlap_collision ? watch_overlaps(tick) : watch_assists(tick);
}

std::optional<Note> Feedback::watch_presses(const TickReport& tick) {
  const bool pressed = tick.events.input.pressed.has(Button::Jump);
  const bool jumped = tick.events.has_any({Event::Jumped, Event::DroppedThrough});
  if (!pressed && !jumped && !waiting_) return std::nullopt;

  // The state as try_jump saw it, before a jump spent the window.
  State seen = tick.before;
  age_coyote(seen);
  if (tick.events.has(Event::Respawned)) renew_coyote(seen);
  const Vec2 position = tick.after.position - tick.events.path.total();

  std::optional<Note> note;
  if (waiting_) ++waiting_->age;
  if (pressed && waiting_) note = lose(*waiting_, tick, /*landed=*/false);
  if (pressed) waiting_ = Press{position, seen.ticks_since_ground};
  if (!waiting_) return tick.rules.refill_buffer ? std::optional(Note{Remark::Bounced, position}) : std::nullopt;

  const Press press = *waiting_;
  if (jumped) {
    waiting_.reset();
    if (press.age > 0) {
      ++tally_.buffer_saves;
      return Note{Remark::BufferSaved, position, press.age};
    }
    const bool needs_ground = !tick.events.has_any({Event::AirJumped, Event::WallJumped, Event::LeftLadder});
    if (press.ticks_after_ground == 0 || !needs_ground) return note;
    ++tally_.coyote_saves;
    return Note{Remark::CoyoteSaved, position, press.ticks_after_ground};
  }

  // A late press is not lost until the buffer, too, has let it go.
  const bool landed = has_footing(seen, tick.rules);
  const bool just_late = press.ticks_after_ground - tick.rules.coyote_ticks <= to_ticks(tick.tuning, near_miss_seconds);
  const bool over =
      landed || tick.after.status != Status::Playing || (just_late && press.age >= tick.rules.buffer_ticks);
  return over ? lose(press, tick, landed) : note;
}

std::optional<Note> Feedback::lose(const Press& press, const TickReport& tick, bool landed) {
  const std::optional<Note> note = landed ? near_miss(Remark::TooEarly, press.position, press.age,
                                                      tick.rules.buffer_ticks, Param::JumpBuffer, tick.tuning)
                                          : near_miss(Remark::TooLate, press.position, press.ticks_after_ground,
                                                      tick.rules.coyote_ticks, Param::CoyoteTime, tick.tuning);
  ++tally_.lost;
  waiting_.reset();
  return note;
}

}  // namespace jumplab
