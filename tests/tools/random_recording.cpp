#include "tools/random_recording.h"

#include <algorithm>

#include "formats/built_in_levels.h"
#include "lab/timeline.h"
#include "support/samples.h"

namespace jumplab::test {
namespace {

constexpr std::int64_t wanted_ticks = 100'000;

// Spelled out rather than taken from the table, so that a new parameter leaves this game as it is.
constexpr int parameters_edited = static_cast<int>(Param::Integrator) + 1;

Action random_edit(Random& random, int lane) {
  const Parameter& entry = parameter(static_cast<Param>(random.between(0, parameters_edited - 1)));
  // Going back to a sane value now and then keeps the game from settling into nonsense.
  const Tuning edited = random.chance(0.5) ? pinned() : pinned().set(entry.id, random_value(random, entry));
  return set(lane, entry.id, edited[entry.id]);
}

Action random_action(Random& random, const Session& session) {
  const int lane = random.between(0, 1);
  const int roll = random.between(0, 99);
  if (roll < 8) return random_edit(random, lane);
  if (roll == 8) return {.act = Act::Rejoin};
  if (roll == 9) return {.act = Act::Lead, .lane = static_cast<std::uint8_t>(lane)};
  if (roll == 10) return {.act = Act::AutoRejoin, .value = random.chance(0.7) ? 1.0 : 0.0};
  if (roll == 11) {
    const int station = random.between(0, static_cast<int>(session.level().stations().size()) - 1);
    return {.act = Act::GoTo, .value = static_cast<double>(station)};
  }
  const Buttons buttons = random_buttons(random);
  return hold(random.chance(0.4) ? (buttons | right).without(left) : buttons);
}

}  // namespace

Recording random_recording() {
  Random random(2718);
  const Tuning other = pinned().set(Param::UseCoyote, 0).set(Param::TickRate, 144).set(Param::Integrator, 1);
  Timeline timeline(Recording{{.level = stations_level(), .lanes = {{"One", pinned()}, {"Other", other}}}});
  const Session& session = timeline.session();
  while (std::min(session.lane(0).ticks(), session.lane(1).ticks()) < wanted_ticks) {
    timeline.record(random_action(random, session));
    const int longest_ms = random.chance(0.03) ? 2500 : 350;
    timeline.extend_to(timeline.now() + random.between(0, longest_ms) * micros_per_ms);
  }
  return timeline.with_checks();
}

}  // namespace jumplab::test
