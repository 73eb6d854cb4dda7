#include "analysis/course/course.h"

#include <cmath>
#include <utility>

#include "text/text.h"

namespace jumplab {
namespace {

constexpr int lowest_top = 2;
constexpr int highest_top = 12;
constexpr int most_straights = 80;  // in a row, while gathering speed

constexpr int second_tries = 3;  // straights that only move the ticks against the tiles

// Late gaps are at least this share of the widest that the tuning can clear, where any can be.
constexpr double late_share = 0.8;

// Plays on along the flat for as long as the feet stay short of column `to`. Returns the ticks.
int run_on(Pilot& pilot, Strip ground, int to, int top, const Abilities& can) {
  ground.add(floor_column(Floor::Pillar, top), treadmill_length);
  const Level level = ground.level(ground.first(), ground.end());
  const Trial trial{can.rules, level, ground.first(), {}};
  int ticks = 0;
  for (const int limit = can.ticks(3 * 3600); ticks < limit && pilot.state.status == Status::Playing; ++ticks) {
    Pilot next = pilot;
    trial.tick(next, cruise(can.rules));
    if (next.state.position.x > Fixed::whole(to)) break;
    pilot = next;
  }
  return ticks;
}

}  // namespace

Course::Course(const Tuning& tuning, std::uint32_t seed) : can_(tuning), composer_(seed, can_.motifs) {
  strip_.add(floor_column(Floor::Pillar, top_), spawn().x + 6);
  pilot_ = overshooter_ = {jumplab::spawn(spawn(), can_.rules, strip_.level(0, strip_.end()))};

  // A tuning that cannot make the first few jumps is refused now, rather than in mid-run. Only level
  // ones count, because stairs and drops run out of room.
  Course rehearsal = *this;
  for (int jumps = 0, level = 0; level < 3 && jumps < Strip::height;) {
    const std::optional<ProvenJump> jump = rehearsal.grow().jump;
    if (jump) ++jumps;
    if (jump && jump->rise == 0) ++level;
  }
}

// At the pilot's speed, or the speed that it will soon have.
int Course::tiles_in(double seconds) const {
  const Fixed now = std::max(pilot_.state.velocity.x, overshooter_.state.velocity.x);
  const Fixed gain = std::max(can_.rules.walk.on_ground.acceleration, can_.rules.run.on_ground.acceleration);
  const Fixed speed = std::max(now, std::min(now + gain * can_.ticks(seconds), can_.top_speed));
  return std::min((speed * can_.ticks(seconds)).floor() + 1, longest_jump);
}

// Overlap collision can fall right through a low pillar.
int Course::deepest() const { return can_.rules.overlap_collision ? first_top : lowest_top; }

int Course::hindmost() const {
  const int x = std::min(pilot_.state.position.x, overshooter_.state.position.x).floor();
  return std::max(strip_.first(), x - clearance);
}

void Course::drop_before(int x) { strip_.drop_before(std::min(x, hindmost())); }

// A rest opens each phrase. A leap at the limit also gets all the run-up that it takes to reach top speed.
Piece Course::grow() {
  if (!waiting_) {
    waiting_ = composer_.next(strip_.end(), static_cast<double>(top_ - lowest_top) / (highest_top - lowest_top));
    straights_ = 0;
  }
  const Wish wish = *waiting_;
  const bool may_run_on = straights_ < most_straights;
  if (wish.opens_phrase && straights_ == 0) return straight(wish);
  if (wish.at_the_limit && may_run_on && is_short_of_speed()) return straight(wish);

  // A player's ticks fall between the pilot's, which can cost one tick of the window. So one more is
  // proven, unless that leaves no jump at all.
  std::optional<Fit> found = any_fit(wish, 1);
  if (!found && straights_ >= second_tries) found = any_fit(wish, 0);
  if (found && wish.at_the_limit) widen(wish, *found);

  // After another straight the ticks fall elsewhere, and the speed is nearer to the top. A wide gap
  // gets more tries if it would fit with the ticks in just the right place.
  const bool falls_short = !found || (wish.at_the_limit && !is_wide(*found));
  const double needed = std::ceil(late_share * can_.widest_gap) + (least_window - 1) * can_.top_speed.to_double();
  const int tries = found && needed <= can_.widest_gap ? 3 * second_tries : second_tries;
  if (falls_short && straights_ < tries) return straight(wish);
  if (found) {
    waiting_.reset();
    return build(wish, *found);
  }
  if (straights_ < 4 * second_tries || (may_run_on && is_changing_speed())) return straight(wish);
  throw InputError("error.course_no_window", {least_window});
}

Fixed Course::speed_at_the_edge(Pilot pilot) const {
  run_on(pilot, strip_.tail(hindmost()), strip_.end() - 1, top_, can_);
  return pilot.state.velocity.x;
}

bool Course::is_short_of_speed() const {
  return speed_at_the_edge(pilot_) < can_.top_speed || speed_at_the_edge(overshooter_) < can_.top_speed;
}

bool Course::is_changing_speed() const {
  return speed_at_the_edge(pilot_) != pilot_.state.velocity.x ||
         speed_at_the_edge(overshooter_) != overshooter_.state.velocity.x;
}

Piece Course::straight(const Wish& wish) {
  ++straights_;
  const int start = strip_.end();
  const int length = std::max(4, tiles_in(start < 16 ? 1.5 : 0.8)) + (straights_ - 1) % second_tries;
  strip_.add(floor_column(Floor::Pillar, top_), length);
  for (const int step : {-1, 0, 1})
    strip_.place({start + length / 2 + step * std::max(1, length / 8), top_}, Tile::Coin);

  // A second try also allows for a jump that is slow to rise, and must start far back.
  const int lead = tiles_in(wish.margin + wish.rest + can_.rules.delay.longest() / can_.tick_rate) + 3;
  const int stop = strip_.end() - lead - (straights_ > 1 ? static_cast<int>(can_.widest_gap) : 0);
  const Strip ground = strip_.tail(hindmost());
  run_on(overshooter_, ground, stop, top_, can_);
  return {{}, {{run_on(pilot_, ground, stop, top_, can_), cruise(can_.rules)}}};
}

// Overlap collision sees only where a tick ends, so its goal is as wide as a tick is long.
int Course::goal_width() const {
  if (!can_.rules.overlap_collision) return 1;
  return std::max(pilot_.state.velocity.x, can_.top_speed).floor() + 1;
}

std::vector<Stretch> Course::finish(int end) {
  strip_.add(floor_column(Floor::Pillar, top_), end - strip_.end());
  for (int x = end - goal_width(); x < end; ++x) strip_.place({x, top_}, Tile::Goal);
  const int ticks = run_on(pilot_, strip_.tail(hindmost()), end, top_, can_);
  return {{ticks + (pilot_.state.status == Status::Finished ? 0 : 1), cruise(can_.rules)}};
}

// What was wished for, or else the plainest thing that can be proven.
std::optional<Fit> Course::any_fit(Wish wish, int spare_ticks) const {
  std::optional<Fit> found = fit(wish, spare_ticks);
  const bool was_plain = std::exchange(wish.floor, Floor::Pillar) == Floor::Pillar;
  const Motif wished = wish.motif;
  for (const Motif motif : {Motif::Leap, Motif::Hurdle, Motif::Drop, Motif::Stair, Motif::Hop}) {
    if (found || (was_plain && motif == wished) || !can_.motifs.has(motif)) continue;
    wish.motif = motif;
    found = fit(wish, spare_ticks);
  }
  return found;
}

std::optional<Fit> Course::fit(const Wish& wish, int spare_ticks) const {
  const auto steps = [&](int most) { return 1 + static_cast<int>(wish.steepness * most); };
  int rise = 0;
  if (wish.motif == Motif::Stair) rise = std::min(steps(std::min(can_.highest_ledge * 2 / 3, 3)), highest_top - top_);
  if (wish.motif == Motif::Drop) rise = -std::min(steps(3), top_ - deepest());
  if (wish.motif == Motif::Leap && !wish.at_the_limit && top_ < first_top && can_.highest_ledge > 1) rise = 1;

  const Strip approach = strip_.tail(hindmost());
  const auto fit_with = [&](int window) {
    const Obstacle obstacle{wish.motif, wish.floor, top_, rise, std::max(window, least_window) + spare_ticks};
    return widest_fit(approach, obstacle, can_, pilot_, overshooter_);
  };
  // Where the margin leaves no room for an obstacle, it is halved until there is. It never grows within a phrase.
  int window = spare_ticks > 0 ? can_.ticks(wish.margin) : least_window;
  if (!wish.opens_phrase) window = std::min(window, last_window_ - spare_ticks);
  std::optional<Fit> found = fit_with(window);
  if (found || window <= least_window) return found;
  const std::optional<Fit> tightest = fit_with(least_window);
  while (tightest && !found && window / 2 > least_window) found = fit_with(window /= 2);
  return found ? found : tightest;
}

bool Course::is_wide(const Fit& fit) const {
  return fit.obstacle.motif == Motif::Leap && fit.obstacle.width >= late_share * can_.widest_gap;
}

// Whole tiles and whole ticks can keep a level gap well short of the tuning's best. A lower landing
// makes it up, or failing that, the spare tick.
void Course::widen(const Wish& wish, Fit& best) const {
  const Strip approach = strip_.tail(hindmost());
  for (const int window : {least_window + 1, least_window}) {
    for (int rise = 0; rise >= -std::min(4, top_ - deepest()) && !is_wide(best); --rise) {
      std::optional<Fit> other =
          widest_fit(approach, {Motif::Leap, wish.floor, top_, rise, window}, can_, pilot_, overshooter_);
      if (other && (other->obstacle.width > best.obstacle.width || best.obstacle.motif != Motif::Leap))
        best = std::move(*other);
    }
  }
}

// The landing is cut to what the longest jump needs, with time to see the next one coming and to take it.
Piece Course::build(const Wish& wish, const Fit& fit) {
  const auto& [obstacle, proof] = fit;
  const int start = strip_.end();
  pilot_ = proof.crossing.landed;
  overshooter_ = proof.farthest;
  const int toe = (overshooter_.state.position.x + can_.rules.half_width).floor() + 1;
  const double late = (least_window + can_.rules.delay.longest()) / can_.tick_rate;
  const int spare = can_.rules.overlap_collision ? clearance : 0;  // a sunken body leaves by the nearest face
  lay(strip_, obstacle, toe + std::max(tiles_in(wish.rest + wish.margin / 2 + late), spare) - start - obstacle.width,
      can_);
  top_ += obstacle.rise;
  last_window_ = obstacle.window;

  // Coins along the proof's own flight show the way.
  const std::vector<Vec2>& flight = proof.crossing.flight;
  const std::size_t coins = std::clamp<std::size_t>(static_cast<std::size_t>(obstacle.width) / 2, 1, 5);
  for (std::size_t i = 1; i <= coins && !flight.empty(); ++i) {
    const Vec2 feet = flight[flight.size() * i / (coins + 1)];
    if (feet.x.floor() >= start) strip_.place({feet.x.floor(), (feet.y + can_.rules.height / 2).floor()}, Tile::Coin);
  }
  return {ProvenJump{obstacle.motif, start, obstacle.width, obstacle.rise, obstacle.window, proof.press_tick},
          proof.crossing.inputs};
}

}  // namespace jumplab
