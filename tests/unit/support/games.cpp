#include "support/games.h"

#include <algorithm>
#include <array>

namespace jumplab::test {

Recording eventful_game(int seed, int seconds) {
  using enum Param;
  Random random(seed);
  const std::vector tunings = {
      pinned(),
      pinned().set(TickRate, 144).set(InputDelay, 5).set(RefillBuffer, 1),
      pinned().set(TickRate, 20).set(OverlapCollision, 1).set(TextbookJump, 1),
      pinned().set(UseDisplay, 1).set(DisplayRate, 59.94).set(GameLoop, random.between(0, 2)),
  };
  Recording recording{scene_of(random_level(random, "####o^"), tunings)};
  recording.duration_ms = seconds * 1000;
  for (int time_ms = 0; time_ms < recording.duration_ms;) {
    const int lane = random.between(0, 3);
    const int roll = random.between(0, 19);
    const Parameter& entry = parameters()[static_cast<std::size_t>(random.between(0, param_count - 1))];
    Action action = hold(random_buttons(random));
    if (roll < 3) action = set(lane, entry.id, random_value(random, entry));
    if (roll == 3) action = {.act = Act::Rejoin};
    if (roll == 4) action = {.act = Act::Lead, .lane = static_cast<std::uint8_t>(lane)};
    action.time_ms = time_ms;
    recording.actions.push_back(action);
    // Some fall on whole seconds, where ticks and snapshots do too.
    time_ms = std::min(time_ms + random.between(0, 300), (time_ms / 1000 + 1) * 1000);
  }
  return recording;
}

Session played_through(const Recording& recording, Micros time, TickObserver* observer) {
  Session session(recording.start);
  for (const Action& action : recording.actions) {
    if (action.time_ms * micros_per_ms > time) break;
    session.run_until(action.time_ms * micros_per_ms, observer);
    session.apply(action);
  }
  session.run_until(time, observer);
  return session;
}

void Desk::press(Buttons held) {
  const double time = clock_ms / 1000.0;
  lab.frame(time, std::array{ButtonChange{time, held}});
}

void Desk::wait(int milliseconds) {
  for (const int end = clock_ms + milliseconds; clock_ms < end;) {
    clock_ms = std::min(end, clock_ms + 20);
    lab.frame(clock_ms / 1000.0, {});
  }
}

void Desk::drag(int lane, Param id, std::initializer_list<double> values) {
  for (const double value : values) lab.edit(lane, lab.named(lane).tuning.set(id, value));
  lab.finish_edit();
}

}  // namespace jumplab::test
