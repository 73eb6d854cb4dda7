#include "tuning/measured_games.h"

#include <array>
#include <initializer_list>

#include "tuning/launch.h"

namespace jumplab {
namespace {

using enum Param;
using Method = jumplab::Integrator;

constexpr double nes_hz = 60.0988;
constexpr double instant = 2000;  // tiles/s²: more than any of these games' speeds in one tick

// Builds a tuning from a game's own units, which are pixels and frames.
class Builder {
 public:
  Builder(double hz, double tile_px, Method integrator) : hz_(hz), tile_px_(tile_px) {
    tuning_.set(TickRate, hz).set(Param::Integrator, static_cast<double>(integrator)).set(UseJump, 1);
  }

  double size(double px) const { return px / tile_px_; }
  double time(double frames) const { return frames / hz_; }
  double speed(double px_per_frame) const { return size(px_per_frame) * hz_; }
  double rate(double px_per_frame_squared) const { return speed(px_per_frame_squared) * hz_; }

  // Giving a value turns its mechanic on.
  void set(std::initializer_list<std::pair<Param, double>> values) {
    for (const auto& [id, value] : values) {
      tuning_.set(id, value);
      if (const std::optional<Param> mechanic = parameter(id).switched_by) tuning_.set(*mechanic, 1);
    }
  }

  // Last, because the height that these give depends on everything else.
  Tuning launched(double px_per_frame, double gravity) {
    set_launch(tuning_, {speed(px_per_frame), rate(gravity)});
    return tuning_;
  }

