#include "analysis/course/excerpt.h"

#include "text/text.h"

namespace jumplab {

Excerpt excerpt(const Tuning& tuning, std::uint32_t seed, int length) {
  if (length < shortest_excerpt || length > Level::max_side)
    throw InputError("error.out_of_range", {"length", length, shortest_excerpt, Level::max_side});

  Course course(tuning, seed);
  std::vector<Stretch> inputs;
  std::vector<ProvenJump> jumps;
  int ticks = 0;
  const auto play = [&](std::span<const Stretch> script) {
    for (const Stretch& stretch : script) {
      append(inputs, stretch);
      ticks += stretch.ticks;
    }
  };
  for (Course longer = course;; course = longer) {
    Piece piece = longer.grow();
    if (longer.strip().end() > length - longer.finish_length()) break;
    if (piece.jump) jumps.emplace_back(*piece.jump).press_tick += ticks;
    play(piece.inputs);
  }
  play(course.finish(length));
  return {course.strip().level(0, length, Course::spawn()), std::move(inputs), std::move(jumps)};
}

}  // namespace jumplab
