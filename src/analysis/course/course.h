// The endless runner's level, made to measure for one tuning. The composer wishes for a jump, and the
// course builds the widest obstacle that the pilot can prove at that margin.
//
// The same seed and tuning always give the same course. Race links depend on that, and a test pins it.
#pragma once

#include <optional>
#include <vector>

#include "analysis/course/composer.h"
#include "analysis/course/obstacle.h"

namespace jumplab {

struct ProvenJump {
  Motif motif;
  int x;  // the obstacle's first column
  int width;
  int rise;
  int window;      // ticks in a row on which a press is proven to work
  int press_tick;  // the middle one, counted from the start of the piece's inputs
};

// What one call of Course::grow adds.
struct Piece {
  std::optional<ProvenJump> jump;  // none on a straight
  std::vector<Stretch> inputs;     // that play on from the piece before, and end on the ground
};

class Course {
 public:
  // Throws InputError, saying why, for a tuning that cannot play.
  Course(const Tuning& tuning, std::uint32_t seed);

  // Throws InputError if no jump can be proven from here, and leaves the course as it was.
  Piece grow();

  // Ends the course at that column with a goal, on flat ground. Returns the inputs that get there.
  std::vector<Stretch> finish(int end);

  // The columns that `finish` needs, to stand the goal clear of the last landing.
  int finish_length() const { return goal_width() + 3; }

  void drop_before(int x);

  const Strip& strip() const { return strip_; }
  static Cell spawn() { return {4, first_top}; }
  const Abilities& abilities() const { return can_; }

 private:
  static constexpr int first_top = 5;

  Piece straight(const Wish& wish);
  Fixed speed_at_the_edge(Pilot pilot) const;
  bool is_short_of_speed() const;
  bool is_changing_speed() const;
  std::optional<Fit> any_fit(Wish wish, int spare_ticks) const;
  std::optional<Fit> fit(const Wish& wish, int spare_ticks) const;
  bool is_wide(const Fit& fit) const;
  void widen(const Wish& wish, Fit& best) const;
  Piece build(const Wish& wish, const Fit& fit);
  int tiles_in(double seconds) const;
  int deepest() const;
  int hindmost() const;
  int goal_width() const;

  Abilities can_;
  Composer composer_;
  std::optional<Wish> waiting_;  // for its straight to end
  int straights_ = 0;
  int last_window_ = 0;
  Strip strip_;
  int top_ = first_top;  // of the last platform
  Pilot pilot_;
  Pilot overshooter_;  // landed as far along the last platform as its window allows
};

}  // namespace jumplab
