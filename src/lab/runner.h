// The endless runner without its window: attempts, the ghost, pausing and the best score.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "lab/frame_clock.h"
#include "lab/run.h"
#include "lab/storage.h"

namespace jumplab {

class Runner {
 public:
  enum class Phase : std::uint8_t { Ready, Playing, Paused, Over };

  // The run to beat on this course: a friend's, or else the player's own best.
  struct Rival {
    Race race;
    int score;
    int distance;
    bool is_friend;
  };

  // The race's inputs, if it has any, are a friend's. Throws InputError if it cannot be played.
  Runner(const Race& race, Storage& storage);

  void start();
  void pause();
  void resume();
  void retry();

  // Plays up to `now`, with each change of buttons at its own moment, as Lab::frame does.
  void play(double now, std::span<const ButtonChange> changes);

  // Ends the attempt once its run is over.
  void check_for_loss();

  // Stores a score that is the best so far. Where that is refused, the best lasts as long as the program.
  void keep_score();

  Phase phase() const { return phase_; }
  Micros now() const { return now_; }
  Run& run() { return run_; }
  const Run& run() const { return run_; }
  const std::optional<Ghost>& ghost() const { return ghost_; }
  const std::optional<Rival>& rival() const { return rival_; }
  int attempt() const { return attempt_; }
  int best() const { return best_; }
  bool is_new_best() const { return run_.score() > best_before_; }
  bool best_is_stored() const { return best_is_stored_; }

  // A best from before, which storage may have refused.
  void remember_best(int best) { best_before_ = best_ = std::max(best_, best); }

  // What a link holds: the attempt on the screen, or before it starts, the run to beat.
  const Race& shared() const { return phase_ == Phase::Ready && rival_ ? rival_->race : run_.race(); }

 private:
  void pass(double seconds);

  Storage* storage_;
  Run run_;
  std::optional<Rival> rival_;
  std::optional<Ghost> ghost_;
  FrameClock clock_;
  Phase phase_ = Phase::Ready;
  Buttons held_;
  double seconds_ = 0;
  Micros now_ = 0;
  int attempt_ = 0;
  int best_ = 0;
  int best_before_ = 0;
  bool best_is_stored_ = true;
};

}  // namespace jumplab
