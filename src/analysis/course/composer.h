// Decides what a course should ask for next, with no thought for whether it can be done.
//
// Like music, a course is made of phrases: one figure, three or four times at a steady beat, each a
// little tighter than the last, and then a rest. The margins shrink as the course goes on.
#pragma once

#include <cstdint>
#include <string_view>

#include "analysis/course/strip.h"
#include "core/random.h"

namespace jumplab {

enum class Motif : std::uint8_t {
  Leap,    // the widest gap that leaves the margin
  Stair,   // a gap to a higher platform
  Drop,    // and to a lower one
  Hurdle,  // a bed of spikes
  Hop,     // a gap under spikes, which only a short hop gets past
  Chasm,   // a gap that takes the air jumps and dashes too
  Count
};

std::string_view name_of(Motif motif);

// One jump, as it is wished for.
struct Wish {
  Motif motif = Motif::Leap;
  Floor floor = Floor::Pillar;  // of the landing
  double steepness = 0;         // from 0 to 1, for stairs and drops
  double margin = 0;            // the take-off window, in seconds
  double rest = 0;              // seconds of running between the landing and the next window
  bool opens_phrase = false;
  bool at_the_limit = false;  // the course has got as hard as it gets, and this is a phrase's last leap
};

class Composer {
 public:
  Composer(std::uint32_t seed, Flags<Motif> playable) : random_(seed), playable_(playable) {}

  // `distance` is how far the course has come, and `height` where its floor is, from 0 (lowest) to 1.
  Wish next(int distance, double height);

 private:
  void open_phrase(double height);

  Random random_;
  Flags<Motif> playable_;
  Wish phrase_;
  int left_in_phrase_ = 0;
  int phrases_ = 0;
  int jumps_ = 0;
};

}  // namespace jumplab