 private:
  double hz_;
  double tile_px_;
  Tuning tuning_ = Tuning::all_off();
};

// The demo asks for a 2-tile jump, but applies gravity before moving, so at 60 Hz it reaches 1.93.
// Its 100 px unit is taken as a tile.
Tuning textbook() {
  Builder game(60, 100, Method::SemiImplicit);
  game.set({{MaxSpeed, 3}, {Acceleration, 10}, {Friction, 15}, {TurnRate, 10}, {AirControl, 0.85}, {AirFriction, 5}});
  game.set(
      {{JumpCut, 0.65}, {MaxFallSpeed, 6}, {CoyoteTime, 0.15}, {JumpBuffer, 0.1}, {BodyWidth, 1}, {BodyHeight, 1}});
  return game.launched(800.0 / 60, 1600.0 / 3600);
}

// Its constants are per second, so a division by the tile's 8 px is all that they need.
Tuning celeste() {
  Builder game(60, 8, Method::SemiImplicit);
  const auto px = [&](double value) { return game.size(value); };
  game.set({{MaxSpeed, px(90)}, {Acceleration, px(1000)}, {Friction, px(1000)}, {TurnRate, px(1000)}});
  game.set({{AirControl, 0.65}, {AirFriction, px(650)}, {OverspeedDecay, px(400)}, {AirOverspeedDecay, px(260)}});
  game.set({{JumpBoost, px(40)}, {SustainTime, game.time(12)}, {MaxFallSpeed, px(160)}});
  game.set({{ApexBand, 40.0 / 105}, {ApexGravity, 0.5}, {ApexNeedsHold, 1}});
  game.set({{FastFallSpeed, px(240)}, {FastFallGravity, 1}});
  game.set({{CoyoteTime, game.time(5)}, {JumpBuffer, 0.08}, {CornerCorrection, px(4)}});
  game.set({{WallSlideSpeed, px(20)},
            {WallJumpPush, px(130)},
            {WallJumpStrength, 1},
            {WallJumpLock, 0.16},
            {WallReach, px(3)}});
  game.set({{UseWallClimb, 1}});
  game.set({{DashSpeed, px(240)}, {DashTime, game.time(10)}, {DashCooldown, 0.03}, {DashExit, 160.0 / 240}});
  game.set({{BodyWidth, px(8)}, {BodyHeight, px(11)}});
  return game.launched(105.0 / 60, 900.0 / 3600);
}

// Friction and the fall caps are fitted: the game's own vary from frame to frame. A fall from the
// fastest jump overshoots its cap by up to 1.5 px, depending on the hold, so that jump's launch of 5
// and fall gravity of 144/256 are moved a little to split the difference.
Tuning smb1() {
  Builder game(nes_hz, 16, Method::Explicit);
  const double walk = game.rate(152.0 / 4096);
  game.set({{MaxSpeed, game.speed(1.5)}, {Acceleration, walk}, {Friction, game.rate(0.0357)}, {TurnRate, 2 * walk}});
  game.set({{RunSpeed, game.speed(2.5)},
            {RunAcceleration, game.rate(228.0 / 4096)},
            {RunFriction, game.rate(0.0492)},
            {RunTurnRate, game.rate(416.0 / 4096)}});
  game.set({{TurnSnap, game.speed(11.0 / 16)}, {SpeedStep, game.speed(1.0 / 16)}});
  game.set({{AirAcceleration, walk}, {AirTurnRate, walk}, {AirMaxSpeed, game.speed(1.5)}});
  game.set({{OverspeedDecay, instant}, {AirOverspeedDecay, 0}});
  constexpr double fall_cap = 4.21875;
  game.set({{FallGravity, 112.0 / 32}, {ReleaseGravity, 112.0 / 32}, {MaxFallSpeed, game.speed(fall_cap)}});
  game.set({{JogFrom, game.speed(1)},
            {JogLaunch, 1},
            {JogGravity, 30.0 / 32},
            {JogFallGravity, 96.0 / 112},
            {JogFallCap, 4.1875 / fall_cap}});
  game.set({{SprintFrom, game.speed(25.0 / 16)},
            {SprintLaunch, 4.985 / 4},
            {SprintGravity, 40.0 / 32},
            {SprintFallGravity, 145.0 / 112},
            {SprintFallCap, 4 / fall_cap}});
  game.set({{BodyWidth, game.size(12)}, {BodyHeight, game.size(14)}});
  return game.launched(4, 32.0 / 256);
}

// It moves before it reads the pad, which is a tick of input delay. The game dithers its
// acceleration of 14/256 and its friction of 10/256; these are fitted to what that comes to.
Tuning smb3() {
  Builder game(nes_hz, 16, Method::SemiImplicit);
  const double gain = game.rate(0.0556);
  const double friction = game.rate(0.0385);
  const double skid = game.rate(2.0 / 16);
  game.set(
      {{InputDelay, 1}, {MaxSpeed, game.speed(1.5)}, {Acceleration, gain}, {Friction, friction}, {TurnRate, skid}});
  game.set({{RunSpeed, game.speed(2.5)}, {RunAcceleration, gain}, {RunFriction, friction}, {RunTurnRate, skid}});
  game.set({{AirControl, 1}, {OverspeedDecay, friction}, {AirOverspeedDecay, 0}});
  game.set(
      {{FallGravity, 5}, {ReleaseGravity, 5}, {ApexBand, 32.0 / 56}, {ApexGravity, 5}, {MaxFallSpeed, game.speed(4)}});
  game.set({{JogFrom, game.speed(1)}, {JogLaunch, 58.0 / 56}, {SprintFrom, game.speed(2)}, {SprintLaunch, 60.0 / 56}});
  game.set({{BodyWidth, game.size(12)}, {BodyHeight, game.size(16)}});
  return game.launched(56.0 / 16, 1.0 / 16);
}

// The frame that reads a press does not move, and the next can already be clamped.
Tuning sonic1() {
  constexpr double hz = 59.92;
  Builder game(hz, 16, Method::Explicit);
  game.set({{MaxSpeed, game.speed(6)},
            {Acceleration, game.rate(12.0 / 256)},
            {Friction, game.rate(12.0 / 256)},
            {TurnRate, game.rate(0.5)}});
  game.set({{AirAcceleration, game.rate(24.0 / 256)}, {AirTurnRate, game.rate(24.0 / 256)}});
  game.set(
      {{OverspeedDecay, instant}, {AirOverspeedDecay, instant}, {AirDrag, hz / 32}, {AirDragBelow, game.speed(4)}});
  game.set({{JumpDelay, 1}, {MinHold, 0}, {ReleaseSpeed, game.speed(4)}});
  game.set({{BodyWidth, game.size(19)}, {BodyHeight, game.size(39)}});
  return game.launched(6.5, 56.0 / 256);
}

// The game stops with a slide at a steady speed. Friction is fitted to the same distance.
Tuning mega_man2() {
  Builder game(nes_hz, 16, Method::Explicit);
  game.set({{MaxSpeed, game.speed(1.375)}, {Acceleration, instant}, {Friction, game.rate(0.156)}, {TurnRate, instant}});
  game.set({{StartUpTime, game.time(7)}, {StartUpSpeed, game.speed(0.125)}});
  game.set({{AirControl, 1}, {AirFriction, instant}, {AirMaxSpeed, game.speed(1.3125)}});
  game.set({{JumpDelay, 1},
            {ReleaseDelay, 1},
            {ReleaseSpeed, game.speed(1)},
            {ReleaseAbove, game.speed(2)},
            {MaxFallSpeed, game.speed(12)}});
  game.set({{BodyWidth, game.size(15)}, {BodyHeight, game.size(24)}});
  return game.launched(1247.0 / 256, 0.25);
}

// The template has no tiles or body: 16 px and one tile are our choice.
Tuning godot() {
  Builder game(60, 16, Method::Explicit);
  game.set({{MaxSpeed, game.size(300)}, {AirControl, 1}, {AirFriction, instant}, {BodyWidth, 1}, {BodyHeight, 1}});
  return game.launched(400.0 / 60, 980.0 / 3600);
}

}  // namespace

std::span<const Tuning> measured_games() {
  static const std::array all = {textbook(), celeste(), smb1(), smb3(), sonic1(), mega_man2(), godot()};
  return all;
}

}  // namespace jumplab
