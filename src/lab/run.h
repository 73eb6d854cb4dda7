// One attempt at an endless course. The character runs by itself; the player jumps, and brakes with left.
//
// Only the course near the character is a Level, and that window slides along by whole columns. So
// positions stay small and exact, and an hour of running holds no more than a minute of it.
#pragma once

#include <optional>
#include <string>

#include "analysis/course/course.h"
#include "formats/race.h"
#include "lab/lane.h"

namespace jumplab {

class Run {
 public:
  // Throws InputError, saying why, for a tuning that cannot play.
  Run(const NamedTuning& named, std::uint32_t seed);

  void hold(Buttons buttons);

  // Generates the course ahead and drops it behind. Ticks do this as well, so none can outrun it.
  void stream();

  // Does nothing once the run is over.
  void tick();

  // Runs every tick that is due by `time`.
  void run_until(Micros time);

  bool is_over() const;
  int score() const { return score_; }

  // In tiles from the start.
  int distance() const { return origin_ + lane_.state().position.x.floor() - Course::spawn().x; }

  const Lane& lane() const { return lane_; }
  const Level& level() const { return level_; }
  int origin() const { return origin_; }  // the course's column that is the level's first
  int sight() const { return sight_; }    // the least that the level reaches ahead and behind
  const Course& course() const { return course_; }

  // The course, the tuning and the run so far.
  const Race& race() const { return race_; }

  // What there was to say of the last press, if it was lost.
  const std::optional<Note>& last_miss() const { return last_miss_; }

  // Why the course has an end, once it has one.
  const std::string& dead_end() const { return dead_end_; }

 private:
  Buttons steer() const;
  void grow_to(int x);

  Race race_;
  Course course_;
  int sight_;
  int origin_ = 0;
  Level level_;
  Lane lane_;
  Buttons held_;
  bool recording_ = true;
  int score_ = 0;
  std::optional<Note> last_miss_;
  std::string dead_end_;
};

// Plays a race's inputs back, on a course of its own.
class Ghost {
 public:
  explicit Ghost(Race race) : run_(race.named, race.seed), inputs_(std::move(race.inputs)) {}

  void run_until(Micros time);

  bool is_done() const { return next_ == inputs_.size() || run_.is_over(); }
  const Run& run() const { return run_; }

 private:
  Run run_;
  std::vector<Stretch> inputs_;
  std::size_t next_ = 0;
  int ticks_played_ = 0;  // of the next stretch
};

// The run as it ended. Throws InputError if it cannot be played, or does not give the hash that is stored with it.
Run replay(const Race& race);

}  // namespace jumplab
