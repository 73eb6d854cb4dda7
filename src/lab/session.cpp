#include "lab/session.h"

#include <algorithm>

#include "formats/built_in_levels.h"
#include "text/text.h"

namespace jumplab {
namespace {

// A player who stands still near something that moves is waiting for it.
bool has_company(const Lane& lane, const Level& level) {
  const Vec2 sight{Fixed::whole(24), Fixed::whole(12)};
  bool found = false;
  level.for_each_mover({lane.state().position - sight, lane.state().position + sight},
                       [&](const Mover&) { found = true; });
  return found;
}

}  // namespace

Session::Session(const Scene& scene) : Session(scene, std::make_shared<const Level>(load_level(scene.level))) {}

Session::Session(const Scene& scene, std::shared_ptr<const Level> level)
    : level_(std::move(level)), leader_(scene.leader), auto_rejoin_(scene.auto_rejoin) {
  for (const NamedTuning& named : scene.lanes) lanes_.emplace_back(named.tuning, *level_);
}

void Session::run_until(Micros time, TickObserver* observer) {
  while (true) {
    const Micros due = std::ranges::min_element(lanes_, {}, &Lane::next_tick_time)->next_tick_time();
    if (due > time) break;
    now_ = due;
    tick_lanes_due_now(observer);
  }
  now_ = std::max(now_, time);
}

void Session::tick_lanes_due_now(TickObserver* observer) {
  const Lane& leading = lane(leader_);
  bool leader_respawned = false;
  bool apart = false;
  for (Lane& each : lanes_) {
    const bool leads = &each == &leading;
    if (each.next_tick_time() == now_) {
      const LaneTick tick = each.tick(*level_);
      leader_respawned |= leads && tick.events.has(Event::Respawned);
      if (observer != nullptr) observer->on_tick(static_cast<int>(&each - lanes_.data()), each, tick);
    }
    if (each.moved()) last_change_ = now_;
    if (leads) each.forget_death();  // the others go where the leader goes, so it is never out of the race
    if (!each.at_rest() && !each.died_since_rejoin()) last_unsettled_ = now_;
  }
  for (const Lane& each : lanes_) apart |= each.state().position != leading.state().position;
  if (has_company(leading, *level_)) last_change_ = now_;
  if (leading.state().status != Status::Finished) last_leader_playing_ = now_;

  if (now_ - last_leader_playing_ >= goal_delay) {
    go_to(0);
  } else if (leader_respawned || (auto_rejoin_ && apart && now_ - last_unsettled_ >= rejoin_delay)) {
    rejoin();
  }
}

void Session::apply(const Action& action) {
  last_change_ = now_;
  switch (action.act) {
    case Act::Hold:
      held_ = Buttons::from_bits(static_cast<unsigned>(action.value));
      for (Lane& each : lanes_) each.hold(held_);
      break;
    case Act::Set: lanes_[action.lane].set(action.param, action.value, now_, *level_); break;
    case Act::Rejoin: rejoin(); break;
    case Act::GoTo: go_to(static_cast<std::size_t>(action.value)); break;
    case Act::Lead: leader_ = action.lane; break;
    case Act::AutoRejoin: auto_rejoin_ = action.value != 0; break;
    case Act::Count: break;
  }
}

void Session::rejoin() {
  last_unsettled_ = now_;
  const Lane& leading = lane(leader_);
  if (leading.state().status != Status::Playing) return;  // nobody is handed a goal or a death
  for (Lane& each : lanes_) {
    if (&each != &leading) each.rejoin(leading, *level_);
  }
}

void Session::go_to(std::size_t station) {
  if (station >= level_->stations().size()) throw InputError("error.link_malformed");
  last_unsettled_ = last_leader_playing_ = now_;
  for (Lane& each : lanes_) each.go_to(level_->stations()[station], *level_);
}

Hash Session::hash() const {
  Hash hash;
  for (const Lane& each : lanes_) hash.add(static_cast<std::int64_t>(each.hash().value));
  return hash;
}

}  // namespace jumplab
