#include "tuning/presets.h"

#include <algorithm>
#include <array>

#include "text/strings.h"
#include "text/text.h"
#include "tuning/measured_games.h"

namespace jumplab {
namespace {

using enum Param;

Tuning bare() { return Tuning().set(UseCoyote, 0).set(UseJumpBuffer, 0).set(UseCornerCorrection, 0); }

Tuning acrobat() {
  Tuning tuning;
  for (const Param move : {UseStepUp, UseApexHang, UseAirJumps, UseFastFall, UseRunButton, UseSprintJump, UseOverspeed,
                           UseWallSlide, UseWallJump, UseWallClimb, UseDash}) {
    tuning.set(move, 1);
  }
  return tuning.set(Trail, 0.4);
}

// One speed and one jump, which nothing can change once it has begun.
Tuning arcade() {
  Tuning tuning = Tuning::all_off();
  tuning.set(UseJump, 1).set(MaxSpeed, 6.5).set(JumpHeight, 3.25).set(TimeToApex, 0.45);
  return tuning.set(BodyWidth, 0.8).set(BodyHeight, 1);
}

Preset matched(std::string_view key, const char* name, Game game) {
  return {key, {name, measured_games()[static_cast<std::size_t>(game)]}};
}

}  // namespace

std::string Preset::about() const { return text("preset." + std::string(key)); }

std::span<const Preset> presets() {
  static const std::array all = {
      Preset{"default", {"Default", Tuning()}},
      Preset{"bare", {"Bare", bare()}},
      Preset{"acrobat", {"Acrobat", acrobat()}},
      Preset{"arcade", {"Arcade", arcade()}},
      matched("textbook", "Textbook", Game::Textbook),
      matched("godot", "Godot-like", Game::Godot),
      matched("celeste", "Celeste-like", Game::Celeste),
      matched("smb1", "SMB1-like", Game::Smb1),
      matched("smb3", "SMB3-like", Game::Smb3),
      matched("sonic1", "Sonic 1-like", Game::Sonic1),
      matched("megaman2", "Mega Man 2-like", Game::MegaMan2),
  };
  return all;
}

const Preset* find_preset(std::string_view key) {
  const auto found = std::ranges::find_if(presets(), [wanted = lower_case(trim(key))](const Preset& each) {
    return each.key == wanted || lower_case(each.named.name) == wanted;
  });
  return found == presets().end() ? nullptr : &*found;
}

const NamedTuning& preset(std::string_view key) {
  if (const Preset* found = find_preset(key)) return found->named;
  std::vector<std::string_view> keys;
  for (const Preset& each : presets()) keys.push_back(each.key);
  throw InputError("error.unknown_preset", {quote(key), join(keys)});
}

}  // namespace jumplab
