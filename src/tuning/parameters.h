// The parameter table: every tunable value with its key, unit, range, default and help. The panel,
// links, JSON, the CLI and the reference page are all loops over it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace jumplab {

// Links store these numbers: add at the end, and never reorder.
enum class Param : std::uint8_t {
  MaxSpeed,
  UseMomentum,
  Acceleration,
  Friction,
  TurnRate,
  UseJump,
  JumpHeight,
  TimeToApex,
  UseFallGravity,
  FallGravity,
  UseJumpCut,
  JumpCut,
  UseFallCap,
  MaxFallSpeed,
  UseCoyote,
  CoyoteTime,
  UseJumpBuffer,
  JumpBuffer,
  UseAirControl,
  AirControl,
  UseAirFriction,
  AirFriction,
  BodyWidth,
  BodyHeight,
  TickRate,
  Integrator,
  InputDelay,
  UseDisplay,
  DisplayRate,
  GameLoop,
  TextbookJump,
  OverlapCollision,
  RefillBuffer,
  UseCornerCorrection,
  CornerCorrection,
  UseStepUp,
  StepUp,
  UseApexHang,
  ApexBand,
  ApexGravity,
  ApexNeedsHold,
  UseReleaseClamp,
  ReleaseSpeed,
  ReleaseAbove,
  UseReleaseGravity,
  ReleaseGravity,
  UseSustain,
  SustainTime,
  UseMinHeight,
  MinJumpHeight,
  MinHold,
  UseAirJumps,
  AirJumps,
  AirJumpStrength,
  UseFastFall,
  FastFallSpeed,
  FastFallGravity,
  UseJumpBoost,
  JumpBoost,
  UseJogJump,
  JogFrom,
  JogLaunch,
  JogGravity,
  JogFallGravity,
  JogFallCap,
  UseSprintJump,
  SprintFrom,
  SprintLaunch,
  SprintGravity,
  SprintFallGravity,
  SprintFallCap,
  UseRunButton,
  RunSpeed,
  RunAcceleration,
  RunFriction,
  RunTurnRate,
  UseOverspeed,
  OverspeedDecay,
  AirOverspeedDecay,
  UseTurnSnap,
  TurnSnap,
  UseStartUp,
  StartUpTime,
  StartUpSpeed,
  UseAirRates,
  AirAcceleration,
  AirTurnRate,
  UseAirMaxSpeed,
  AirMaxSpeed,
  UseAirDrag,
  AirDrag,
  AirDragBelow,
  UseWallSlide,
  WallSlideSpeed,
  UseWallJump,
  WallJumpPush,
  WallJumpStrength,
  WallJumpLock,
  WallReach,
  UseWallJumpLimit,
  WallJumps,
  UseWallClimb,
  ClimbSpeed,
  ClimbStamina,
  UseDash,
  DashWays,
  DashSpeed,
  DashTime,
  DashCount,
  DashCooldown,
  DashExit,
  IceGrip,
  LadderSpeed,
  SpringHeight,
  StompHeight,
  PlatformBoost,
  JumpDelay,
  ReleaseDelay,
  UseSpeedStep,
  SpeedStep,
  CameraDeadZone,
  CameraSmoothing,
  CameraLookAhead,
  CameraIgnoreJumps,
  Squash,
  Lean,
  Dust,
  Trail,
  Shake,
  Count
};
inline constexpr std::size_t param_count = static_cast<std::size_t>(Param::Count);

inline constexpr int max_input_delay = 12;  // ticks
inline constexpr int max_button_delay = 3;

enum class Group : std::uint8_t {
  Jump,
  Assists,
  Run,
  Air,
  MoreAssists,
  Release,
  MoreJumps,
  RunUps,
  MoreRunning,
  MoreAir,
  Walls,
  Dash,
  Terrain,
  Body,
  Camera,
  Effects,
  Engine,
  Mistakes,
  Count
};

enum class Unit : std::uint8_t { Switch, Choice, Tiles, Speed, Rate, Seconds, Ticks, Count, PerSecond, Factor, Hertz };

struct Range {
  double min = 0;
  double max = 1;
  double step = 1;   // what a slider snaps to; typed values keep six decimals
  double curve = 1;  // above 1, a slider gives more of its length to the low values

  // The nearest step inside the range.
  double snap(double value) const;
};

struct Parameter {
  Param id;
  std::string_view key;
  Group group;
  Unit unit;
  Range range;
  double default_value;
  // What a link or saved file that says nothing of this parameter means: for a switch, that the
  // mechanic is absent. Stored work depends on it, so unlike the default it never changes.
  double off_value;
  std::optional<Param> switched_by;
  std::string_view label;
  std::string_view help;
  std::span<const std::string_view> choices;

  // It changes how play looks, and never what happens.
  bool is_cosmetic() const { return group == Group::Camera || group == Group::Effects; }
};

// In the order that people see them.
std::span<const Parameter> parameters();

const Parameter& parameter(Param id);
const Parameter* find_parameter(std::string_view key);

std::string_view key_of(Group group);
std::string_view symbol_of(Unit unit);

}  // namespace jumplab
