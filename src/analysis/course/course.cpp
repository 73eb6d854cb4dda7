#include "analysis/course/course.h"

#include "text/text.h"

namespace jumplab {
namespace {

constexpr int lowest_top = 2;
constexpr int highest_top = 12;
constexpr int most_straights = 80;  // in a row, while gathering speed

// Plays on along the flat for as long as the feet stay short of column `to`. Returns the ticks.
int run_on(Pilot& pilot, const Strip& strip, int to, const Abilities& can) {
  const Level level = strip.level(strip.first(), strip.end());
  const Trial trial{can.rules, level, strip.first(), {}};
  int ticks = 0;
  for (const int limit = can.ticks(3 * 3600); ticks < limit && pilot.state.status == Status::Playing; ++ticks) {
    Pilot next = pilot;
    if (trial.tick(next, cruise(can.rules)).has(Event::HitWall) || next.state.position.x > Fixed::whole(to)) break;
    pilot = next;
  }
  return ticks;
}

}  // namespace

Course::Course(const Tuning& tuning, std::uint32_t seed) : can_(tuning), composer_(seed, can_.motifs) {
  strip_.add(floor_column(Floor::Pillar, top_), spawn().x + 6);
  pilot_ = overshooter_ = {jumplab::spawn(spawn(), can_.rules, strip_.level(0, strip_.end()))};

  // A tuning that cannot make the first few jumps is refused now, rather than in mid-run.
  Course rehearsal = *this;
  for (int jumps = 0; jumps < 3;) jumps += rehearsal.grow().jump ? 1 : 0;
}

// At the pilot's speed, or the speed that it will soon have.
int Course::tiles_in(double seconds) const {
  const Fixed now = std::max(pilot_.state.velocity.x, overshooter_.state.velocity.x);
  const Fixed gain = std::max(can_.rules.walk.on_ground.acceleration, can_.rules.run.on_ground.acceleration);
  const Fixed speed = std::max(now, std::min(now + gain * can_.ticks(seconds), can_.top_speed));
  return std::min((speed * can_.ticks(seconds)).floor() + 1, longest_jump);
}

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
  Wish wish = *waiting_;
  const bool wants_run_up = wish.at_the_limit && straights_ < most_straights && is_short_of_speed();
  if (wants_run_up || (wish.opens_phrase && straights_ == 0)) return straight(wish);

  for (const Motif motif : {wish.motif, Motif::Leap, Motif::Hurdle, Motif::Drop}) {
    wish.motif = motif;
    if (const std::optional<Fit> found = fit(wish)) {
      waiting_.reset();
      return build(wish, *found);
    }
  }
  if (straights_ < 2 || (straights_ < most_straights && is_short_of_speed())) return straight(wish);
  throw InputError("error.course_no_window", {least_window});
}

bool Course::is_short_of_speed() const {
  return std::ranges::any_of(std::array{pilot_, overshooter_}, [&](Pilot pilot) {
    run_on(pilot, strip_.tail(hindmost()), strip_.end() - 1, can_);
    return pilot.state.velocity.x < can_.top_speed;
  });
}

Piece Course::straight(const Wish& wish) {
  ++straights_;
  const int start = strip_.end();
  const int length = std::max(4, tiles_in(start < 16 ? 1.5 : 0.8));
  strip_.add(floor_column(Floor::Pillar, top_), length);
  for (const int step : {-1, 0, 1})
    strip_.place({start + length / 2 + step * std::max(1, length / 8), top_}, Tile::Coin);

  const int stop = strip_.end() - tiles_in(wish.margin + wish.rest + can_.rules.delay.longest() / can_.tick_rate) - 3;
  const Strip ground = strip_.tail(hindmost());
  run_on(overshooter_, ground, stop, can_);
  return {{}, {{run_on(pilot_, ground, stop, can_), cruise(can_.rules)}}};
}

std::vector<Stretch> Course::finish(int end) {
  strip_.add(floor_column(Floor::Pillar, top_), end - strip_.end());
  strip_.place({end - 1, top_}, Tile::Goal);
  return {{run_on(pilot_, strip_.tail(hindmost()), end, can_) + 1, cruise(can_.rules)}};
}

std::optional<Fit> Course::fit(const Wish& wish) const {
  const auto steps = [&](int most) { return 1 + static_cast<int>(wish.steepness * most); };
  int rise = 0;
  if (wish.motif == Motif::Stair) rise = std::min(steps(std::min(can_.highest_ledge * 2 / 3, 3)), highest_top - top_);
  if (wish.motif == Motif::Drop) rise = -std::min(steps(3), top_ - lowest_top);
  if (wish.motif == Motif::Leap && !wish.at_the_limit && top_ < first_top && can_.highest_ledge > 1) rise = 1;

  // A player's ticks fall between the pilot's, which can cost one tick of the window. So one more is proven.
  const Strip approach = strip_.tail(hindmost());
  const auto fit_with = [&](int window) {
    const Obstacle obstacle{wish.motif, wish.floor, top_, rise, std::max(window, least_window) + 1};
    return widest_fit(approach, obstacle, can_, pilot_, overshooter_);
  };
  // Where the margin leaves no room for an obstacle, it is halved until there is.
  int window = can_.ticks(wish.margin);
  std::optional<Fit> found = fit_with(window);
  while (!found && window > least_window) found = fit_with(window /= 2);
  if (!found || !wish.at_the_limit || wish.motif != Motif::Leap) return found;

  // Whole tiles and whole ticks can keep a level gap well short of the tuning's best. A lower landing makes it up.
  while (found->obstacle.width < 0.8 * can_.widest_gap && top_ + rise > lowest_top) {
    --rise;
    std::optional<Fit> lower = fit_with(least_window);
    if (lower && lower->obstacle.width > found->obstacle.width) found = std::move(lower);
  }
  return found;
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
