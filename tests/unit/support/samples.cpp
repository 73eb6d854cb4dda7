#include "support/samples.h"

#include <utility>

#include "text/strings.h"

namespace jumplab::test {

Tuning pinned() {
  using enum Param;
  Tuning tuning = Tuning::all_off();
  for (const Param id : {UseMomentum, UseJump, UseFallGravity, UseJumpCut, UseFallCap, UseCoyote, UseJumpBuffer,
                         UseAirControl, UseAirFriction}) {
    tuning.set(id, 1);
  }
  tuning.set(MaxSpeed, 9).set(Acceleration, 60).set(Friction, 90).set(TurnRate, 135);
  tuning.set(JumpHeight, 3.5).set(TimeToApex, 0.35).set(FallGravity, 1.5).set(JumpCut, 0.5).set(MaxFallSpeed, 24);
  tuning.set(CoyoteTime, 0.1).set(JumpBuffer, 0.1).set(AirControl, 0.8).set(AirFriction, 30);
  tuning.set(BodyWidth, 0.75).set(BodyHeight, 0.9).set(TickRate, 60).set(Integrator, 0);
  return tuning;
}

double random_value(Random& random, const Parameter& entry, double extremes) {
  const Range& range = entry.range;
  if (random.chance(extremes)) return random.chance(0.5) ? range.min : range.max;
  return range.snap(range.min + random.fraction() * (range.max - range.min));
}

Tuning random_tuning(Random& random, double extremes) {
  Tuning tuning;
  Random looks = random;  // so that a new cosmetic parameter changes no test's motion
  for (const Parameter& entry : parameters())
    tuning.set(entry.id, random_value(entry.is_cosmetic() ? looks : random, entry, extremes));
  return tuning;
}

Tuning without_mistakes(Tuning tuning) {
  for (const Parameter& entry : parameters()) {
    if (entry.group == Group::Mistakes) tuning.set(entry.id, entry.off_value);
  }
  return tuning;
}

Buttons random_buttons(Random& random) {
  Buttons buttons;
  for (const Button button : {Button::Left, Button::Right, Button::Jump}) {
    if (random.chance(0.45)) buttons.add(button);
  }
  return buttons;
}

std::string random_level(Random& random, std::string_view symbols) {
  constexpr int width = 25;
  std::string level;
  for (int y = 14; y > 0; --y) {
    for (int x = 0; x < width; ++x) {
      const bool by_the_spawn = x >= width / 2 - 1 && x <= width / 2 + 1 && y <= 3;
      if (x == width / 2 && y == 1) {
        level += 'P';
      } else if (!by_the_spawn && random.chance(0.2)) {
        level += symbols[static_cast<std::size_t>(random.between(0, static_cast<int>(symbols.size()) - 1))];
      } else {
        level += '.';
      }
    }
    level += '\n';
  }
  return level + repeated("#", width) + '\n';
}

std::string repeated(std::string_view text, int times) {
  std::string result;
  for (int i = 0; i < times; ++i) result += text;
  return result;
}

std::string mirrored(std::string_view level) {
  std::string result;
  for (const std::string_view row : split_lines(level)) result.append(row.rbegin(), row.rend()).push_back('\n');
  return result;
}

std::string long_floor() { return repeated(".", 200) + 'P' + repeated(".", 200) + '\n' + repeated("#", 401) + '\n'; }

Scene scene_of(std::string level, const std::vector<Tuning>& tunings) {
  Scene scene{.level = {.built_in = false, .content = std::move(level)}};
  for (char letter = 'A'; const Tuning& tuning : tunings) scene.lanes.push_back({std::string(1, letter++), tuning});
  return scene;
}

Action hold(Buttons buttons, int time_ms) {
  return {.act = Act::Hold, .time_ms = time_ms, .value = static_cast<double>(buttons.bits)};
}

Action set(int lane, Param id, double value, int time_ms) {
  return {.act = Act::Set, .lane = static_cast<std::uint8_t>(lane), .param = id, .time_ms = time_ms, .value = value};
}

}  // namespace jumplab::test
