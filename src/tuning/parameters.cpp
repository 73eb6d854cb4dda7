#include "tuning/parameters.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace jumplab {
namespace {

using enum Param;

constexpr std::array<std::string_view, 3> integrators = {"exact", "semi_implicit", "explicit"};
constexpr std::array<std::string_view, 3> game_loops = {"fixed_step", "step_per_frame", "variable_dt"};

constexpr Parameter toggle(Param id, std::string_view key, Group group, std::string_view label, std::string_view help) {
  return {id, key, group, Unit::Switch, {}, 1, 0, {}, label, help, {}};
}

// A switch that is off unless it is asked for.
constexpr Parameter option(Param id, std::string_view key, Group group, std::string_view label, std::string_view help) {
  return {id, key, group, Unit::Switch, {}, 0, 0, {}, label, help, {}};
}

constexpr Parameter choice(Param id, std::string_view key, Group group, std::span<const std::string_view> choices,
                           std::string_view label, std::string_view help) {
  return {id, key, group, Unit::Choice, {0, static_cast<double>(choices.size() - 1)}, 0, 0, {}, label, help, choices};
}

constexpr Parameter number(Param id, std::string_view key, Group group, Unit unit, Range range, double default_value,
                           double off_value, std::optional<Param> switched_by, std::string_view label,
                           std::string_view help) {
  return {id, key, group, unit, range, default_value, off_value, switched_by, label, help, {}};
}

// clang-format off
constexpr std::array<Parameter, param_count> table = {
  //     id, key, group, unit, {min, max, step, curve}, default, off value, switch
  toggle(UseJump, "use_jump", Group::Jump,
         "Jumping", "Off, the jump button does nothing. Height and rise time still set gravity."),
  number(JumpHeight, "jump_height", Group::Jump, Unit::Tiles, {0.25, 16, 0.05, 2}, 3.5, 3.5, {},
         "Height", "How high the feet rise when the button is held all the way."),
  number(TimeToApex, "time_to_apex", Group::Jump, Unit::Seconds, {0.1, 2, 0.01, 2}, 0.35, 0.35, {},
         "Rise time", "From take-off to the top of a full jump. Short is snappy, long is floaty."),
  toggle(UseFallGravity, "use_fall_gravity", Group::Jump,
         "Heavier fall", "Off, the way down mirrors the way up."),
  number(FallGravity, "fall_gravity", Group::Jump, Unit::Factor, {0.5, 5, 0.05, 1.5}, 1.5, 1, UseFallGravity,
         "Fall gravity", "Multiplies gravity on the way down, for weight without a lower jump."),
  toggle(UseJumpCut, "use_jump_cut", Group::Jump,
         "Variable height", "Off, every jump is a full jump."),
  number(JumpCut, "jump_cut", Group::Jump, Unit::Factor, {0, 1, 0.01}, 0.45, 1, UseJumpCut,
         "Jump cut", "Letting go while rising multiplies the speed by this, so a tap is a hop."),
  toggle(UseFallCap, "use_fall_cap", Group::Jump,
         "Fall cap", "Off, a fall keeps getting faster."),
  number(MaxFallSpeed, "max_fall_speed", Group::Jump, Unit::Speed, {1, 200, 0.5, 3}, 22, 200, UseFallCap,
         "Max fall speed", "Falls get no faster than this, which leaves time to steer."),

  toggle(UseCoyote, "use_coyote", Group::Assists,
         "Coyote time", "Off, a jump needs the feet on the ground."),
  number(CoyoteTime, "coyote_time", Group::Assists, Unit::Seconds, {0, 1, 0.01, 2}, 0.1, 0, UseCoyote,
         "Coyote time", "A jump still works this long after running off a ledge."),
  toggle(UseJumpBuffer, "use_jump_buffer", Group::Assists,
         "Jump buffer", "Off, a press made in the air is lost."),
  number(JumpBuffer, "jump_buffer", Group::Assists, Unit::Seconds, {0, 1, 0.01, 2}, 0.1, 0, UseJumpBuffer,
         "Jump buffer", "A press this long before landing is remembered, and jumps on landing."),

  number(MaxSpeed, "max_speed", Group::Run, Unit::Speed, {0.5, 60, 0.1, 2}, 9, 9, {},
         "Top speed", "The fastest that the character runs."),
  toggle(UseMomentum, "use_momentum", Group::Run,
         "Momentum", "Speed builds up and dies down. Off, starts, stops and turns are instant."),
  number(Acceleration, "acceleration", Group::Run, Unit::Rate, {1, 2000, 1, 4}, 70, 70, UseMomentum,
         "Acceleration", "How quickly speed builds while a direction is held."),
  number(Friction, "friction", Group::Run, Unit::Rate, {0, 2000, 1, 4}, 80, 80, UseMomentum,
         "Friction", "How quickly speed dies on the ground when no direction is held."),
  number(TurnRate, "turn_rate", Group::Run, Unit::Rate, {1, 2000, 1, 4}, 140, 140, UseMomentum,
         "Turning", "How quickly speed dies while the opposite direction is held."),

  toggle(UseAirControl, "use_air_control", Group::Air,
         "Air control", "Off, there is no steering after take-off."),
  number(AirControl, "air_control", Group::Air, Unit::Factor, {0, 2, 0.05}, 0.8, 0, UseAirControl,
         "Air control", "Multiplies acceleration and turning in the air. Zero commits to the jump."),
  toggle(UseAirFriction, "use_air_friction", Group::Air,
         "Air friction", "Off, the character keeps its speed in the air."),
  number(AirFriction, "air_friction", Group::Air, Unit::Rate, {0, 2000, 1, 4}, 30, 0, UseAirFriction,
         "Air friction", "How quickly sideways speed dies in the air when no direction is held."),

  number(BodyWidth, "body_width", Group::Body, Unit::Tiles, {0.25, 3, 0.05, 1.5}, 0.75, 0.75, {},
         "Body width", "The width of the box that collides."),
  number(BodyHeight, "body_height", Group::Body, Unit::Tiles, {0.25, 3, 0.05, 1.5}, 0.9, 0.9, {},
         "Body height", "The height of the box that collides."),

  number(TickRate, "tick_rate", Group::Engine, Unit::Hertz, {20, 240, 1, 1.5}, 60, 60, {},
         "Tick rate", "Simulation steps per second, whatever the display does."),
  choice(Integrator, "integrator", Group::Engine, integrators,
         "Integrator", "Whether a tick rises by its average speed (exact), its last (semi-implicit) or its first."),
  number(InputDelay, "input_delay", Group::Engine, Unit::Ticks, {0, max_input_delay}, 0, 0, {},
         "Input delay", "The character sees every press and release this late."),
  option(UseDisplay, "use_display", Group::Engine,
         "Simulated display", "Off, the lane is drawn at your own display's rate."),
  number(DisplayRate, "display_rate", Group::Engine, Unit::Hertz, {20, 240, 1, 1.5}, 30, 30, UseDisplay,
         "Display rate", "Shows the lane as a display of this many frames a second would."),

  choice(GameLoop, "game_loop", Group::Mistakes, game_loops,
         "Game loop", "A fixed step ignores the display. One step per frame ties speed to it; variable dt, the jump."),
  option(TextbookJump, "textbook_jump", Group::Mistakes,
         "Uncorrected jump", "Takes g = 2h/t² and v = 2h/t as they are, whatever the integrator makes of them."),
  option(OverlapCollision, "overlap_collision", Group::Mistakes,
         "Overlap collision", "Moves first and tests afterwards, so the body sinks in, or misses a thin floor."),
  option(RefillBuffer, "refill_buffer", Group::Mistakes,
         "Refilling buffer", "Holding jump counts as pressing it, so the character bounces for ever."),
};
// clang-format on

constexpr auto by_id = [] {
  std::array<const Parameter*, param_count> index{};
  for (const Parameter& entry : table) index[static_cast<std::size_t>(entry.id)] = &entry;
  return index;
}();

}  // namespace

double Range::snap(double value) const { return std::clamp(std::round(value / step) * step, min, max); }

std::span<const Parameter> parameters() { return table; }

const Parameter& parameter(Param id) { return *by_id[static_cast<std::size_t>(id)]; }

const Parameter* find_parameter(std::string_view key) {
  const auto found = std::ranges::find(parameters(), key, &Parameter::key);
  return found == parameters().end() ? nullptr : &*found;
}

std::string_view key_of(Group group) {
  constexpr std::array<std::string_view, static_cast<std::size_t>(Group::Count)> keys = {
      "group.jump", "group.assists", "group.run", "group.air", "group.body", "group.engine", "group.mistakes"};
  return keys[static_cast<std::size_t>(group)];
}

std::string_view symbol_of(Unit unit) {
  switch (unit) {
    case Unit::Tiles: return "tiles";
    case Unit::Speed: return "tiles/s";
    case Unit::Rate: return "tiles/s²";
    case Unit::Seconds: return "seconds";
    case Unit::Ticks: return "ticks";
    case Unit::Factor: return "factor";
    case Unit::Hertz: return "Hz";
    default: return "";
  }
}

}  // namespace jumplab
