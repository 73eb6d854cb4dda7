#include "tuning/parameters.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace jumplab {
namespace {

using enum Param;

constexpr std::array<std::string_view, 3> integrators = {"exact", "semi_implicit", "explicit"};
constexpr std::array<std::string_view, 2> dash_ways = {"eight", "two"};
constexpr std::array<std::string_view, 3> game_loops = {"fixed_step", "step_per_frame", "variable_dt"};

constexpr Parameter toggle(Param id, std::string_view key, Group group, std::string_view label, std::string_view help) {
  return {id, key, group, Unit::Switch, {}, 1, 0, {}, label, help, {}};
}

// A switch that is off unless it is asked for.
constexpr Parameter option(Param id, std::string_view key, Group group, std::optional<Param> switched_by,
                           std::string_view label, std::string_view help) {
  return {id, key, group, Unit::Switch, {}, 0, 0, switched_by, label, help, {}};
}

constexpr Parameter choice(Param id, std::string_view key, Group group, std::span<const std::string_view> choices,
                           std::optional<Param> switched_by, std::string_view label, std::string_view help) {
  const Range range{0, static_cast<double>(choices.size() - 1)};
  return {id, key, group, Unit::Choice, range, 0, 0, switched_by, label, help, choices};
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

  toggle(UseCornerCorrection, "use_corner_correction", Group::MoreAssists,
         "Corner correction", "Off, the least clip of a ceiling ends the jump."),
  number(CornerCorrection, "corner_correction", Group::MoreAssists, Unit::Tiles, {0, 0.5, 0.01}, 0.25, 0.25, UseCornerCorrection,
         "Corner correction", "A head that clips a corner by this much or less slips round it."),
  option(UseStepUp, "use_step_up", Group::MoreAssists, {},
         "Step-up", "Off, the least clip of a ledge is a wall."),
  number(StepUp, "step_up", Group::MoreAssists, Unit::Tiles, {0, 1, 0.01}, 0.3, 0.3, UseStepUp,
         "Step-up", "Feet that meet a ledge this far below its top, or less, are lifted onto it."),
  option(UseApexHang, "use_apex_hang", Group::MoreAssists, {},
         "Apex hang", "Changes gravity near the top of a jump. Height and rise time stay as set."),
  number(ApexBand, "apex_band", Group::MoreAssists, Unit::Factor, {0.05, 0.75, 0.01}, 0.25, 0.25, UseApexHang,
         "Apex band", "The top of a jump is where its speed is under this share of the launch speed."),
  number(ApexGravity, "apex_gravity", Group::MoreAssists, Unit::Factor, {0.1, 6, 0.05, 2}, 0.5, 0.5, UseApexHang,
         "Apex gravity", "Multiplies gravity there. Under 1 it hangs, with time to aim; over 1 it snaps."),
  option(ApexNeedsHold, "apex_needs_hold", Group::MoreAssists, UseApexHang,
         "Only while held", "On, letting go of jump ends the hang."),

  option(UseReleaseClamp, "use_release_clamp", Group::Release, {},
         "Speed clamp", "Letting go while rising drops the speed to a fixed value."),
  number(ReleaseSpeed, "release_speed", Group::Release, Unit::Speed, {0, 100, 0.1, 2}, 8, 8, UseReleaseClamp,
         "Clamp to", "The most upward speed that is left after letting go."),
  number(ReleaseAbove, "release_above", Group::Release, Unit::Speed, {0, 100, 0.1, 2}, 0, 0, UseReleaseClamp,
         "Only above", "A slower rise than this is left alone."),
  option(UseReleaseGravity, "use_release_gravity", Group::Release, {},
         "Release gravity", "Off, letting go does not change gravity."),
  number(ReleaseGravity, "release_gravity", Group::Release, Unit::Factor, {1, 10, 0.05, 2}, 3, 3, UseReleaseGravity,
         "Release gravity", "Multiplies gravity on the way up once jump is let go: a rounder hop than a cut."),
  option(UseSustain, "use_sustain", Group::Release, {},
         "Sustain", "Off, gravity acts from take-off."),
  number(SustainTime, "sustain_time", Group::Release, Unit::Seconds, {0, 1, 0.01, 2}, 0.15, 0.15, UseSustain,
         "Sustain", "Holding jump keeps the launch speed for this much of the rise time."),
  option(UseMinHeight, "use_min_height", Group::Release, {},
         "Minimum height", "Off, the other ways of varying height decide what a tap reaches."),
  number(MinJumpHeight, "min_jump_height", Group::Release, Unit::Tiles, {0.1, 16, 0.05, 2}, 1.5, 1.5, UseMinHeight,
         "Minimum height", "What a tap reaches. It takes the place of the jump cut and the speed clamp."),
  number(MinHold, "min_hold", Group::Release, Unit::Ticks, {0, 20}, 1, 1, {},
         "Minimum hold", "Every jump counts as held for at least this long."),

  option(UseAirJumps, "use_air_jumps", Group::MoreJumps, {},
         "Air jumps", "A press in mid-air jumps again."),
  number(AirJumps, "air_jumps", Group::MoreJumps, Unit::Count, {0, 10}, 1, 1, UseAirJumps,
         "How many", "Jumps in the air before the next landing. One makes a double jump."),
  number(AirJumpStrength, "air_jump_strength", Group::MoreJumps, Unit::Factor, {0.3, 1.5, 0.05}, 0.9, 0.9, UseAirJumps,
         "Air jump strength", "Multiplies the launch speed. Height goes by its square."),
  option(UseFastFall, "use_fast_fall", Group::MoreJumps, {},
         "Fast fall", "Holding down while falling drops faster."),
  number(FastFallSpeed, "fast_fall_speed", Group::MoreJumps, Unit::Speed, {1, 200, 0.5, 3}, 40, 40, UseFastFall,
         "Fast fall speed", "The cap on fall speed while down is held."),
  number(FastFallGravity, "fast_fall_gravity", Group::MoreJumps, Unit::Factor, {1, 5, 0.05}, 2, 2, UseFastFall,
         "Fast fall gravity", "Multiplies the fall gravity while down is held."),
  option(UseJumpBoost, "use_jump_boost", Group::MoreJumps, {},
         "Jump boost", "Off, a jump adds no sideways speed."),
  number(JumpBoost, "jump_boost", Group::MoreJumps, Unit::Speed, {0, 60, 0.1, 2}, 3, 3, UseJumpBoost,
         "Jump boost", "Added at take-off, in the direction that is held."),

  option(UseJogJump, "use_jog_jump", Group::RunUps, {},
         "Jog jump", "A different jump from a run-up. The faster of the two that apply wins."),
  number(JogFrom, "jog_from", Group::RunUps, Unit::Speed, {0.5, 60, 0.1, 2}, 6, 6, UseJogJump,
         "Jog from", "The sideways speed at take-off from which this jump is used."),
  number(JogLaunch, "jog_launch", Group::RunUps, Unit::Factor, {0.5, 2, 0.01}, 1.1, 1.1, UseJogJump,
         "Jog launch", "Multiplies the launch speed."),
  number(JogGravity, "jog_gravity", Group::RunUps, Unit::Factor, {0.5, 2, 0.01}, 1, 1, UseJogJump,
         "Jog gravity", "Multiplies gravity on the way up, while jump is held."),
  number(JogFallGravity, "jog_fall_gravity", Group::RunUps, Unit::Factor, {0.5, 2, 0.01}, 1, 1, UseJogJump,
         "Jog fall", "Multiplies gravity on the way down, and after letting go."),
  number(JogFallCap, "jog_fall_cap", Group::RunUps, Unit::Factor, {0.5, 2, 0.01}, 1, 1, UseJogJump,
         "Jog fall cap", "Multiplies the max fall speed."),
  option(UseSprintJump, "use_sprint_jump", Group::RunUps, {},
         "Sprint jump", "A different jump from a run-up. The faster of the two that apply wins."),
  number(SprintFrom, "sprint_from", Group::RunUps, Unit::Speed, {0.5, 60, 0.1, 2}, 12, 12, UseSprintJump,
         "Sprint from", "The sideways speed at take-off from which this jump is used."),
  number(SprintLaunch, "sprint_launch", Group::RunUps, Unit::Factor, {0.5, 2, 0.01}, 1.2, 1.2, UseSprintJump,
         "Sprint launch", "Multiplies the launch speed."),
  number(SprintGravity, "sprint_gravity", Group::RunUps, Unit::Factor, {0.5, 2, 0.01}, 1, 1, UseSprintJump,
         "Sprint gravity", "Multiplies gravity on the way up, while jump is held."),
  number(SprintFallGravity, "sprint_fall_gravity", Group::RunUps, Unit::Factor, {0.5, 2, 0.01}, 1, 1, UseSprintJump,
         "Sprint fall", "Multiplies gravity on the way down, and after letting go."),
  number(SprintFallCap, "sprint_fall_cap", Group::RunUps, Unit::Factor, {0.5, 2, 0.01}, 1, 1, UseSprintJump,
         "Sprint fall cap", "Multiplies the max fall speed."),

  option(UseRunButton, "use_run_button", Group::MoreRunning, {},
         "Run button", "Holding run (Shift) changes to a second top speed and rates."),
  number(RunSpeed, "run_speed", Group::MoreRunning, Unit::Speed, {0.5, 60, 0.1, 2}, 14, 14, UseRunButton,
         "Run speed", "The top speed while run is held."),
  number(RunAcceleration, "run_acceleration", Group::MoreRunning, Unit::Rate, {1, 2000, 1, 4}, 50, 50, UseRunButton,
         "Run acceleration", "Acceleration while run is held."),
  number(RunFriction, "run_friction", Group::MoreRunning, Unit::Rate, {0, 2000, 1, 4}, 60, 60, UseRunButton,
         "Run friction", "Friction when coasting to a stop from a run."),
  number(RunTurnRate, "run_turn_rate", Group::MoreRunning, Unit::Rate, {1, 2000, 1, 4}, 100, 100, UseRunButton,
         "Run turning", "Turning while run is held."),
  option(UseOverspeed, "use_overspeed", Group::MoreRunning, {},
         "Overspeed", "For speed above the top, from a dash or a boost. Off, it is lost at the acceleration rate."),
  number(OverspeedDecay, "overspeed_decay", Group::MoreRunning, Unit::Rate, {0, 2000, 1, 4}, 20, 20, UseOverspeed,
         "On the ground", "How quickly extra speed is lost while going on. Zero keeps it."),
  number(AirOverspeedDecay, "air_overspeed_decay", Group::MoreRunning, Unit::Rate, {0, 2000, 1, 4}, 0, 0, UseOverspeed,
         "In the air", "How quickly extra speed is lost in the air. Zero keeps it."),
  option(UseTurnSnap, "use_turn_snap", Group::MoreRunning, {},
         "Skid stop", "Off, a turn slows all the way to zero."),
  number(TurnSnap, "turn_snap", Group::MoreRunning, Unit::Speed, {0, 60, 0.1, 2}, 4, 4, UseTurnSnap,
         "Skid stop", "A turn that has slowed to under this speed ends at once."),
  option(UseStartUp, "use_start_up", Group::MoreRunning, {},
         "Start-up step", "A slow first step from standing, so that a tap moves just a little."),
  number(StartUpTime, "start_up_time", Group::MoreRunning, Unit::Seconds, {0, 1, 0.01, 2}, 0.1, 0.1, UseStartUp,
         "Step time", "How long the first step lasts."),
  number(StartUpSpeed, "start_up_speed", Group::MoreRunning, Unit::Speed, {0, 10, 0.05, 2}, 0.5, 0.5, UseStartUp,
         "Step speed", "The speed during the first step."),

  option(UseAirRates, "use_air_rates", Group::MoreAir, {},
         "Own air rates", "Rates of its own for the air, in place of the air control factor."),
  number(AirAcceleration, "air_acceleration", Group::MoreAir, Unit::Rate, {0, 2000, 1, 4}, 35, 35, UseAirRates,
         "Air acceleration", "How quickly speed builds in the air."),
  number(AirTurnRate, "air_turn_rate", Group::MoreAir, Unit::Rate, {0, 2000, 1, 4}, 70, 70, UseAirRates,
         "Air turning", "How quickly speed dies in the air while the opposite direction is held."),
  option(UseAirMaxSpeed, "use_air_max_speed", Group::MoreAir, {},
         "Air top speed", "Off, it is the same as on the ground."),
  number(AirMaxSpeed, "air_max_speed", Group::MoreAir, Unit::Speed, {0.5, 60, 0.1, 2}, 11, 11, UseAirMaxSpeed,
         "Air top speed", "The most speed that steering in the air can build."),
  option(UseAirDrag, "use_air_drag", Group::MoreAir, {},
         "Rising drag", "Takes a share of the sideways speed late in the rise, whatever is held."),
  number(AirDrag, "air_drag", Group::MoreAir, Unit::PerSecond, {0, 20, 0.1, 2}, 8, 8, UseAirDrag,
         "Drag", "The share that is lost, as a rate: 2 takes a thirtieth each tick at 60 Hz."),
  number(AirDragBelow, "air_drag_below", Group::MoreAir, Unit::Speed, {0, 100, 0.1, 2}, 12, 12, UseAirDrag,
         "Rising under", "The drag acts while rising no faster than this."),

  option(UseWallSlide, "use_wall_slide", Group::Walls, {},
         "Wall slide", "Off, a wall does not slow a fall."),
  number(WallSlideSpeed, "wall_slide_speed", Group::Walls, Unit::Speed, {0.5, 60, 0.1, 2}, 4, 4, UseWallSlide,
         "Wall slide", "The cap on fall speed while pushing against a wall."),
  option(UseWallJump, "use_wall_jump", Group::Walls, {},
         "Wall jump", "A press in the air beside a wall jumps away from it."),
  number(WallJumpPush, "wall_jump_push", Group::Walls, Unit::Speed, {0, 60, 0.1, 2}, 10, 10, UseWallJump,
         "Push", "The speed away from the wall."),
  number(WallJumpStrength, "wall_jump_strength", Group::Walls, Unit::Factor, {0.3, 1.5, 0.05}, 0.9, 0.9, UseWallJump,
         "Wall jump strength", "Multiplies the launch speed."),
  number(WallJumpLock, "wall_jump_lock", Group::Walls, Unit::Seconds, {0, 1, 0.01, 2}, 0.15, 0.15, UseWallJump,
         "Steering lock", "For this long, a held direction counts as away from the wall."),
  number(WallReach, "wall_reach", Group::Walls, Unit::Tiles, {0, 0.5, 0.01}, 0.15, 0.15, UseWallJump,
         "Reach", "A wall this close is close enough to jump from."),
  option(UseWallJumpLimit, "use_wall_jump_limit", Group::Walls, {},
         "Wall jump limit", "Off, there is no limit."),
  number(WallJumps, "wall_jumps", Group::Walls, Unit::Count, {0, 10}, 1, 1, UseWallJumpLimit,
         "Wall jump limit", "Wall jumps before the next landing."),
  option(UseWallClimb, "use_wall_climb", Group::Walls, {},
         "Wall climb", "Holding run (Shift) against a wall grabs it, and up and down climb."),
  number(ClimbSpeed, "climb_speed", Group::Walls, Unit::Speed, {0.5, 20, 0.1, 2}, 5, 5, UseWallClimb,
         "Climb speed", "The speed up or down a wall."),
  number(ClimbStamina, "climb_stamina", Group::Walls, Unit::Seconds, {0.1, 10, 0.1, 2}, 2, 2, UseWallClimb,
         "Stamina", "How long the grip lasts. Only the ground restores it."),

  option(UseDash, "use_dash", Group::Dash, {},
         "Dash", "The dash button (X) gives a burst of speed with no gravity."),
  choice(DashWays, "dash_ways", Group::Dash, dash_ways, UseDash,
         "Directions", "Any of eight, or left and right only."),
  number(DashSpeed, "dash_speed", Group::Dash, Unit::Speed, {1, 100, 0.5, 2}, 28, 28, UseDash,
         "Dash speed", "The speed throughout a dash."),
  number(DashTime, "dash_time", Group::Dash, Unit::Seconds, {0.05, 1, 0.01, 2}, 0.15, 0.15, UseDash,
         "Duration", "How long a dash lasts."),
  number(DashCount, "dash_count", Group::Dash, Unit::Count, {1, 10}, 1, 1, UseDash,
         "How many", "Dashes before the next landing."),
  number(DashCooldown, "dash_cooldown", Group::Dash, Unit::Seconds, {0, 2, 0.01, 2}, 0.15, 0.15, UseDash,
         "Cooldown", "From the end of one dash until the next can start."),
  number(DashExit, "dash_exit", Group::Dash, Unit::Factor, {0, 1, 0.01}, 0.4, 0.4, UseDash,
         "Speed kept", "The share of the dash's speed that is left at its end."),

  number(IceGrip, "ice_grip", Group::Terrain, Unit::Factor, {0.02, 1, 0.01, 2}, 0.12, 0.12, {},
         "Grip on ice", "Multiplies acceleration, turning and friction on ice."),
  number(LadderSpeed, "ladder_speed", Group::Terrain, Unit::Speed, {0.5, 20, 0.1, 2}, 6, 6, {},
         "Ladder speed", "The speed on a ladder."),
  number(SpringHeight, "spring_height", Group::Terrain, Unit::Tiles, {1, 24, 0.1, 2}, 7, 7, {},
         "Spring height", "How high a spring throws the feet, whatever is held."),
  number(StompHeight, "stomp_height", Group::Terrain, Unit::Tiles, {0.25, 16, 0.05, 2}, 2.5, 2.5, {},
         "Stomp bounce", "How high the bounce off an enemy goes."),
  number(PlatformBoost, "platform_boost", Group::Terrain, Unit::Factor, {0, 2, 0.05}, 1, 1, {},
         "Platform boost", "How much of a moving platform's speed a jump from it takes along."),

  number(BodyWidth, "body_width", Group::Body, Unit::Tiles, {0.25, 3, 0.05, 1.5}, 0.75, 0.75, {},
         "Body width", "The width of the box that collides."),
  number(BodyHeight, "body_height", Group::Body, Unit::Tiles, {0.25, 3, 0.05, 1.5}, 0.9, 0.9, {},
         "Body height", "The height of the box that collides."),

  number(CameraDeadZone, "camera_dead_zone", Group::Camera, Unit::Tiles, {0, 10, 0.1, 1.5}, 0.5, 0.5, {},
         "Dead zone", "The width of the space in which the character moves without moving the camera."),
  number(CameraSmoothing, "camera_smoothing", Group::Camera, Unit::Seconds, {0, 1, 0.01, 2}, 0.09, 0.09, {},
         "Smoothing", "How far the camera lags behind where it is going. Zero is rigid."),
  number(CameraLookAhead, "camera_look_ahead", Group::Camera, Unit::Tiles, {0, 10, 0.1}, 3, 3, {},
         "Look-ahead", "Running slides the view this far ahead, to show what is coming."),
  Parameter{CameraIgnoreJumps, "camera_ignore_jumps", Group::Camera, Unit::Switch, {}, 1, 1, {},
         "Ignore jumps", "The view stays level until the landing. Off, it rises and falls with every jump.", {}},

  number(Squash, "squash", Group::Effects, Unit::Factor, {0, 1, 0.05}, 0.4, 0.4, {},
         "Squash, stretch", "The body is drawn longer in fast flight, and flatter on landing."),
  number(Lean, "lean", Group::Effects, Unit::Factor, {0, 1, 0.05}, 0.3, 0.3, {},
         "Lean", "The body tilts into its run."),
  number(Dust, "dust", Group::Effects, Unit::Factor, {0, 1, 0.05}, 0.5, 0.5, {},
         "Dust", "Puffs from take-offs, landings, skids and running feet."),
  number(Trail, "trail", Group::Effects, Unit::Factor, {0, 1, 0.05}, 0, 0, {},
         "Trail", "Fading copies of the body follow it when it moves fast."),
  number(Shake, "shake", Group::Effects, Unit::Factor, {0, 1, 0.05}, 0.3, 0.3, {},
         "Shake", "The view jolts on a hard landing, a dash, a stomp or a death."),

  number(TickRate, "tick_rate", Group::Engine, Unit::Hertz, {20, 240, 1, 1.5}, 60, 60, {},
         "Tick rate", "Simulation steps per second, whatever the display does."),
  choice(Integrator, "integrator", Group::Engine, integrators, {},
         "Integrator", "Whether a tick rises by its average speed (exact), its last (semi-implicit) or its first."),
  number(InputDelay, "input_delay", Group::Engine, Unit::Ticks, {0, max_input_delay}, 0, 0, {},
         "Input delay", "The character sees every press and release this late."),
  number(JumpDelay, "jump_delay", Group::Engine, Unit::Ticks, {0, max_button_delay}, 0, 0, {},
         "Jump delay", "A press of jump is seen this much later still, like a crouch before the leap."),
  number(ReleaseDelay, "release_delay", Group::Engine, Unit::Ticks, {0, max_button_delay}, 0, 0, {},
         "Release delay", "Letting go of jump is seen this much later still."),
  option(UseSpeedStep, "use_speed_step", Group::Engine, {},
         "Speed steps", "Off, running speed is smooth."),
  number(SpeedStep, "speed_step", Group::Engine, Unit::Speed, {0.05, 5, 0.05, 2}, 0.25, 0.25, UseSpeedStep,
         "Speed steps", "Sideways movement rounds the speed down to a multiple of this, as old consoles did."),
  option(UseDisplay, "use_display", Group::Engine, {},
         "Simulated display", "Off, the lane is drawn at your own display's rate."),
  number(DisplayRate, "display_rate", Group::Engine, Unit::Hertz, {20, 240, 1, 1.5}, 30, 30, UseDisplay,
         "Display rate", "Shows the lane as a display of this many frames a second would."),

  choice(GameLoop, "game_loop", Group::Mistakes, game_loops, {},
         "Game loop", "A fixed step ignores the display. One step per frame ties speed to it; variable dt, the jump."),
  option(TextbookJump, "textbook_jump", Group::Mistakes, {},
         "Uncorrected jump", "Takes g = 2h/t² and v = 2h/t as they are, whatever the integrator makes of them."),
  option(OverlapCollision, "overlap_collision", Group::Mistakes, {},
         "Overlap collision", "Moves first and tests afterwards, so the body sinks in, or misses a thin floor."),
  option(RefillBuffer, "refill_buffer", Group::Mistakes, {},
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
      "group.jump",    "group.assists",    "group.run",     "group.air",          "group.more_assists",
      "group.release", "group.more_jumps", "group.run_ups", "group.more_running", "group.more_air",
      "group.walls",   "group.dash",       "group.terrain", "group.body",         "group.camera",
      "group.effects", "group.engine",     "group.mistakes"};
  return keys[static_cast<std::size_t>(group)];
}

std::string_view symbol_of(Unit unit) {
  switch (unit) {
    case Unit::Tiles: return "tiles";
    case Unit::Speed: return "tiles/s";
    case Unit::Rate: return "tiles/s²";
    case Unit::Seconds: return "seconds";
    case Unit::Ticks: return "ticks";
    case Unit::Count: return "times";
    case Unit::PerSecond: return "per second";
    case Unit::Factor: return "factor";
    case Unit::Hertz: return "Hz";
    default: return "";
  }
}

}  // namespace jumplab
