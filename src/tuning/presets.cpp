#include "tuning/presets.h"

#include <algorithm>
#include <array>

#include "text/strings.h"
#include "text/text.h"
#include "tuning/launch.h"

namespace jumplab {
namespace {

using enum Param;

Tuning bare() { return Tuning().set(UseCoyote, 0).set(UseJumpBuffer, 0); }

// The constants of the 2DCharacterController demo, taking its 100 px unit as a tile. It asks for a
// 2-tile jump but applies gravity before moving, so at 60 Hz it reaches 1.93: that is what we hold.
Tuning textbook() {
  Tuning tuning;
  tuning.set(MaxSpeed, 3).set(Acceleration, 10).set(Friction, 15).set(TurnRate, 10);
  tuning.set(UseFallGravity, 0).set(JumpCut, 0.65).set(MaxFallSpeed, 6);
  tuning.set(CoyoteTime, 0.15).set(JumpBuffer, 0.1).set(AirControl, 0.85).set(AirFriction, 5);
  tuning.set(BodyWidth, 1).set(BodyHeight, 1);
  tuning.set(Param::Integrator, static_cast<double>(jumplab::Integrator::SemiImplicit));
  set_launch(tuning, {.speed = 8, .gravity = 16});
  return tuning;
}

}  // namespace

std::span<const Preset> presets() {
  static const std::array all = {
      Preset{"default", {"Default", Tuning()}, "preset.default"},
      Preset{"bare", {"Bare", bare()}, "preset.bare"},
      Preset{"textbook", {"Textbook", textbook()}, "preset.textbook"},
  };
  return all;
}

const Preset* find_preset(std::string_view key) {
  const auto found = std::ranges::find(presets(), lower_case(trim(key)), &Preset::key);
  return found == presets().end() ? nullptr : &*found;
}

const NamedTuning& preset(std::string_view key) {
  if (const Preset* found = find_preset(key)) return found->named;
  std::vector<std::string_view> keys;
  for (const Preset& each : presets()) keys.push_back(each.key);
  throw InputError("error.unknown_preset", {quote(key), join(keys)});
}

}  // namespace jumplab
