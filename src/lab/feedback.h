// Follows each press of the jump button to its end, to say which ones an assist saved, which were
// lost, and by how little. It only watches: nothing here changes the simulation.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "sim/state.h"

namespace jumplab {

enum class Remark : std::uint8_t {
  CoyoteSaved,
  BufferSaved,
  TooLate,
  TooEarly,
  SlippedRoundCorner,
  SteppedUp,
  Hung,
  Crushed,
  Bounced,
  Sank,
  Tunnelled
};

struct Note {
  Remark remark;
  Vec2 position;
  int ticks = 0;      // how late or early: against the ground when saved, against the window when lost
  double amount = 0;  // the seconds of window that would have caught a lost press, the tiles moved, or a factor

  bool is_good_news() const {
    using enum Remark;
    return Flags<Remark>{CoyoteSaved, BufferSaved, SlippedRoundCorner, SteppedUp, Hung}.has(remark);
  }
  std::string words() const;
};

struct Tally {
  int coyote_saves = 0;
  int buffer_saves = 0;
  int lost = 0;  // presses that never became a jump

  int saved() const { return coyote_saves + buffer_saves; }
};

struct TickReport {
  const State& before;
  const State& after;
  const Events& events;
  const Rules& rules;
  const Tuning& tuning;
  const Level& level;
};

class Feedback {
 public:
  std::optional<Note> watch(const TickReport& tick);

  // The character was moved from outside, so a press that is still waiting will never be answered.
  void forget_press() {
    if (waiting_) ++tally_.lost;
    waiting_.reset();
  }

  const Tally& tally() const { return tally_; }

 private:
  struct Press {
    Vec2 position;
    int ticks_after_ground;
    int age = 0;
  };

  std::optional<Note> watch_presses(const TickReport& tick);
  std::optional<Note> lose(const Press& press, const TickReport& tick, bool landed);

  std::optional<Press> waiting_;
  Tally tally_;
};

}  // namespace jumplab
